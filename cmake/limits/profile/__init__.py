"""The profiler of constant evaluation. `session.py` tells how it works."""

from collections.abc import Callable
from pathlib import Path

from limits.errors import ExplorerError
from limits.profile.report import Report
from limits.profile.session import Session
from limits.profile.shares import shares
from limits.unit import Unit

_RUNS = 39  # of the compiler, unless more are asked for; identifying it makes 40
_FEWEST_SAMPLES = 8


def profile(
    unit: Unit, scratch: Path, samples: int | None, jobs: int, announce: Callable[[str], None]
) -> Report:
    session = Session(unit, scratch, announce)
    session.sample(max(samples or _RUNS - session.compilations, _FEWEST_SAMPLES), jobs)
    all_series = [session.repeated, session.in_place]
    found = shares(session.source, all_series)
    if not found.stacks and not unit.counts_work(scratch):
        flag = unit.limits[0].flag
        raise ExplorerError(f"with these flags the compiler ignores {flag}, which sampling needs")
    stopped = (sample for each in all_series for some in each.samples.values() for sample in some)
    if any(sample.backtrace.at_an_array for sample in stopped):
        session.notes.append(
            "Clang refuses an array that is longer than its limit on steps. So as many first steps "
            "of an evaluation are put down to the line that first fills such an array, and a "
            "shorter evaluation is not seen."
        )
    return Report(unit, found, session.baseline.cpu_seconds, session.compilations, session.notes)
