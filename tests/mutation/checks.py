"""Every change to the checks. The forgeries must notice it, or survivors.txt excuse it."""

import re
from collections import Counter, defaultdict
from concurrent.futures import Executor
from dataclasses import replace
from enum import Enum
from fnmatch import fnmatch
from pathlib import Path

from fates import table
from tokens import Change
from tools import FAILURES, HERE, Tools, run

FORGERIES = HERE.parent / "forgeries"

# A constant evaluator refuses undefined behaviour. These make a processor do so too.
TRAPS = [
    "-fsanitize=bounds,shift,signed-integer-overflow",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
]

# What a job costs and how much it can hold decide only whether it ends, and not how.
PRICE_OR_CAPACITY = re.compile(r"\bper_\w+ = |\bwork\.spend\(|\blist<S, ")


class Notice(Enum):
    DOES_NOT_COMPILE = "does not compile"
    NOTICED = "noticed"
    PRICE = "a price or a capacity"
    EXPLAINED = "survives, explained"
    UNEXPLAINED = "survives, unexplained"


def explained_survivors() -> set[str]:
    lines = (HERE / "survivors.txt").read_text().splitlines()
    return {line for line in lines if line and not line.startswith("#")}


class Bench:
    """One day's forgeries as a program that takes its checks from a shared library."""

    def __init__(self, day: int, tools: Tools) -> None:
        self.day = day
        self.tools = tools = replace(tools, flags=[*tools.flags, *TRAPS])
        self.headers = tools.headers(f"day{day}/checks/*.hpp")
        others = ["engine/job_run.hpp", "core/growing_list.hpp", f"day{day}/solver.hpp"]
        others = [f"aoc21/{each}" for each in [*others, f"day{day}/parser.hpp"]]
        self.all_but_checks = tools.precompiled(day, [*others, "memory", "boost/hana/for_each.hpp"])

        folder = tools.new_folder()
        main = tools.compile(day, folder, HERE.parent / "unit/main.cpp", "-c")
        self.build_checks(folder)
        flags = ("-O1", "-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS", "-include", HERE / "verdicts.hpp")
        linked = (main, f"-L{folder}", "-l:verdicts")
        self.program = tools.compile(day, folder, FORGERIES / f"day{day}.cpp", *flags, *linked)
        self.try_forgeries(folder)

    def build_checks(self, folder: Path) -> None:
        flags = (*self.all_but_checks, "-shared", "-nodefaultlibs", "-Wl,-Bsymbolic")
        self.tools.compile(self.day, folder, HERE / "verdicts.cpp", *flags)

    def try_forgeries(self, folder: Path) -> None:
        limits = ("prlimit", "--cpu=5", "--as=2000000000", "--core=0")
        run(*limits, "env", f"LD_LIBRARY_PATH={folder}", self.program, "--abort-after=1")

    def notice(self, change: Change) -> Notice | None:
        """None if the mutant survives."""
        with self.tools.mutant(change) as folder:
            try:
                self.build_checks(folder)
            except FAILURES:
                return Notice.DOES_NOT_COMPILE
            try:
                self.try_forgeries(folder)
            except FAILURES:
                return Notice.NOTICED
        return None


def campaign(tools: Tools, pool: Executor, days: list[int], verbose: bool, only: str) -> bool:
    explained = explained_survivors()
    counts: dict[str, Counter[Notice]] = defaultdict(Counter)
    for bench in list(pool.map(lambda day: Bench(day, tools), days)):
        changes = tools.changes([header for header in bench.headers if fnmatch(header, only)])
        for change, notice in zip(changes, pool.map(bench.notice, changes), strict=True):
            line = change.line_in(tools.text_of(change.header))
            entry = f"{change.header}: {line}"
            if notice is None and PRICE_OR_CAPACITY.search(line):
                notice = Notice.PRICE
            elif notice is None:
                notice = Notice.EXPLAINED if entry in explained else Notice.UNEXPLAINED
            counts[str(bench.day)][notice] += 1
            if verbose or notice == Notice.UNEXPLAINED:
                print(f"{change}: {notice.value}\n{entry}", flush=True)
    print(table("Day", list(Notice), counts))
    return not any(row[Notice.UNEXPLAINED] for row in counts.values())
