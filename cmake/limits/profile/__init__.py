"""The profiler of constant evaluation. `runs.py` and `sampling.py` tell how it works."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from limits.errors import ExplorerError, RunawayError
from limits.profile import timing
from limits.profile.report import Report
from limits.profile.runs import Runs
from limits.profile.session import Session
from limits.reference import UnfinishedError, reference
from limits.stacks.sampler import Sampler
from limits.unit import Unit

_RUNS = 39  # of the compiler, unless more are asked for; identifying it makes 40
_FEWEST_SAMPLES = 8
_QUICK_SECONDS = 0.25  # a file that compiles so fast gets all its runs


@dataclass(frozen=True)
class Request:
    samples: int | None
    jobs: int
    is_patient: bool
    opens_libraries: bool


def _of_the_part_seen(
    unit: Unit, error: UnfinishedError, asked: Request, announce: Callable[[str], None]
) -> Report:
    announce("the file does not finish; sampling the part that is affordable")
    with contextlib.suppress(KeyboardInterrupt):  # what there is will do
        error.runaway.sample_more(asked.samples)
    seen = error.runaway.seen(asked.opens_libraries)
    note = "The evaluation did not finish. This is a profile of its start."
    compilations = unit.compilations + error.runaway.compilations
    return Report(unit, seen, None, None, compilations, [note], error)


def profile(unit: Unit, scratch: Path, asked: Request, announce: Callable[[str], None]) -> Report:
    announce("compiling with the limits lifted")
    try:
        baseline = reference(unit, scratch, asked.is_patient, *timing.options(unit, scratch))
    except UnfinishedError as error:
        return _of_the_part_seen(unit, error, asked, announce)
    seconds, share = timing.seconds_and_share(unit, scratch, baseline.run)
    announce(f"it compiles in {seconds:.2f} s")
    runs = Runs(Sampler(unit, scratch), seconds, announce)
    session = Session(runs, seconds, asked.jobs, asked.opens_libraries)
    notes = [*baseline.notes, *runs.notes]
    cut_short: BaseException | None = None
    if baseline.lifting_runs_away:
        cut_short = RunawayError("an evaluation whose failure is no error does not finish.")

    before = unit.compilations + runs.compilations
    count = max(asked.samples or _RUNS - before, _FEWEST_SAMPLES)
    try:
        session.sample(count, not asked.samples and seconds > _QUICK_SECONDS, announce)
    except (KeyboardInterrupt, RunawayError) as cause:
        if not session.shares().stacks:
            raise
        cut_short = cause
        unseen = not session.in_place.has_ended() or not session.repeated.has_ended()
        notes.append(
            "Sampling was cut short." + unseen * " Some of the work may not have been seen."
        )

    found = session.shares()
    notes += [] if found.stacks else session.why_it_is_empty()
    if not found.stacks and not unit.counts_work(scratch):
        flag = unit.limits[0].flag
        raise ExplorerError(f"with these flags the compiler ignores {flag}, which sampling needs")
    stopped = (
        sample for each in session.taken for some in each.samples.values() for sample in some
    )
    if any(sample.backtrace.at_an_array for sample in stopped):
        notes.append(
            "Clang refuses an array that is longer than its limit on steps. So as many first steps "
            "of an evaluation are put down to the line that first fills such an array, and a "
            "shorter evaluation is not seen."
        )
    if any(each.hides_some for each in session.taken):
        notes.append(
            "A constant that could not be evaluated apart, such as an array, hides the start of "
            "those that use it. One that needs less work than it is not seen."
        )
    return Report(unit, found, seconds, share, before + len(session.taken), notes, cut_short)
