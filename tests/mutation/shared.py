"""Every change to the code that a solver and a check both use. None may give a false proof."""

from collections import Counter, defaultdict
from concurrent.futures import Executor
from fnmatch import fnmatch
from subprocess import CalledProcessError

from fates import Examination, Fate, table, worst
from tokens import Change
from tools import FAILURES, HERE, Tools

# No check includes these. But all run on the first two, the third hands the answers on, and the
# last is where a solver's code differs between the processor and each compiler.
ALSO = {"core/growing_list.hpp", "engine/job_run.hpp", "engine/audit.hpp", "day25/solver/lanes.hpp"}
STANDARD = ["span", "string_view", "utility", "vector", "boost/hana/for_each.hpp"]


class Bench:
    def __init__(self, tools: Tools, pool: Executor, days: list[int]) -> None:
        self.tools = tools
        self.laws = tools.new_folder() / "laws.cpp"
        self.laws.write_text("#include <aoc21/engine/audit.hpp>\n")
        self.precompiled = dict(zip(days, pool.map(self.precompile, days), strict=True))
        self.examinations = dict(zip(days, pool.map(self.examine, days), strict=True))

        self.days_of: dict[str, list[int]] = defaultdict(list)
        for day in days:
            solving = tools.reached_from(f"day{day}/solver.hpp")
            checking = tools.reached_from(*tools.headers(f"day{day}/checks/*.hpp"))
            used = tools.reached_from(f"day{day}/day.hpp", "engine/run_time.hpp")
            for header in (solving & checking) | (ALSO & used):
                self.days_of[header].append(day)

    def precompile(self, day: int) -> list[object]:
        return self.tools.precompiled(day, STANDARD)

    def examine(self, day: int) -> Examination:
        folder = self.tools.new_folder()
        return Examination(day, folder, self.tools.compile(day, folder, HERE / "shared_judge.cpp"))

    def fate(self, change: Change) -> Fate:
        days = self.days_of[change.header]
        with self.tools.mutant(change) as folder:
            try:
                # The laws alone are quick to try, and most mutants end there.
                self.tools.compile(days[0], folder, self.laws, *self.precompiled[days[0]], "-S")
                fates = []
                for day in days:
                    source = HERE / "shared_judge.cpp"
                    judge = self.tools.compile(day, folder, source, *self.precompiled[day])
                    fates.append(self.examinations[day].fate_before(judge))
                return worst(fates)
            except FAILURES as failure:
                is_a_law = isinstance(failure, CalledProcessError) and "laws" in failure.stderr
                return Fate.BREAKS_A_LAW if is_a_law else Fate.DOES_NOT_COMPILE


def campaign(tools: Tools, pool: Executor, days: list[int], verbose: bool, only: str) -> bool:
    bench = Bench(tools, pool, days)
    changes = tools.changes(sorted(header for header in bench.days_of if fnmatch(header, only)))
    print(f"{len(changes)} mutants", flush=True)
    counts: dict[str, Counter[Fate]] = defaultdict(Counter)
    for change, fate in zip(changes, pool.map(bench.fate, changes), strict=True):
        is_a_puzzle = change.header.endswith("puzzle.hpp")
        counts["puzzle.hpp" if is_a_puzzle else change.header.rpartition("/")[2]][fate] += 1
        if verbose or fate in (Fate.UNPROVED, Fate.PROVED):
            print(f"{change}: {fate.value}", flush=True)
    print(table("Header", list(Fate), counts))
    return not any(row[Fate.PROVED] for row in counts.values())
