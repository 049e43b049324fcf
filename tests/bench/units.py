"""Measures the seconds and megabytes that a million units of work cost, in every job.

Each job runs on a usual input and on awkward ones, in a compiler and on the processor.
"""

import argparse
import math
import os
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILED_UNITS = 300_000  # a smaller job is repeated, and a larger one is stopped
RUN_UNITS = 200_000_000
UNIT = """#include <aoc21/day{day}/day.hpp>
#include <aoc21/engine/compile_time.hpp>
using namespace aoc21;
using namespace aoc21::detail;
inline constexpr std::string_view text{{"{text}", {size}}};
using given = problem<day{day}, text, compile_options{{proof::off, 100'000'000}}>;
// The same stage with another allowance, which makes a chain of its own.
template <size_t Index, uint64_t Allowance>
struct with : stage_of<given, Index> {{
    static constexpr void take_steps(const auto& so_far, auto& job, job_run& run, uint64_t slice) {{
        stage_of<given, Index>::take_steps(so_far, job, run, slice);
        run.out_of_work = run.work > Allowance;
    }}
}};
"""

Figures = dict[tuple[int, str], list[tuple[float, float]]]


def output_of(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def inputs(build: Path, large: bool) -> Iterator[tuple[int, str]]:
    """Small ones fit the compiler's lists; large ones outgrow the processor's caches."""
    dice = random.Random(1)
    for day in range(21, 26):
        yield day, (ROOT / f"inputs/day{day}.txt").read_text()
    yield 22, output_of(build / "aoc21-generate", 22, "--size", 100_000 if large else 700)
    nested = range(1000 if large else 100, 0, -1)
    yield (
        22,
        "".join(
            f"{'on' if r % 2 else 'off'} x=-{r}..{r},y=-{r}..{r},z=-{r}..{r}\n" for r in nested
        ),
    )
    rows = ["ABDC", "DBCA"] if large else ["DCAB", "CADB"]
    yield 23, "#\n#...........#\n" + "".join(f"#{'#'.join(row)}#\n" for row in rows) + "#"
    yield 24, (ROOT / "inputs/day24.txt").read_text() + "add x 0\n"
    weights = (dice.randrange(2 * 10**15) * 2 for _ in range(38))
    yield (
        24,
        "".join(f"inp w\nmul w {each}\nadd z w\n" for each in weights)
        + f"add z -{38 * 10**16 + 1}",
    )
    yield 25, output_of(build / "aoc21-generate", 25, "--size", 4096 if large else 40)
    if large:
        yield 25, output_of(build / "aoc21-generate", 25, "--size", 1000)


def jobs(build: Path, day: int, file: Path, storage: str, allowance: int) -> list[list[str]]:
    report = output_of(build / "aoc21-units", day, file, storage, allowance)
    return [line.split() for line in report.splitlines()]


def at_run_time(build: Path, scratch: Path) -> Figures:
    figures: Figures = defaultdict(list)
    for day, text in inputs(build, large=True):
        (scratch / "input").write_text(text)
        for name, units, seconds, megabytes in jobs(
            build, day, scratch / "input", "growing", RUN_UNITS
        ):
            millions = int(units) / 1e6
            figures[day, name].append(
                (1000 * float(seconds) / millions, int(megabytes) / max(1, millions))
            )
    return figures


def compiled(command: list[str], source: str, scratch: Path) -> tuple[float, float]:
    (scratch / "unit.cpp").write_text(source)
    runs = []
    for _ in range(2):
        process = subprocess.Popen([*command, "-fsyntax-only", str(scratch / "unit.cpp")])
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode != 0:
            sys.exit("units: a compilation failed")
        runs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return min(runs)


def while_compiling(build: Path, command: list[str], days: list[int], scratch: Path) -> Figures:
    figures: Figures = defaultdict(list)
    for day, text in inputs(build, large=False):
        (scratch / "input").write_text(text)
        source = UNIT.format(day=day, text=text.replace("\n", "\\n"), size=len(text))
        found = (
            jobs(build, day, scratch / "input", "fixed", 2 * COMPILED_UNITS) if day in days else []
        )
        for index, (name, units, _, _) in enumerate(found):
            earlier = f"dossier_before<given, {min(index, 2)}>"
            if index <= 2:
                source += f"static_assert(!{earlier}.failure);\n"
                before = compiled(command, source, scratch)
            repeats = min(20, math.ceil(COMPILED_UNITS / 3 / int(units)))
            millions = repeats * min(int(units), COMPILED_UNITS) / 1e6
            if millions < 0.04:
                continue  # it would drown in the noise
            chains = "".join(
                f"static_assert(chain_holds<detail::link<with<{index}, {COMPILED_UNITS + each}>, "
                f"{earlier}, link_work>>);\n"
                for each in range(repeats)
            )
            seconds, megabytes = compiled(command, source + chains, scratch)
            figures[day, name].append(
                ((seconds - before[0]) / millions, (megabytes - before[1]) / millions)
            )
            print(f"day {day}, {name}: {figures[day, name][-1]}", file=sys.stderr)
    return figures


def spread(figures: list[tuple[float, float]]) -> str:
    """The range of times, and the most memory."""
    if not figures:
        return " | "
    times, megabytes = zip(*figures, strict=True)
    ends = dict.fromkeys(f"{each:.1f}" for each in (min(times), max(times)))
    return f"{' to '.join(ends)} | {max(0, *megabytes):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build that has the target aoc21-units built")
    parser.add_argument("--compiler", default="g++")
    parser.add_argument("--days", type=int, nargs="*", default=range(21, 26), help="to compile")
    asked = parser.parse_args()
    hana = (asked.build / "hana-include-dir.txt").read_text()
    command = [asked.compiler, "-std=c++20", f"-I{ROOT / 'include'}", "-idirafter", hana]
    with tempfile.TemporaryDirectory() as scratch:
        running = at_run_time(asked.build, Path(scratch))
        compiling = while_compiling(asked.build, command, asked.days, Path(scratch))
        yard, _ = compiled(command, (ROOT / "tests/bench/yardstick.cpp").read_text(), Path(scratch))
    print("| Day | Job | Compiling, s | MB | Running, ms | MB |")
    print("| --- | --- | --: | --: | --: | --: |")
    for day, name in running:
        print(f"| {day} | {name} | {spread(compiling[day, name])} | {spread(running[day, name])} |")
    print(f"\nFor a million units. The yardstick took {yard:.2f} s.")


if __name__ == "__main__":
    main()
