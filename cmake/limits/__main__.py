"""Lets `python3 cmake/limits` run the package from any folder."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036 (this file must run on any version)
        found = ".".join(map(str, sys.version_info[:2]))
        sys.stderr.write("limits: the explorer needs Python 3.10 or later, not " + found + ".\n")
        sys.exit(2)
    sys.dont_write_bytecode = sys.pycache_prefix is None  # or it would litter this folder
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from limits.cli import main

    sys.exit(main())
