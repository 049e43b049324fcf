"""Lets `python3 cmake/limits` run the package from any folder."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from limits.cli import main

    sys.exit(main())
