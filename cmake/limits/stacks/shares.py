"""Turns weighted backtraces into the shares of constants, functions and lines."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from limits.stacks import outline
from limits.stacks.backtraces import LAMBDA, Backtrace, Call
from limits.stacks.sampler import Root, Sample
from limits.stacks.source import Place, Source

Key = TypeVar("Key", bound=Hashable)

_ALGORITHM_OBJECT = re.compile(r"^__(\w+)_fn::operator\(\)$")  # as std::ranges::sort is


@dataclass(frozen=True)
class Function:
    """Overloads and instantiations in one file are one."""

    name: str
    file: str
    in_a_library: bool = False


@dataclass(frozen=True)
class Stack:
    root: Root
    functions: tuple[Function, ...]  # the outermost first
    line: Place
    library_call: Function | None = None  # made on that line, if its work counts as the line's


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
        return [key for call in last for key in ((call.path, call.made_at), call.path)]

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


class _Names:
    """Compilers do not name a callee's class or lambda alike, but a place in it tells."""

    def __init__(self, source: Source, backtraces: Iterable[Backtrace]) -> None:
        self._source = source
        self._classes, self._lambdas = outline.classes(source), outline.lambdas(source)
        self._at = cache(self._function_at)
        self._seen_inside: dict[object, int] = {}
        for call, inside in (frame for each in backtraces for frame in each.frames()):
            if inside is not None:
                self._seen_inside[call.path, call.made_at] = self._seen_inside[call.path] = inside

    def _function_at(self, callee: str, inside: int) -> Function:
        owner = outline.innermost(self._classes, inside)
        closure = outline.innermost(self._lambdas, inside)
        name = f"{owner.name}::{callee}" if owner else callee
        name = _ALGORITHM_OBJECT.sub(r"\1", name)
        if closure and callee == LAMBDA and not (owner and owner.start > closure.start):
            name = closure.name
        return Function(name, self._source.place(inside).file, self._source.is_in_a_library(inside))

    def function(self, call: Call, inside: int | None) -> Function:
        """GCC may give no place inside a call, or the caller's for one of the standard library."""
        seen = self._seen_inside
        inside = inside or seen.get((call.path, call.made_at)) or seen.get(call.path)
        if call.is_standard and not (inside and self._source.is_in_a_library(inside)):
            return Function("::".join(call.path[1:][-2:]), "", in_a_library=True)
        if inside := inside or outline.first_declaration(self._source, call.callee):
            return self._at(call.callee, inside)
        by_a_library = call.made_at is not None and self._source.is_in_a_library(call.made_at)
        return Function("lambda" if call.callee == LAMBDA else call.callee, "", by_a_library)


def _stack(source: Source, names: _Names, sample: Sample, opens_libraries: bool) -> Stack:
    """A library's work counts as that of the user's line that called it, if there is one."""
    backtrace = sample.backtrace
    functions = [names.function(call, inside) for call, inside in backtrace.frames()]
    # The place at index n is in the function before index n, and calls the function at n.
    places = [*(call.made_at for call in backtrace.calls), backtrace.stopped_at]
    known = [(depth, offset) for depth, offset in enumerate(places) if offset is not None]
    own = [(depth, offset) for depth, offset in known if not source.is_in_a_library(offset)]
    if opens_libraries or (not own and sample.root.place.in_standard_library):
        line = source.place(known[-1][1]) if known else sample.root.place
        return Stack(sample.root, tuple(functions), line)
    # With no place of the user's, the constant itself is made by a library's constructor.
    depth, line = (own[-1][0], source.place(own[-1][1])) if own else (0, sample.root.place)
    return Stack(
        sample.root,
        tuple(each for each in functions if not each.in_a_library),
        line,
        next((each for each in functions[depth:] if each.in_a_library), None),
    )


def shares(
    source: Source, taken: Sequence[tuple[object, Sample, float]], opens_libraries: bool = False
) -> Shares:
    """Each sample comes with a name for the limit that it was taken at, and its weight."""
    names = _Names(source, (sample.backtrace for _, sample, _ in taken))
    # Samples that stop at one place under one limit, as links of a chain may, count as one draw.
    draws: dict[object, float] = defaultdict(float)
    for limit, sample, weight in taken:
        draws[limit, sample.backtrace.stopped_at] += weight
    work = sum(draws.values())
    stacks: dict[Stack, float] = defaultdict(float)
    for sample, weight in _placed([(sample, weight) for _, sample, weight in taken]):
        stacks[_stack(source, names, sample, opens_libraries)] += weight / work
    margin = math.sqrt(sum((weight / work) ** 2 for weight in draws.values()))
    return Shares(dict(stacks), work, len(taken), margin)
