"""Measures what each way past the limits costs, against one evaluation with the limits lifted."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent

# The single evaluations are calls of functions: GCC would evaluate a lambda twice.
JOB = """#include <aoc21/split.hpp>
struct job {
    unsigned long s = 1, n = 0;
    constexpr bool step() { s = s * 6364136223846793005 + n; return ++n < 1'000'000; }
};
constexpr job run(job it) { while (it.step()) {} return it; }
"""
ENTRY = """#include <aoc21/table.hpp>
constexpr unsigned long mixed(unsigned long n) {
    n = (n ^ n >> 30) * 0xBF58476D1CE4E5B9;
    n = (n ^ n >> 27) * 0x94D049BB133111EB;
    return n ^ n >> 31;
}
"""
FILL = """constexpr auto filled(std::size_t size) {
    std::array<unsigned long, 200'000> all{};
    unsigned long* const to = all.data();
    for (std::size_t n = 0; n < size; ++n) { to[n] = mixed(n); }
    return all;
}
constexpr auto table = filled(200'000);"""


@dataclass(frozen=True)
class Comparison:
    name: str
    ours: str
    single: str
    needs_lifted_limits: bool = False


def grid(side: int, density: float) -> str:
    """As a string literal. It has a border of '#', and its first inner corner is free."""
    dice = random.Random(side)

    def cell(x: int, y: int) -> str:
        is_border = {x, y} & {0, side - 1}
        return "#" if is_border or (max(x, y) > 3 and dice.random() < density) else "."

    return "".join(f'"{"".join(cell(x, y) for x in range(side))}\\n"\n' for y in range(side))


def comparisons() -> Iterator[Comparison]:
    yield Comparison(
        "`finished`, a million steps",
        JOB + "constexpr job done = aoc21::finished<job>;",
        JOB + "constexpr job done = run({});",
    )
    yield Comparison(
        "`table`, 200,000 entries",
        ENTRY + "constexpr auto& table = aoc21::table<200'000, mixed>;",
        ENTRY + FILL,
    )
    for twin, text in (("maze", grid(190, 0.25)), ("life", grid(56, 0.35))):
        head = f'#include "{HERE}/twins/{twin}.hpp"\nconstexpr char text[] = {text};\n'
        for form, access in (
            ("plain", "pointer"),
            ("stepped", "pointer"),
            ("stepped", "subscript"),
        ):
            yield Comparison(
                f"{twin}, {form}, by {access}",
                f"{head}constexpr auto got = aoc21::solved<{form}_{twin}<by::{access}>, text>;",
                f"{head}constexpr auto got = plain_{twin}<by::{access}>::solve(text);",
                needs_lifted_limits=form == "plain",
            )


def cost(command: list[str], source: str, scratch: Path) -> tuple[float, int]:
    (scratch / "unit.cpp").write_text(source)
    process = subprocess.Popen([*command, "-fsyntax-only", str(scratch / "unit.cpp")])
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode != 0:
        sys.exit("overhead: a compilation failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def ratios(pair: Comparison, compiler: str, flags: list[str], runs: int, scratch: Path) -> str:
    stock = [compiler, "-std=c++20", f"-I{HERE.parents[1]}/include", *flags]
    lifted = [*stock, "-fconstexpr-steps=1000000000"]
    if "clang" not in subprocess.check_output([compiler, "--version"], text=True):
        lifted = [*stock, "-fconstexpr-ops-limit=1000000000", "-fconstexpr-loop-limit=1000000000"]
    ours, single = [], []
    for _ in range(runs):
        ours.append(cost(lifted if pair.needs_lifted_limits else stock, pair.ours, scratch))
        single.append(cost(lifted, pair.single, scratch))
    return ", ".join(f"{a / b:.2f}" for a, b in zip(min(ours), min(single), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compilers", nargs="+")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--hana", help="the folder of boost/hana, unless the compiler knows it")
    options = parser.parse_args()
    flags = [f"-idirafter{options.hana}"] if options.hana else []
    print(f"| Time, memory | {' | '.join(options.compilers)} |")
    print("| --- " * (1 + len(options.compilers)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for pair in comparisons():
            cells = (
                ratios(pair, each, flags, options.runs, Path(folder)) for each in options.compilers
            )
            print(f"| {pair.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
