"""Finds the smallest value of each limit with which a file compiles."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from limits.compilers import Compiler, Limit
from limits.errors import ExplorerError, RunawayError
from limits.measure import Caps, Measurement, measure

_LIMIT_MESSAGE = re.compile(
    r"exceeds (limit|maximum) of|exceeded maximum depth|hit maximum step limit"
    r"|Segmentation fault|frontend command failed|stack nearly exhausted"
)


def smallest(accepts: Callable[[int], bool], limit: Limit, tolerance: float = 0) -> int:
    """Bisects by ratio while the ends are far apart, since a need may be of any magnitude."""
    refused, accepted = limit.floor - 1, limit.stock
    while accepted < limit.ceiling and not accepts(accepted):
        refused, accepted = accepted, min(16 * accepted, limit.ceiling)
    while accepted - refused > max(1, tolerance * accepted):
        wide = accepted > 4 * max(refused, 1)
        middle = math.isqrt(max(refused, 1) * accepted) if wide else (refused + accepted) // 2
        if accepts(middle):
            accepted = middle
        else:
            refused = middle
    return accepted


@dataclass(frozen=True)
class Probe:
    compiler: Compiler
    file: Path
    flags: Sequence[str]
    caps: Caps
    folder: Path | None = None

    def compile(self, values: dict[Limit, int]) -> Measurement:
        """Limits that are not given are lifted."""
        settings = [
            limit.setting(values.get(limit, limit.ceiling)) for limit in self.compiler.limits
        ]
        command = [*self.compiler.command, "-std=c++20", *self.flags, *settings]
        command += ["-fsyntax-only", "-Wfatal-errors", "-xc++", str(self.file)]
        return measure(command, self.caps, self.folder)

    def without_limits(self) -> Measurement:
        run = self.compile({})
        if run.succeeded:
            return run
        if _LIMIT_MESSAGE.search(run.output):
            raise RunawayError(
                "no value of the limits is enough. Is there an endless loop or recursion?\n"
                + run.first_error()
            )
        raise ExplorerError(f"this is an ordinary compile error, not a limit:\n{run.first_error()}")

    def need(self, limit: Limit, tolerance: float = 0) -> int:
        return smallest(lambda value: self.compile({limit: value}).succeeded, limit, tolerance)


@dataclass(frozen=True)
class Findings:
    compiler: Compiler
    file: Path
    needs: dict[Limit, int]
    run: Measurement

    @property
    def headroom(self) -> float:
        """The share of the tightest stock limit that is left; negative if it is passed."""
        return 1 - max(need / limit.stock for limit, need in self.needs.items())

    def flags(self, only_needed: bool) -> list[str]:
        return [
            limit.setting(need)
            for limit, need in self.needs.items()
            if need > limit.stock or not only_needed
        ]

    def as_json(self) -> dict[str, object]:
        return {
            "format": 1,
            "file": str(self.file),
            "compiler": self.compiler.name,
            "version": self.compiler.version,
            "limits": {limit.flag: need for limit, need in self.needs.items()},
            "stock": {limit.flag: limit.stock for limit in self.needs},
            "headroom": round(self.headroom, 4),
            "flags": self.flags(only_needed=True),
            "cpu_seconds": round(self.run.cpu_seconds, 3),
            "peak_megabytes": round(self.run.peak_megabytes),
        }

    def as_text(self) -> str:
        cost = f"{self.run.cpu_seconds:.2f} s of CPU time, {self.run.peak_megabytes:.0f} MB at peak"
        lines = [f"{self.file} on {self.compiler.name}: {cost}", ""]
        lines.append(f"{'limit':24}{'counts':19}{'needed':>14}{'stock':>12}{'share':>9}")
        for limit, need in self.needs.items():
            share = need / limit.stock
            lines.append(
                f"{limit.flag:24}{limit.meaning:19}{need:14,}{limit.stock:12,}{share:9.1%}"
            )
        needed = " ".join(self.flags(only_needed=True)) or "none, it fits the stock limits"
        tightest = " ".join(self.flags(only_needed=False))
        return "\n".join([*lines, "", f"Flags to add: {needed}", f"The tightest: {tightest}"])


def findings(probe: Probe, announce: Callable[[str], None]) -> Findings:
    run = probe.without_limits()
    needs = {}
    for limit in probe.compiler.limits:
        announce(f"bisecting {limit.flag}")
        needs[limit] = probe.need(limit)
    return Findings(probe.compiler, probe.file, needs, run)
