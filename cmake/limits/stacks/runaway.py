"""Finds out what a compiler was doing when it did not finish, under limits that are affordable."""

import random
import re
from dataclasses import dataclass, replace

from limits.errors import CapError
from limits.stacks import outline
from limits.stacks.edits import Edit, edited
from limits.stacks.sampler import Sample, Sampler
from limits.stacks.shares import Shares, shares
from limits.stacks.source import Place
from limits.text import printable

_GROWTH = 8
_RUNGS_BELOW_STOCK = 4
_AFFORDABLE_SECONDS = 3
_NAMED = 5


@dataclass(frozen=True)
class _Rung:
    limit: int
    seconds: float
    samples: list[Sample]


class Runaway:
    """Climbs a ladder of limits. What is still stopped on the highest rung is under suspicion."""

    def __init__(self, sampler: Sampler) -> None:
        self.sampler = sampler
        self._unit = sampler.with_text("runaway.cpp", edited(sampler.source, []))
        self._work = self._unit.limits[0]
        self._rungs: list[_Rung] = []
        self._more: list[_Rung] = []
        self.compilations = 0

    @property
    def has_a_rung(self) -> bool:
        """If not, the compiler does not even finish under the lowest limit."""
        return bool(self._rungs)

    @property
    def has_suspects(self) -> bool:
        return self.has_a_rung and bool(self._rungs[-1].samples)

    @property
    def passes_stock_limit(self) -> bool:
        """Clang may try a runaway call from hundreds of places in silence, each up to the limit.
        Then a few evaluations make even a low rung dear, and the stock limit would be no help."""
        if not self.has_suspects:
            return False
        first, top = self._rungs[0], self._rungs[-1]
        is_low = top.limit * _GROWTH**2 <= self._work.stock
        is_dear = top.seconds > 2 * first.seconds and self._next_seconds() > 1
        return top.limit >= self._work.stock or (is_low and is_dear and len(top.samples) <= _NAMED)

    def _try(self, limit: int, seconds: float) -> _Rung | None:
        """None if the compilation ends otherwise than at the limit."""
        unit = replace(self._unit, caps=replace(self._unit.caps, seconds=seconds))
        self.compilations += 1
        try:
            run = self.sampler.stop(unit, limit)
        except CapError:
            return None
        samples = self.sampler.samples(run)
        return _Rung(limit, run.cpu_seconds, samples) if samples or run.succeeded else None

    def _next_seconds(self) -> float:
        """What the next rung would add to the time of the first."""
        return _GROWTH * (self._rungs[-1].seconds - self._rungs[0].seconds)

    def climb(self, seconds: float) -> None:
        """Goes on from where it was. No rung may take longer than `seconds`."""
        while not self._rungs or self.has_suspects:
            limit = self._work.stock * _GROWTH ** len(self._rungs) // _GROWTH**_RUNGS_BELOW_STOCK
            affordable = seconds if limit == self._work.stock else min(_AFFORDABLE_SECONDS, seconds)
            if limit > self._work.ceiling or (self._rungs and self._next_seconds() > affordable):
                return
            if (rung := self._try(limit, seconds)) is None:
                return
            self._rungs.append(rung)

    def sample_more(self, wanted: int | None) -> None:
        """Evenly, up to the highest rung that is cheap."""
        first = self._rungs[0]
        cheap = max(rung.limit for rung in self._rungs if rung.seconds < first.seconds + 0.3)
        count = wanted or (12 if first.seconds < 0.3 else 4)
        dice = random.Random(0)
        for number in range(count):
            limit = round(cheap * (number + dice.uniform(0.3, 1)) / count)
            self._more += filter(None, [self._try(limit, self._unit.caps.seconds)])

    def seen(self, opens_libraries: bool = False) -> Shares:
        """The suspects' stacks. All count alike, and stand for the work up to the highest rung."""
        top = self._rungs[-1]
        suspects = {sample.root for sample in top.samples}
        taken = [
            (rung.limit, sample, 1.0)
            for rung in self._more + self._rungs[1:] or self._rungs
            for sample in rung.samples
            if sample.root in suspects
        ]
        found = shares(self.sampler.source, taken, opens_libraries)
        return replace(found, work=top.limit * len(top.samples))

    def suspects(self) -> str:
        seen = self.seen()
        lines = [f"After {self._rungs[-1].limit:,} {self._work.meaning}, this had not ended:"]
        roots = list(seen.ranked(lambda stack: [stack.root]))
        for root in roots[:_NAMED]:
            stacks = {stack: share for stack, share in seen.stacks.items() if stack.root == root}
            own = replace(seen, stacks=stacks)
            inside = [*own.ranked(lambda stack: stack.functions[-1:])][:1]
            [line, *_] = own.ranked(lambda stack: [stack.line])
            mostly = "".join(f" in {function.name}," for function in inside)
            lines.append(printable(f"  {root.name} ({root.place}), mostly{mostly} at {line}"))
        lines += [f"  and {len(roots) - _NAMED} more"] if len(roots) > _NAMED else []
        return "\n".join([*lines, "Is it endless, or only long?"])

    def last_declaration(self, at_the_memory_cap: bool) -> tuple[Place, str] | None:
        """The one that the compiler stays in with the limits lifted, and its last line. For that,
        it is made to report the start of each."""
        caps = self._unit.caps
        if not at_the_memory_cap:
            if not self._rungs:
                return None
            caps = replace(caps, seconds=min(caps.seconds, 2 * self._rungs[0].seconds + 2))
        source = self.sampler.source
        ends = [source.offsets[index] for index in outline.declaration_ends(source)]
        starts = enumerate([0, *(end + 1 for end in ends)])
        marks = (Edit(start, f'#pragma message "limits mark {n}"') for n, start in starts)
        aloud = ["-W#pragma-messages", "-Wsystem-headers"] if self.sampler.is_clang else []
        unit = self.sampler.with_text("marked.cpp", edited(source, marks), *aloud)
        try:
            replace(unit, caps=caps).compile({}, "-fsyntax-only", all_errors=True)
        except CapError as error:
            begun = [int(number) for number in re.findall(r"limits mark (\d+)", error.output)]
            if begun and max(begun) < len(ends):
                return source.place(ends[max(begun)]), source.line_at(ends[max(begun)])
        return None
