"""Changes one token at a time in the code that the solvers run, and counts what the checks say.

Needs GCC and its gcov. The status is 1 if the standard checks do not stop a wrong answer.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, zip_longest
from pathlib import Path
from random import Random
from subprocess import CalledProcessError

from bench import HERE, Bench, Fate, Tools

WRONG = (Fate.STOPPED, Fate.UNPROVED, Fate.PROVED)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 tests/mutation", description=__doc__)
    parser.add_argument("--wrong", type=int, default=300, help="end after so many wrong answers")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, nargs="+", help="default: all")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--verbose", action="store_true", help="list mutants and missed lines")
    parser.add_argument("--compiler", default="g++")
    parser.add_argument("--gcov", default="gcov")
    parser.add_argument("--include", type=Path, default=HERE.parents[1] / "include")
    parser.add_argument("--hana", help="the folder of boost/hana, unless the compiler knows it")
    return parser.parse_args()


def table(counts: dict[int, Counter[Fate]]) -> str:
    rows = {**{str(day): counts[day] for day in counts}, "all": sum(counts.values(), Counter())}
    cells = [["Day", *(fate.value for fate in Fate)], ["---"] * (len(Fate) + 1)]
    cells += [[name, *(str(row[fate]) for fate in Fate)] for name, row in rows.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def main(options: argparse.Namespace, scratch: Path) -> int:
    include = options.include.resolve()
    flags = ["-idirafter", options.hana] if options.hana else []
    tools = Tools(options.compiler, options.gcov, include, flags)
    days = options.days or sorted(int(path.name[3:]) for path in include.glob("aoc21/day*[0-9]"))
    counts: dict[int, Counter[Fate]] = {day: Counter() for day in days}
    pool = ThreadPoolExecutor(options.jobs)
    try:
        queues = []
        for bench in pool.map(lambda day: Bench(day, tools, scratch), counts):
            changes, missed = bench.changes, bench.missed
            print(f"day {bench.day}: {len(changes)} mutants, {len(missed)} lines not reached")
            if options.verbose:
                print(*missed, flush=True)
            Random(options.seed * 100 + bench.day).shuffle(changes)
            queues.append([(bench, change) for change in changes])

        # The days take turns, and fates are counted in order, so the seed settles the result.
        trials = [trial for trial in chain(*zip_longest(*queues)) if trial]
        fates = pool.map(lambda trial: trial[0].fate(trial[1]), trials)
        for (bench, change), fate in zip(trials, fates, strict=True):
            counts[bench.day][fate] += 1
            if options.verbose or fate in (Fate.UNPROVED, Fate.PROVED):
                print(f"day {bench.day}, {change}: {fate.value}", flush=True)
            if sum(row[each] for row in counts.values() for each in WRONG) >= options.wrong:
                break
    finally:
        pool.shutdown(cancel_futures=True)
    print(table(counts))
    return int(any(row[Fate.UNPROVED] or row[Fate.PROVED] for row in counts.values()))


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory(prefix="aoc21-mutation-") as folder:
            sys.exit(main(arguments(), Path(folder)))
    except CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed:\n{error.stderr}")
    except FileNotFoundError as error:
        sys.exit(f"cannot run {error.filename}")
