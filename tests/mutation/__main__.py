"""Changes one token at a time, and counts what becomes of the mutants.

solvers: a seeded sample of the solvers' code. Needs GCC and its gcov.
shared:  all the code that a solver and a check both use, as run and as evaluated.
checks:  all the checks' code, against the forged solutions of tests/forgeries. Needs doctest.

The status is 1 if a wrong answer is not stopped, or a mutant of a check survives unexplained.
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import CalledProcessError

import checks
import shared
import solvers
from tools import HERE, Tools


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python3 tests/mutation",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "code", nargs="?", choices=["solvers", "shared", "checks"], default="solvers"
    )
    parser.add_argument("--wrong", type=int, default=300, help="solvers: end after so many")
    parser.add_argument("--seed", type=int, default=1, help="solvers: which sample")
    parser.add_argument("--only", default="*", help="shared, checks: such as '*/lanes.hpp'")
    parser.add_argument("--days", type=int, nargs="+", help="default: all")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--verbose", action="store_true", help="list every mutant")
    parser.add_argument("--compiler", default="g++")
    parser.add_argument("--gcov", default="gcov")
    parser.add_argument("--include", type=Path, default=HERE.parents[1] / "include")
    parser.add_argument("--hana", help="the folder of boost/hana, unless the compiler knows it")
    parser.add_argument("--doctest", help="the same for doctest/doctest.h")
    return parser.parse_args()


def holds(options: argparse.Namespace, scratch: Path) -> bool:
    include = options.include.resolve()
    flags = [f"-idirafter{folder}" for folder in (options.hana, options.doctest) if folder]
    tools = Tools(options.compiler, options.gcov, include, flags, scratch)
    days = options.days or sorted(int(path.name[3:]) for path in include.glob("aoc21/day*[0-9]"))
    pool = ThreadPoolExecutor(options.jobs)
    try:
        if options.code == "solvers":
            return solvers.campaign(tools, pool, days, options.verbose, options.seed, options.wrong)
        campaign = shared.campaign if options.code == "shared" else checks.campaign
        return campaign(tools, pool, days, options.verbose, options.only)
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory(prefix="aoc21-mutation-") as folder:
            sys.exit(0 if holds(arguments(), Path(folder)) else 1)
    except CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed:\n{error.stdout}{error.stderr}")
    except FileNotFoundError as error:
        sys.exit(f"cannot run {error.filename}")
