"""A profile as text, as JSON and as folded stacks."""

import linecache
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path, PurePath

from limits.stacks.shares import Function, Key, Shares, Stack
from limits.stacks.source import Place
from limits.text import paragraphs, printable
from limits.unit import Unit

_ROWS = 10
_CALLS = 2  # of a library, beside a line
_SMALL = 0.2  # of a compilation's time


def frames(stack: Stack) -> list[Function]:
    """The constant and the calls, with a recursion as one."""
    root = Function(f"{stack.root.name} ({stack.root.place})", stack.root.place.file)
    calls = [function for function, _ in groupby(stack.functions)]
    return [root, *calls, *filter(None, [stack.library_call])]


@dataclass(frozen=True)
class Report:
    unit: Unit
    shares: Shares
    cpu_seconds: float | None  # of one compilation, if it finishes
    evaluation_share: float | None  # of that time
    compilations: int
    notes: list[str]
    cut_short: BaseException | None  # why this is not the whole profile

    @property
    def counts(self) -> str:
        return self.unit.limits[0].meaning

    @property
    def title(self) -> str:
        work = float(f"{self.shares.work:.2g}")
        return (
            f"{self.unit.file.name} on {self.unit.compiler.name}: about {work:,.0f} {self.counts}"
        )

    def _functions(self) -> list[tuple[Function, float, float]]:
        own = self.shares.ranked(lambda stack: stack.functions[-1:])
        ranked = self.shares.ranked(lambda stack: stack.functions)
        return [(function, share, own.get(function, 0)) for function, share in ranked.items()]

    def _library_calls(self, line: Place) -> dict[Function, float]:
        return self.shares.ranked(
            lambda stack: [stack.library_call] if stack.library_call and stack.line == line else []
        )

    def as_json(self) -> dict[str, object]:
        return {
            "format": 1,
            **self.unit.as_json(),
            "counts": self.counts,
            "work": round(self.shares.work),
            "samples": self.shares.samples,
            "margin": round(self.shares.margin, 4),
            "compilations": self.compilations,
            "complete": self.cut_short is None,
            "cpu_seconds": self.cpu_seconds and round(self.cpu_seconds, 3),
            "evaluation_share": self.evaluation_share and round(self.evaluation_share, 2),
            "notes": self.notes,
            "constants": [
                {"name": root.name, **vars(root.place), "share": round(share, 4)}
                for root, share in self.shares.ranked(lambda stack: [stack.root]).items()
            ],
            "functions": [
                {
                    "name": function.name,
                    "file": function.file,
                    "share": round(share, 4),
                    "self": round(own, 4),
                }
                for function, share, own in self._functions()
            ],
            "lines": [
                {
                    **vars(line),
                    "share": round(share, 4),
                    "library_calls": [each.name for each in self._library_calls(line)],
                }
                for line, share in self.shares.ranked(lambda stack: [stack.line]).items()
            ],
        }

    def _text_of(self, place: Place) -> str:
        path = (self.unit.folder or Path()) / place.file
        return linecache.getline(str(path.absolute()), place.line).strip()[:64]

    def _about_time(self) -> list[str]:
        if self.cpu_seconds is None:
            return []
        if self.evaluation_share is None:
            return [f"The compilation takes {self.cpu_seconds:.2f} s."]
        share = round(20 * self.evaluation_share) / 20
        text = f"Evaluation is about {share:.0%} of the compilation's {self.cpu_seconds:.2f} s."
        tool = "-ftime-trace" if self.unit.compiler.is_clang else "-ftime-report"
        advice = [f"It is not the problem: {tool} shows the rest."] if share <= _SMALL else []
        return [text, *advice]

    def as_text(self) -> str:
        if not self.shares.stacks:
            why = "could be" if self.cut_short else "is long enough to be"
            nothing = f"no evaluation {why} sampled on {self.unit.compiler.name}."
            unseen = "An evaluation whose failure is no error, as in a `requires`, is not seen."
            remarks = paragraphs(["\n".join(self._about_time()), unseen, *self.notes])
            return f"{self.unit.file}: {nothing}{remarks}"

        def top(ranked: dict[Key, float]) -> list[tuple[Key, float]]:
            return [item for item in ranked.items() if item[1] >= 0.005][:_ROWS]

        rows = [self.title, *self._about_time(), "", "share  constant"]
        for root, share in top(self.shares.ranked(lambda stack: [stack.root])):
            rows.append(f"{share:5.0%}  {root.name:39} {root.place}")

        # A function that only passes calls on gets no row.
        busiest = dict(top(self.shares.ranked(lambda stack: stack.functions[-1:])))
        rows += ["", "share   self  function"]
        for function, share, own in self._functions():
            if function in busiest:
                file = PurePath(function.file).name
                rows.append(f"{share:5.0%}  {own:5.0%}  {function.name:32} {file}")

        rows += ["", " self  line"]
        for line, share in top(self.shares.ranked(lambda stack: [stack.line])):
            rows.append(f"{share:5.0%}  {line!s:26} {self._text_of(line)}")
            if calls := top(self._library_calls(line))[:_CALLS]:
                named = ", ".join(f"{part:.0%} in {call.name}" for call, part in calls)
                rows[-1] += f"  [{named}]"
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

        ranked = sorted(self.shares.ranked(folded).items())
        return "".join(f"{path} {round(share * self.shares.work)}\n" for path, share in ranked)
