"""Turns weighted backtraces into the shares of constants, functions and lines."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from limits.stacks import outline
from limits.stacks.backtraces import LAMBDA, Backtrace
from limits.stacks.sampler import Root, Sample
from limits.stacks.source import Place, Source

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Function:
    """Overloads and instantiations in one file are one."""

    name: str
    file: str

    @property
    def in_standard_library(self) -> bool:
        return Place(self.file, 0).in_standard_library


@dataclass(frozen=True)
class Stack:
    root: Root
    functions: tuple[Function, ...]  # the outermost first
    line: Place

    def own_function(self) -> list[Function]:
        """The innermost one that is not the standard library's, if there is any."""
        return [each for each in self.functions if not each.in_standard_library][-1:]


@dataclass(frozen=True)
class Shares:
    stacks: dict[Stack, float]  # they add up to 1
    work: float
    samples: int
    margin: float  # of a share of a half, 19 times in 20

    def without(self, hidden: re.Pattern[str]) -> "Shares":
        """The work of a function whose name matches counts as its caller's."""
        stacks: dict[Stack, float] = defaultdict(float)
        for stack, share in self.stacks.items():
            shown = tuple(each for each in stack.functions if not hidden.search(each.name))
            stacks[replace(stack, functions=shown)] += share
        return replace(self, stacks=dict(stacks))

    def ranked(self, keys: Callable[[Stack], Iterable[Key]]) -> dict[Key, float]:
        """The share of the stacks that have each key, the largest first."""
        totals: dict[Key, float] = defaultdict(float)
        for stack, share in self.stacks.items():
            for key in dict.fromkeys(keys(stack)):
                totals[key] += share
        return dict(sorted(totals.items(), key=lambda item: -round(item[1], 9)))


def _placed(weighted: list[tuple[Sample, float]]) -> Iterator[tuple[Sample, float]]:
    """GCC often stops at a node that has no place. Such a sample is spread over the places that
    other samples of the same call, or else of a function of the same name, have."""

    def keys(sample: Sample) -> list[object]:
        last = sample.backtrace.calls[-1:]
        return [key for call in last for key in ((call.callee, call.made_at), call.callee)]

    places: dict[object, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for sample, weight in weighted:
        if sample.backtrace.stopped_at is not None:
            for key in keys(sample):
                places[key][sample.backtrace.stopped_at] += weight
    for sample, weight in weighted:
        known = next((places[key] for key in keys(sample) if key in places), None)
        if sample.backtrace.stopped_at is not None or known is None:
            yield sample, weight
            continue
        for offset, part in known.items():
            backtrace = replace(sample.backtrace, stopped_at=offset)
            yield Sample(sample.root, backtrace), weight * part / sum(known.values())


def shares(source: Source, taken: Iterable[tuple[object, Sample, float]]) -> Shares:
    """Each sample comes with a name for the limit that it was taken at, and its weight."""
    classes, lambdas = outline.classes(source), outline.lambdas(source)

    seen_inside: dict[object, int] = {}

    @cache
    def function(callee: str, inside: int | None, called_at: int | None) -> Function:
        """Compilers do not name a callee's class or lambda alike, but a place in it tells."""
        inside = inside or seen_inside.get((callee, called_at)) or seen_inside.get(callee)
        if inside is None:
            file = "" if called_at is None else source.place(called_at).file
            return Function("lambda" if callee == LAMBDA else callee, file)
        file = source.place(inside).file
        owner, closure = outline.innermost(classes, inside), outline.innermost(lambdas, inside)
        if closure and callee == LAMBDA and not (owner and owner.start > closure.start):
            return Function(closure.name, file)
        return Function(f"{owner.name}::{callee}" if owner else callee, file)

    def stack(root: Root, backtrace: Backtrace) -> Stack:
        offsets = [*(call.made_at for call in backtrace.calls), backtrace.stopped_at]
        functions = (function(call.callee, at, call.made_at) for call, at in backtrace.frames())
        known = [offset for offset in offsets if offset is not None]
        return Stack(root, tuple(functions), source.place(known[-1]) if known else root.place)

    weighted = []
    # Samples that stop at one place under one limit, as links of a chain may, count as one draw.
    draws: dict[object, float] = defaultdict(float)
    for limit, sample, weight in taken:
        weighted.append((sample, weight))
        for call, inside in sample.backtrace.frames():
            if inside is not None:
                seen_inside[call.callee] = seen_inside[call.callee, call.made_at] = inside
        draws[limit, sample.backtrace.stopped_at] += weight
    work = sum(draws.values())
    stacks: dict[Stack, float] = defaultdict(float)
    for sample, weight in _placed(weighted):
        stacks[stack(sample.root, sample.backtrace)] += weight / work
    margin = math.sqrt(sum((weight / work) ** 2 for weight in draws.values()))
    return Shares(dict(stacks), work, len(weighted), margin)
