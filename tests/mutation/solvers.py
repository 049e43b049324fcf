"""A seeded sample of changes to the solvers. The standard checks must stop each wrong answer."""

import json
from collections import Counter
from concurrent.futures import Executor
from itertools import chain, zip_longest
from pathlib import Path
from random import Random

from fates import Examination, Fate, table
from tokens import Change
from tools import FAILURES, HERE, Tools, run

WRONG = (Fate.STOPPED, Fate.UNPROVED, Fate.PROVED)


class Bench:
    """Builds the mutants of one day's solver, and has the judge try them."""

    def __init__(self, day: int, tools: Tools) -> None:
        self.day = day
        self.tools = tools
        folder = tools.new_folder()
        others = tools.headers("core/growing_list.hpp", "core/day.hpp", f"day{day}/checks/*.hpp")
        self.all_but_solver = tools.precompiled(day, [f"aoc21/{each}" for each in others])
        self.judge = tools.compile(day, folder, HERE / "solver_judge.cpp", "-O1", "-ldl")
        measured = tools.compile(day, folder, HERE / "solver.cpp", "-shared", "--coverage")
        self.examination = Examination(day, folder, self.judge, measured)

        headers = tools.headers(f"day{day}/solver.hpp", f"day{day}/solver/**/*.hpp")
        self.missed = self.lines_not_reached(folder, headers)
        self.changes = [
            each for each in tools.changes(headers) if (each.header, each.line) not in self.missed
        ]

    def lines_not_reached(self, folder: Path, headers: list[str]) -> list[tuple[str, int]]:
        data = next(folder.glob("*.gcda"))
        report = json.loads(run(self.tools.gcov, "--json-format", "--stdout", data, cwd=folder))
        files = {Path(file["file"]): file["lines"] for file in report["files"]}
        counts: Counter[tuple[str, int]] = Counter()
        for header in headers:
            for line in files.get(self.tools.library / header, []):
                counts[header, line["line_number"]] += line["count"]
        return sorted(place for place, count in counts.items() if count == 0)

    def fate(self, change: Change) -> Fate:
        with self.tools.mutant(change) as folder:
            try:
                flags = (*self.all_but_solver, "-shared", "-nodefaultlibs")
                solver = self.tools.compile(self.day, folder, HERE / "solver.cpp", *flags)
            except FAILURES:
                return Fate.DOES_NOT_COMPILE
            return self.examination.fate_before(self.judge, solver)


def campaign(
    tools: Tools, pool: Executor, days: list[int], verbose: bool, seed: int, wrong: int
) -> bool:
    counts: dict[str, Counter[Fate]] = {str(day): Counter() for day in days}
    queues = []
    for bench in pool.map(lambda day: Bench(day, tools), days):
        changes, missed = bench.changes, bench.missed
        print(f"day {bench.day}: {len(changes)} mutants, {len(missed)} lines not reached")
        if verbose:
            print(*(f"{header}:{line}" for header, line in missed), flush=True)
        Random(seed * 100 + bench.day).shuffle(changes)
        queues.append([(bench, change) for change in changes])

    # The days take turns, and fates are counted in order, so the seed settles the result.
    trials = [trial for trial in chain(*zip_longest(*queues)) if trial]
    fates = pool.map(lambda trial: trial[0].fate(trial[1]), trials)
    for (bench, change), fate in zip(trials, fates, strict=True):
        counts[str(bench.day)][fate] += 1
        if verbose or fate in (Fate.UNPROVED, Fate.PROVED):
            print(f"{change}: {fate.value}", flush=True)
        if sum(row[each] for row in counts.values() for each in WRONG) >= wrong:
            break
    columns: list[Fate] = [fate for fate in Fate if fate != Fate.BREAKS_A_LAW]
    print(table("Day", columns, counts))
    return not any(row[Fate.UNPROVED] or row[Fate.PROVED] for row in counts.values())
