"""The compile-cost benchmark: where a unit's time goes, and what a rebuild costs."""

import shutil
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from limits.compilers import Compiler
from limits.errors import ExplorerError
from limits.markdown import table
from limits.measure import Measurement, measure
from limits.workshop import CAPS, DAYS, ROOT, Stage, Workshop, Yardstick, run_tool, shipped_input


def _succeeded(run: Measurement) -> Measurement:
    if not run.succeeded:
        raise ExplorerError(f"the compilation failed:\n{run.first_error()}")
    return run


def _footnote(yardstick: Yardstick, seconds: float) -> str:
    return f"\nA yard was {seconds:.2f} s on {yardstick.compiler.name}."


def by_stage(
    shop: Workshop,
    compilers: list[Compiler],
    days: list[int],
    full: bool,
    announce: Callable[[str], None],
) -> str:
    """Each stage's cost is the difference between two units, the least of three runs each."""
    stages = [Stage.INCLUDES, Stage.PARSING, Stage.SOLVING, Stage.STANDARD, *[Stage.FULL] * full]
    yardstick = Yardstick()
    yard = yardstick.seconds()
    measured = []
    for compiler in compilers:
        for day in days:
            announce(f"{compiler.name}, day {day}")
            units = [(shop.unit(day, shipped_input(day), stage), stage) for stage in stages]
            runs = [
                shop.compile(compiler, unit, 1 if stage is Stage.FULL else 3)[0]
                for unit, stage in units
            ]
            measured.append((compiler.name, day, [_succeeded(run) for run in runs]))
    yard = min(yard, yardstick.seconds())

    rows = []
    for name, day, runs in measured:
        totals = [0.0, *(run.cpu_seconds / yard for run in runs)]
        shares = (f"{max(0, after - before):.2f}" for before, after in pairwise(totals))
        peaks = " / ".join(f"{run.peak_megabytes:.0f}" for run in runs)
        rows.append([name, day, *shares, peaks])
    heading = ["Compiler", "Day", "Includes", "Parsing", "Solving", "Checking", *["Full"] * full]
    return table([*heading, "Peak MB after each"], rows) + _footnote(yardstick, yard)


def _dearest_inputs(shop: Workshop, folder: Path) -> dict[int, Path]:
    """For each day, the file in its subfolder that takes the most work."""
    chosen = {}
    for day in DAYS:
        works = {
            file: shop.at_run_time(day, file).work for file in (folder / f"day{day}").glob("*")
        }
        if not works:
            raise ExplorerError(f"{folder} has no inputs in day{day}/")
        chosen[day] = max(works, key=works.__getitem__)
    return chosen


def of_rebuild(
    shop: Workshop, compilers: list[Compiler], folder: Path | None, announce: Callable[[str], None]
) -> str:
    """All of `cmake --build` after five inputs changed, the least of three runs."""
    inputs = _dearest_inputs(shop, folder) if folder else {day: shipped_input(day) for day in DAYS}
    swapped = shop.scratch / "inputs"
    swapped.mkdir()

    def rebuild(build: Path, variant: int) -> Measurement:
        for day, file in inputs.items():
            (swapped / f"day{day}.txt").write_bytes(file.read_bytes() + b"\n" * variant)
        return _succeeded(measure(["cmake", "--build", str(build)], CAPS))

    yardstick = Yardstick()
    rows = []
    for compiler in compilers:
        row: list[object] = [compiler.name]
        build = shop.scratch / "rebuild"
        shutil.rmtree(build, ignore_errors=True)
        for day, file in inputs.items():
            shutil.copyfile(file, swapped / f"day{day}.txt")
        for proof in ("off", "standard"):
            announce(f"{compiler.name}, proof {proof}")
            options = [f"-DCMAKE_CXX_COMPILER={compiler.command[0]}", f"-DAOC21_PROOF={proof}"]
            options += [f"-DAOC21_INPUT_DIR={swapped}", f"-DAOC21_HANA_INCLUDE_DIR={shop.hana}"]
            run_tool("cmake", "-S", ROOT, "-B", build, "-DAOC21_EVAL=compile", *options)
            rebuild(build, 0)
            run = min(
                (rebuild(build, variant) for variant in (1, 2, 3)), key=lambda r: r.cpu_seconds
            )
            row += [f"{run.cpu_seconds / yardstick.seconds():.1f}", f"{run.peak_megabytes:.0f}"]
        rows.append(row)
    heading = ["Compiler", "Yards, proof off", "Peak MB", "Yards, standard", "Peak MB"]
    return table(heading, rows) + _footnote(yardstick, yardstick.seconds())
