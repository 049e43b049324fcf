"""Finds the smallest value of each limit with which a file compiles."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from limits import assembly
from limits.compilers import NEW_INTERPRETER, Limit
from limits.errors import RunawayError
from limits.findings import Findings
from limits.search import Verdict, least_values
from limits.unit import Overrun, Unit, Values


class Probe:
    """An overrun need not be an error: it may only change the program. So each compilation's
    assembly is compared with that of the reference, which has the limits lifted."""

    def __init__(self, unit: Unit, scratch: Path, announce: Callable[[str], None]) -> None:
        self.unit = unit
        self.scratch = scratch
        self.announce = announce
        self.notes: list[str] = []
        self._output = scratch / "unit.s"
        self._options = (*assembly.OPTIONS, "-o", str(self._output))
        self._outcomes: dict[tuple[int, ...], Overrun | assembly.Program | None] = {}
        try:
            self.reference = unit.without_limits(*self._options)
        except RunawayError:
            unit.limits = [replace(limit, ceiling=limit.stock) for limit in unit.limits]
            self.reference = unit.compile({}, *self._options)
            if not self.reference.succeeded:
                raise
            self.notes.append(
                "With the limits lifted the compiler does not finish. With the stock ones it gives "
                "up on that evaluation without an error, and leaves it to run time."
            )
        self._program = self._program_written()

    def _program_written(self) -> assembly.Program:
        return assembly.program_in(self._output.read_text(errors="replace"))

    def _outcome(self, values: Values) -> Overrun | assembly.Program | None:
        key = tuple(values[limit] for limit in self.unit.limits)
        if key not in self._outcomes:
            self.announce(" ".join(limit.setting(value) for limit, value in values.items()))
            run = self.unit.compile(values, *self._options)
            self._outcomes[key] = (
                self._program_written() if run.succeeded else Overrun.in_working_file(run)
            )
        return self._outcomes[key]

    def _compiles(self, values: Values) -> Verdict:
        outcome = self._outcome(values)
        return outcome if isinstance(outcome, Overrun) else outcome is not None

    def _compiles_alike(self, values: Values) -> Verdict:
        outcome = self._outcome(values)
        return outcome if isinstance(outcome, Overrun) else outcome == self._program

    def _quiet_change(self, values: Values) -> str | None:
        outcome = self._outcome(values)
        if isinstance(outcome, dict) and outcome != self._program:
            return assembly.difference(self._program, outcome)
        return None

    def _lowered(self, headroom: float) -> dict[Limit, int]:
        return {
            limit: max(limit.floor, math.floor(round(limit.stock * (1 - headroom), 6)))
            for limit in self.unit.limits
        }

    def _ignores_work_limit(self) -> bool:
        if self.unit.counts_work(self.scratch):
            return False
        self.notes.append(
            f"With these flags the compiler ignores {self.unit.limits[0].flag}: "
            "it does not count its work, and would not stop an endless loop."
        )
        return True

    def has_headroom(self, headroom: float) -> bool:
        """In one compilation."""
        enough = self._compiles_alike(self._lowered(headroom)) is True
        if enough and NEW_INTERPRETER in self.unit.flags:
            self._ignores_work_limit()
        return enough

    def findings(self, tolerance: float, headroom: float) -> Findings:
        limits, lowered = self.unit.limits, self._lowered(headroom)
        change = None

        def compiles(values: Values) -> Verdict:
            """Ends the search at once if the stock limits change the program."""
            nonlocal change
            if not change and self._quiet_change(values):
                advice = {limit: max(value, lowered[limit]) for limit, value in values.items()}
                change = self._quiet_change(advice)
            return bool(change) or self._compiles(values)

        # If the program is the same with these values, it is with higher ones: the advice works.
        needs = least_values(compiles, limits, tolerance, lowered)
        if not change and (tight_change := self._quiet_change(needs)):
            self.notes.append(f"With the tightest values, {tight_change}.")
        if change:
            needs = least_values(self._compiles_alike, limits, tolerance, lowered)
            passed = [limit.flag for limit, need in needs.items() if need > limit.stock]
            what = f"the stock {' and '.join(passed)}" if passed else "a limit less the headroom"
            self.notes.append(
                f"An evaluation passes {what} without an error, and therefore {change}. "
                "The values above prevent that; constexpr or constinit would make it an error."
            )

        ignored = []
        work = limits[0]
        suspect = needs[work] == work.floor or NEW_INTERPRETER in self.unit.flags
        if suspect and self._ignores_work_limit() and needs[work] == work.floor:
            ignored.append(work.flag)
            del needs[work]
        return Findings(self.unit, needs, tolerance, self.reference, ignored, self.notes)
