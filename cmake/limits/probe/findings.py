"""What `probe` found, as text and as JSON."""

import re
from dataclasses import dataclass

from limits.compilers import Limit
from limits.measure import USUAL_STACK_MEGABYTES, Measurement
from limits.text import paragraphs
from limits.unit import Unit


def stack_advice(unit: Unit) -> list[str]:
    if unit.caps.stack_megabytes == USUAL_STACK_MEGABYTES:
        return []
    return [
        f"The compiler overflows the usual stack of {USUAL_STACK_MEGABYTES} MB on this file.\n"
        f"Run `ulimit -s {unit.caps.stack_megabytes * 1024}` before it."
    ]


@dataclass(frozen=True)
class Findings:
    unit: Unit
    needs: dict[Limit, int]
    tolerance: float
    run: Measurement
    ignored: list[str]
    notes: list[str]

    @property
    def headroom(self) -> float:
        """The share of the tightest stock limit that is left; negative if it is passed."""
        return min((limit.stock - need) / limit.stock for limit, need in self.needs.items())

    @property
    def budget(self) -> int:
        """One that gives a plain day these limits."""
        return max(
            need // limit.per_unit + 1 for limit, need in self.needs.items() if limit.per_unit
        )

    def flags(self, only_needed: bool) -> list[str]:
        return [
            limit.setting(need)
            for limit, need in self.needs.items()
            if need > limit.stock or not only_needed
        ]

    def as_json(self) -> dict[str, object]:
        return {
            "format": 1,
            **self.unit.as_json(),
            "limits": {limit.flag: need for limit, need in self.needs.items()},
            "stock": {limit.flag: limit.stock for limit in self.unit.limits},
            "headroom": round(self.headroom, 4),
            "flags": self.flags(only_needed=True),
            "stack_kilobytes": self.unit.caps.stack_megabytes * 1024,
            "ignored": self.ignored,
            "notes": stack_advice(self.unit) + self.notes,
            "tolerance": self.tolerance,
            "compilations": self.unit.compilations,
            "cpu_seconds": round(self.run.cpu_seconds, 3),
            "peak_megabytes": round(self.run.peak_megabytes),
        }

    def as_text(self) -> str:
        cost = f"{self.run.cpu_seconds:.2f} s of CPU time, {self.run.peak_megabytes:.0f} MB at peak"
        lines = [f"{self.unit.file} on {self.unit.compiler.name}: {cost}", ""]
        lines.append(f"{'limit':24}{'counts':21}{'needed':>12}{'stock':>12}{'share':>9}")
        for limit, need in self.needs.items():
            share = need / limit.stock
            lines.append(
                f"{limit.flag:24}{limit.meaning:21}{need:12,}{limit.stock:12,}{share:9.1%}"
            )
        needed = " ".join(self.flags(only_needed=True)) or "none, it fits the stock limits"
        tightest = " ".join(self.flags(only_needed=False))
        if part := re.fullmatch(r"day(\d+)_part[12]\.cpp", self.unit.file.name):
            lines += ["", f"For aoc21_add_solver: DAY{part[1]}_BUDGET {self.budget}"]
            lines.append("With that, you need no flag on work or loops.")
        lines += ["", f"Flags to add: {needed}", f"The tightest: {tightest}"]
        if self.tolerance:
            lines.append(f"Each value is at most {100 * self.tolerance:g}% above the least.")
        return "\n".join(lines) + paragraphs(stack_advice(self.unit) + self.notes)
