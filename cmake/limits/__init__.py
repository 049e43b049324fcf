"""The constexpr limits explorer. Its interface is the command line; see docs/explorer.md."""
