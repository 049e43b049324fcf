"""Takes samples: a compiler that reaches its limit on work prints the call stack."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from limits import flags
from limits.errors import ExplorerError
from limits.measure import Measurement
from limits.stacks import outline
from limits.stacks.backtraces import Backtrace, backtraces
from limits.stacks.source import Place, Source
from limits.unit import Unit


@dataclass(frozen=True)
class Root:
    """What is evaluated. All instantiations of a template are one."""

    name: str
    place: Place


@dataclass(frozen=True)
class Sample:
    root: Root
    backtrace: Backtrace


class Sampler:
    """Compiles the preprocessed file, or edited copies of it."""

    def __init__(self, unit: Unit, scratch: Path, preprocessing_seconds: float = math.inf) -> None:
        self.scratch = scratch
        self.is_clang = unit.compiler.is_clang
        preprocessed = scratch / "unit.ii"
        caps = replace(unit.caps, seconds=min(unit.caps.seconds, preprocessing_seconds))
        run = replace(unit, caps=caps).compile({}, "-E", "-o", str(preprocessed))
        unit.compilations += 1
        if not run.succeeded:
            raise ExplorerError(f"cannot preprocess the file:\n{run.first_error()}")
        self.source = Source(preprocessed.read_bytes())
        self.constants = dict(enumerate(outline.constants(self.source)))
        self.roots = [
            Root(each.name, self.source.place(self.source.offsets[each.named_at]))
            for each in self.constants.values()
        ]
        quiet = ["-Wno-everything", "-fconstexpr-backtrace-limit=0"] if self.is_clang else ["-w"]
        self.unit = replace(unit, flags=[*flags.after_preprocessing(unit.flags), *quiet])

    def with_text(self, name: str, text: str, *more_flags: str) -> Unit:
        (self.scratch / name).write_text(text, encoding="latin-1")
        return replace(self.unit, file=self.scratch / name, flags=[*self.unit.flags, *more_flags])

    def stop(self, unit: Unit, limit: int, *options: str) -> Measurement:
        return unit.compile({unit.limits[0]: limit}, "-fsyntax-only", *options, all_errors=True)

    def samples(self, run: Measurement) -> list[Sample]:
        """Of evaluations that stand where the user wrote them."""
        stopped = dict.fromkeys(backtraces(self.source, run.output, self.is_clang))  # some twice
        return [
            Sample(root, backtrace.without_false_place(self.source))
            for _, backtrace in stopped
            if (root := self._root(backtrace))
        ]

    def _root(self, backtrace: Backtrace) -> Root | None:
        outermost = backtrace.calls[0].made_at if backtrace.calls else backtrace.stopped_at
        offset = backtrace.reported_at or outermost
        if offset is None:
            return None
        offsets = self.source.offsets
        for number, constant in reversed(self.constants.items()):
            if offsets[constant.named_at] <= offset <= offsets[constant.end]:
                return self.roots[number]
        name = f"call of {backtrace.calls[0].callee}" if backtrace.calls else "expression"
        return Root(name, self.source.place(offset))
