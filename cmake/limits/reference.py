"""The compilation that all others are held against: with the limits lifted, if that works."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from limits.errors import CapError, ExplorerError, RunawayError
from limits.measure import Measurement, Patience
from limits.stacks.runaway import Runaway
from limits.stacks.sampler import Sampler
from limits.text import printable
from limits.unit import Overrun, Unit

PATIENCE_SECONDS = 16
_RUNG_SECONDS = 12  # for a compilation that is to tell whether waiting is worth it
_PREPROCESSING_SECONDS = 4
_LARGER_STACKS = (16, 32, 64, 256)  # MB
_GIVEN_UP = (
    "With the stock limits the compiler gives up on an evaluation without an error: a value is "
    "left to run time, or a test for a constant fails. With the limits lifted, "
)


class UnfinishedError(RunawayError):
    """An evaluation was found that does not end."""

    def __init__(self, cause: RunawayError, runaway: Runaway) -> None:
        super().__init__(f"{cause}\n{runaway.suspects()}")
        self.runaway = runaway


@dataclass(frozen=True)
class Reference:
    run: Measurement
    notes: list[str]
    lifting_runs_away: bool = False


def reference(unit: Unit, scratch: Path, is_patient: bool, *options: str) -> Reference:
    """On the way, `unit` learns the further limits and the stack that it needs. Unless
    `is_patient`, an evaluation that passes the stock limit is not given the whole time cap."""
    return _Attempt(unit, scratch, options).reference(is_patient)


@dataclass
class _Attempt:
    unit: Unit
    scratch: Path
    options: tuple[str, ...]

    @cached_property
    def _runaway(self) -> Runaway | None:
        """None if it is the preprocessor that runs away."""
        try:
            return Runaway(Sampler(self.unit, self.scratch, _PREPROCESSING_SECONDS))
        except CapError:
            return None

    def _is_worth_waiting(self) -> bool:
        if self._runaway is None:
            return True
        self._runaway.climb(_RUNG_SECONDS)
        return not self._runaway.passes_stock_limit

    def _lifted(self, patience: Patience | None) -> Measurement:
        unit = self.unit
        while not (run := unit.compile({}, *self.options, patience=patience)).succeeded:
            overrun = Overrun.of(run)
            stack = next((mb for mb in _LARGER_STACKS if mb > unit.caps.stack_megabytes), None)
            is_new = overrun and all(limit.flag != overrun.flag for limit in unit.limits)
            if overrun and is_new and (limit := overrun.new_limit()):
                unit.limits.append(limit)
            elif overrun:
                raise _endless(overrun.message)
            elif stack and (run.crashed or "stack nearly exhausted" in run.first_error()):
                unit.caps = replace(unit.caps, stack_megabytes=stack)
            elif run.crashed:
                raise _endless(f"the compiler crashes with {unit.caps.stack_megabytes} MB of stack")
            else:
                error = run.first_error()
                raise ExplorerError(f"this is an ordinary compile error, not a limit:\n{error}")
        return run

    def _with_stock_limits(self) -> Measurement | None:
        """If the file compiles with them, they are as high as the limits go from now on."""
        try:
            run = self.unit.compile({each: each.stock for each in self.unit.limits}, *self.options)
        except CapError:
            return None
        if not run.succeeded:
            return None
        self.unit.limits = [replace(limit, ceiling=limit.stock) for limit in self.unit.limits]
        return run

    def _after(self, cause: RunawayError) -> Reference:
        if (runaway := self._runaway) is None:
            raise cause
        if not runaway.passes_stock_limit:
            runaway.climb(self.unit.caps.seconds)
        may_compile = runaway.has_a_rung and not runaway.passes_stock_limit
        if may_compile and (run := self._with_stock_limits()):
            note = f"{_GIVEN_UP}it does not finish.{_place_of(cause, runaway)}"
            return Reference(run, [note], lifting_runs_away=True)
        if runaway.has_suspects:
            raise UnfinishedError(cause, runaway) from cause
        if not isinstance(cause, CapError):
            raise cause
        if cause.is_memory:
            guess = "An object that is built while compiling takes memory for each of its elements."
        elif runaway.has_a_rung:
            guess = "A low limit ends it, so it is an evaluation that gives no call stack."
        else:
            guess = (
                "A low limit does not end it. -ftime-report or -ftime-trace shows what else it is."
            )
        raise RunawayError(f"{cause}{_place_of(cause, runaway)}\n{guess}") from cause

    def reference(self, is_patient: bool) -> Reference:
        patience = None if is_patient else Patience(PATIENCE_SECONDS, self._is_worth_waiting)
        try:
            return Reference(self._lifted(patience), [])
        except RunawayError as cause:
            return self._after(cause)
        except ExplorerError as error:
            first_error = str(error).splitlines()[-1]
            if run := self._with_stock_limits():
                return Reference(run, [f"{_GIVEN_UP}it does not compile: {first_error}"])
            raise


def _place_of(cause: RunawayError, runaway: Runaway) -> str:
    """It takes one more compilation that does not finish."""
    found = runaway.last_declaration(cause.is_memory) if isinstance(cause, CapError) else None
    return printable(f" It was at or just before {found[0]}: {found[1][:80]}") if found else ""


def _endless(cause: str) -> RunawayError:
    question = "no value of the limits is enough. Is there an endless loop or recursion?"
    return RunawayError(f"{question}\n{cause[:500]}")
