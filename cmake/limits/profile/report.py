"""A profile as text, as JSON and as folded stacks."""

import linecache
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path, PurePath
from typing import TypeVar

from limits.findings import paragraphs
from limits.profile.shares import Function, Shares, Stack
from limits.profile.source import Place
from limits.unit import Unit

_ROWS = 10
Key = TypeVar("Key", bound=Hashable)


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _short(place: Place) -> str:
    return f"{PurePath(place.file).name}:{place.line}"


def frames(stack: Stack) -> list[Function]:
    """The constant and the calls, with a recursion as one."""
    root = Function(f"{stack.root.name} ({_short(stack.root.place)})", stack.root.place.file)
    return [root, *(function for function, _ in groupby(stack.functions))]


@dataclass(frozen=True)
class Report:
    unit: Unit
    shares: Shares
    cpu_seconds: float
    compilations: int
    notes: list[str]

    @property
    def counts(self) -> str:
        return self.unit.limits[0].meaning

    @property
    def title(self) -> str:
        work = float(f"{self.shares.work:.2g}")
        return (
            f"{self.unit.file.name} on {self.unit.compiler.name}: about {work:,.0f} {self.counts}"
        )

    def _ranked(self, keys: Callable[[Stack], Iterable[Key]]) -> dict[Key, float]:
        totals: dict[Key, float] = defaultdict(float)
        for stack, share in self.shares.stacks.items():
            for key in dict.fromkeys(keys(stack)):
                totals[key] += share
        return dict(sorted(totals.items(), key=lambda item: -round(item[1], 9)))

    def _functions(self) -> list[tuple[Function, float, float]]:
        own = self._ranked(lambda stack: stack.functions[-1:])
        ranked = self._ranked(lambda stack: stack.functions)
        return [(function, share, own.get(function, 0)) for function, share in ranked.items()]

    def as_json(self) -> dict[str, object]:
        return {
            "format": 1,
            "file": str(self.unit.file),
            "compiler": self.unit.compiler.name,
            "version": self.unit.compiler.version,
            "counts": self.counts,
            "work": round(self.shares.work),
            "samples": self.shares.samples,
            "margin": round(self.shares.margin, 4),
            "compilations": self.compilations,
            "notes": self.notes,
            "constants": [
                {"name": root.name, **vars(root.place), "share": round(share, 4)}
                for root, share in self._ranked(lambda stack: [stack.root]).items()
            ],
            "functions": [
                {**vars(function), "share": round(share, 4), "self": round(own, 4)}
                for function, share, own in self._functions()
            ],
            "lines": [
                {**vars(line), "share": round(share, 4)}
                for line, share in self._ranked(lambda stack: [stack.line]).items()
            ],
        }

    def _text_of(self, place: Place) -> str:
        path = (self.unit.folder or Path()) / place.file
        return linecache.getline(str(path.absolute()), place.line).strip()[:64]

    def as_text(self) -> str:
        if not self.shares.stacks:
            nothing = f"no evaluation is long enough to be sampled on {self.unit.compiler.name}."
            unseen = "An evaluation whose failure is no error, as in a `requires`, is not seen."
            return f"{self.unit.file}: {nothing}{paragraphs([unseen, *self.notes])}"

        def top(ranked: dict[Key, float]) -> list[tuple[Key, float]]:
            return [item for item in ranked.items() if item[1] >= 0.005][:_ROWS]

        rows = [
            f"{self.title}, in a compilation of {self.cpu_seconds:.2f} s",
            "",
            "share  constant",
        ]
        for root, share in top(self._ranked(lambda stack: [stack.root])):
            rows.append(f"{share:5.0%}  {root.name:39} {_short(root.place)}")

        # Callers that only pass the work on would crowd out the functions that do it.
        busiest = dict(top(self._ranked(lambda stack: stack.functions[-1:])))
        ours = [f for f, _, _ in self._functions() if not f.in_standard_library][: _ROWS // 2]
        rows += ["", "share   self  function"]
        for function, share, own in self._functions():
            if function in busiest or (function in ours and share >= 0.005):
                file = PurePath(function.file).name
                rows.append(f"{share:5.0%}  {own:5.0%}  {function.name:32} {file}")

        rows += ["", " self  line"]
        for line, share in top(self._ranked(lambda stack: [stack.line])):
            rows.append(f"{share:5.0%}  {_short(line):26} {self._text_of(line)}")
        method = (
            f"Shares are of the {self.counts} that {self.unit.limits[0].flag} counts, over all "
            "constant evaluations. They are not shares of time, and leave out parsing and template "
            f"instantiation. A function's share includes its callees. From {self.shares.samples:,} "
            f"samples in {self.compilations} compilations, each is good to about "
            f"{100 * self.shares.margin:.0f} points or better; --samples takes more."
        )
        return "\n".join(printable(row).rstrip() for row in rows) + paragraphs(
            [method, *self.notes]
        )

    def as_folded(self) -> str:
        """One line for each stack, with its work: what flamegraph.pl and speedscope read."""

        def folded(stack: Stack) -> list[str]:
            return [";".join(printable(each.name).replace(";", ",") for each in frames(stack))]

        ranked = sorted(self._ranked(folded).items())
        return "".join(f"{path} {round(share * self.shares.work)}\n" for path, share in ranked)
