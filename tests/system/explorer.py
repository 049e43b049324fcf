"""What the explorer's tests share. Importing this lets them import its package."""

import sys

from support import CXX, ROOT

sys.path.insert(0, str(ROOT / "cmake"))
from limits import compilers
from limits.measure import Caps, measure  # noqa: F401

PACKAGE = ROOT / "cmake/limits"
# Only the plots need more than Python's own library.
EXPLORER = [sys.executable, "-S", PACKAGE]
CASES = ROOT / "tests/system/probe-cases"
COMPILER = compilers.identify(CXX)
IS_CLANG = COMPILER.is_clang
WORK = COMPILER.limits[0].flag
