"""Finds the smallest value of each limit with which a file compiles to the same program."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from limits.compilers import NEW_INTERPRETER, Limit
from limits.measure import Measurement
from limits.probe import assembly
from limits.probe.findings import Findings
from limits.reference import reference
from limits.search import Verdict, least_values
from limits.unit import Overrun, Unit, Values


class Probe:
    """An overrun need not be an error: it may only change the program. So each compilation's
    assembly is compared with that of the reference, which has the limits lifted."""

    def __init__(
        self, unit: Unit, scratch: Path, is_patient: bool, announce: Callable[[str], None]
    ) -> None:
        self.unit = unit
        self.scratch = scratch
        self.announce = announce
        self._output = scratch / "unit.s"
        self._options = (*assembly.OPTIONS, "-o", str(self._output))
        self._outcomes: dict[tuple[int, ...], Overrun | assembly.Program | None] = {}
        found = reference(unit, scratch, is_patient, *self._options)
        self.reference, self.notes = found.run, found.notes
        self._program = self._program_written()

    def _program_written(self) -> assembly.Program:
        return assembly.program_in(self._output.read_text(errors="replace"))

    def _overrun(self, run: Measurement) -> Overrun | None:
        overrun = Overrun.in_working_file(run)
        cost = run.cpu_seconds / max(self.reference.cpu_seconds, 0.001)
        return overrun and replace(overrun, cost=cost)

    def _outcome(self, values: Values) -> Overrun | assembly.Program | None:
        key = tuple(values[limit] for limit in self.unit.limits)
        if key not in self._outcomes:
            self.announce(" ".join(limit.setting(value) for limit, value in values.items()))
            run = self.unit.compile(values, *self._options)
            self._outcomes[key] = self._program_written() if run.succeeded else self._overrun(run)
        return self._outcomes[key]

    def _compiles_alike(self, values: Values) -> Verdict:
        outcome = self._outcome(values)
        return outcome if isinstance(outcome, Overrun) else outcome == self._program

    def _quiet_change(self, limit: Limit, needs: Values) -> str | None:
        """How the program changed when this limit alone was just too low, if it still compiled."""
        tried = []
        for key, outcome in self._outcomes.items():
            values = dict(zip(self.unit.limits, key, strict=True))
            too_low = [each for each in needs if values[each] < needs[each]]
            if too_low == [limit] and isinstance(outcome, dict):
                tried.append((values[limit], outcome))
        if not tried:
            return None
        return assembly.difference(self._program, max(tried, key=lambda each: each[0])[1])

    def _note_quiet_changes(self, needs: Values) -> None:
        flags_by_change: dict[str, list[str]] = defaultdict(list)
        for limit, need in needs.items():
            if change := self._quiet_change(limit, needs):
                which = "the stock" if need > limit.stock else "a lower"
                flags_by_change[change].append(f"{which} {limit.flag}")
        for change, flags in flags_by_change.items():
            self.notes.append(
                f"An evaluation passes {' or '.join(flags)} without an error, and therefore "
                f"{change}. The values above keep the program the same."
            )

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
        limits = self.unit.limits
        needs = least_values(self._compiles_alike, limits, tolerance, self._lowered(headroom))
        self._note_quiet_changes(needs)

        ignored = []
        work = limits[0]
        suspect = needs[work] == work.floor or NEW_INTERPRETER in self.unit.flags
        if suspect and self._ignores_work_limit() and needs[work] == work.floor:
            ignored.append(work.flag)
            del needs[work]
        return Findings(self.unit, needs, tolerance, self.reference, ignored, self.notes)
