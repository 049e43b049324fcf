"""The compile-cost benchmarks: where a unit's time goes, and what a rebuild costs."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from limits.compilers import Compiler
from limits.errors import ExplorerError
from limits.measure import Measurement, measure
from limits.survey.markdown import table
from limits.survey.workshop import CAPS, DAYS, ROOT, Stage, Workshop, Yardstick, run_tool

_SPREAD = "The spread is how much longer the slowest run took than the fastest."


def _succeeded(run: Measurement) -> Measurement:
    if not run.succeeded:
        raise ExplorerError(f"the compilation failed:\n{run.first_error()}")
    return run


def _least(runs: list[Measurement]) -> Measurement:
    return min(runs, key=lambda run: run.cpu_seconds)


def _spread(seconds: list[float]) -> str:
    return f"{max(seconds) / min(seconds) - 1:.0%}" if len(seconds) > 1 else "one run"


def _footnote(yardstick: Yardstick, yards: list[float], runs: int) -> str:
    return (
        f"\nEach figure is the least of {runs} runs. {_SPREAD}\n"
        f"A yard was {min(yards):.2f} s on {yardstick.compiler.name}, "
        f"with a spread of {_spread(yards)} over {len(yards)} runs."
    )


def by_stage(
    shop: Workshop,
    compilers: list[Compiler],
    days: list[int],
    full: bool,
    runs: int,
    announce: Callable[[str], None],
) -> str:
    """Each stage's cost is the difference between two units. The spread is that of the last."""
    stages = [Stage.INCLUDES, Stage.PARSING, Stage.SOLVING, Stage.STANDARD, *[Stage.FULL] * full]
    inputs = {day: shop.usual_input(day) for day in days}
    yardstick = Yardstick()
    yards = [yardstick.seconds(runs=1)]
    measured = []
    for compiler in compilers:
        for day in days:
            announce(f"{compiler.name}, day {day}")
            units = [shop.unit(day, inputs[day], stage) for stage in stages]
            # In turns, so that a slow spell of the machine does not fall on one stage.
            turns = [
                [_succeeded(shop.compile(compiler, unit, runs=1)[0]) for unit in units]
                for _ in range(runs)
            ]
            measured.append((compiler.name, day, [[*each] for each in zip(*turns, strict=True)]))
            yards.append(yardstick.seconds(runs=1))

    rows = []
    for name, day, by_unit in measured:
        least = [_least(each) for each in by_unit]
        totals = [0.0, *(run.cpu_seconds / min(yards) for run in least)]
        shares = (f"{max(0, after - before):.2f}" for before, after in pairwise(totals))
        peaks = " / ".join(f"{run.peak_megabytes:.0f}" for run in least)
        rows.append([name, day, *shares, _spread([run.cpu_seconds for run in by_unit[-1]]), peaks])
    heading = ["Compiler", "Day", "Includes", "Parsing", "Solving", "Checking", *["Full"] * full]
    heading += ["Spread", "Peak MB after each"]
    return table(heading, rows) + _footnote(yardstick, yards, runs)


def inputs_to_swap(shop: Workshop, folder: Path | None, pick: str) -> dict[int, Path]:
    """For each day, the file in its subfolder that takes the most work, or the median."""
    if folder is None:
        return {day: shop.usual_input(day) for day in DAYS}
    chosen = {}
    for day in DAYS:
        files = shop.by_work(day, (folder / f"day{day}").glob("*"))
        if not files:
            raise ExplorerError(f"{folder} has no inputs in day{day}/")
        chosen[day] = files[-1 if pick == "dearest" else len(files) // 2]
    return chosen


@dataclass(frozen=True)
class Rebuild:
    """All of `cmake --build`, one job at a time, after five inputs changed."""

    shop: Workshop
    inputs: dict[int, Path]
    cmake_options: list[str]
    runs: int

    def _swap_in(self, variant: int) -> Path:
        folder = self.shop.scratch / "inputs"
        folder.mkdir(exist_ok=True)
        for day, file in self.inputs.items():
            (folder / f"day{day}.txt").write_bytes(file.read_bytes() + b"\n" * variant)
        return folder

    def _configure(self, build: Path, compiler: Compiler, proof: str) -> None:
        options = {
            "CMAKE_CXX_COMPILER": compiler.command[0],
            "AOC21_EVAL": "compile",
            "AOC21_PROOF": proof,
            "AOC21_INPUT_DIR": self._swap_in(0),
            "AOC21_HANA_INCLUDE_DIR": self.shop.hana,
        }
        settings = (f"-D{name}={value}" for name, value in options.items())
        run_tool("cmake", "-S", ROOT, "-B", build, *settings, *self.cmake_options)

    def _build(self, build: Path, variant: int) -> Measurement:
        self._swap_in(variant)
        return _succeeded(measure(["cmake", "--build", str(build), "--parallel", "1"], CAPS))

    def table(
        self, compilers: list[Compiler], proofs: list[str], announce: Callable[[str], None]
    ) -> str:
        """Each figure is over the least yard measured between its runs."""
        yardstick = Yardstick()
        build = self.shop.scratch / "rebuild"
        rows, all_yards = [], []
        for compiler in compilers:
            shutil.rmtree(build, ignore_errors=True)
            for proof in proofs:
                announce(f"{compiler.name}, proof {proof}")
                self._configure(build, compiler, proof)
                self._build(build, 0)
                runs, yards = [], [yardstick.seconds(runs=1)]
                for variant in range(1, self.runs + 1):
                    runs.append(self._build(build, variant))
                    yards.append(yardstick.seconds(runs=1))
                seconds = [run.cpu_seconds for run in runs]
                peak = max(run.peak_megabytes for run in runs)
                cost = f"{min(seconds) / min(yards):.1f}"
                rows.append([compiler.name, proof, cost, _spread(seconds), f"{peak:.0f}"])
                all_yards += yards
        heading = ["Compiler", "Proof", "Yards", "Spread", "Peak MB"]
        return table(heading, rows) + _footnote(yardstick, all_yards, self.runs)
