"""The two kinds of compilation that a profile is made of.

A compiler that reaches its limit prints the call stack, so a low limit takes a sample. But a
constant that fails hides all that depend on it, such as the later links of a chain. So there are
two series of samples:

- Repeated: the file is precompiled once with the limits lifted, and so has all its constants. A
  compilation then evaluates each one's initializer again under the low limit: see `rewrite.py`.
- In place: the file is compiled under the low limit, for the evaluations that cannot be repeated,
  such as template arguments.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from limits.errors import RunawayError
from limits.measure import Measurement
from limits.profile import rewrite
from limits.stacks.backtraces import backtraces
from limits.stacks.edits import edited
from limits.stacks.sampler import Root, Sample, Sampler
from limits.unit import Unit

_REWRITINGS = 6
_BEFORE_CPP20 = re.compile(r"--?std=(c|gnu)\+\+(98|03|0x|1[147yz])")
_USES_A_FAILED_ONE = re.compile(r"note: initializer of '.*' is not a constant expression")
_NO_MEMO = "-fconstexpr-cache-depth=0"
# GCC would write every integer that was ever computed into the header, which takes several times
# as long as computing it. These make it collect its garbage first: see `rewrite.rewritten`.
_TIDY = ("--param=ggc-min-heapsize=4096", "--param=ggc-min-expand=50")


@dataclass(frozen=True)
class Taken:
    run: Measurement
    samples: dict[int, list[Sample]]  # by the limit
    # Clang evaluates a constant that was not rewritten again, under the same limit. If that fails,
    # those that use it give no sample.
    hides_some: bool = False


class Runs:
    def __init__(
        self, sampler: Sampler, baseline_seconds: float, announce: Callable[[str], None]
    ) -> None:
        self.sampler = sampler
        self.source = sampler.source
        self.announce = announce
        self.notes: list[str] = []
        self.compilations = 0  # these two are of the precompiling
        self.cpu_seconds = 0.0
        self.memoises = False
        self.can_repeat = self._precompile(baseline_seconds)

    def _precompile(self, baseline_seconds: float) -> bool:
        """Leaves out the constants whose rewriting the compiler rejects, and tries again."""
        is_clang = self.sampler.is_clang
        dialect = []
        standards = [flag for flag in self.sampler.unit.flags if re.match("--?std=", flag)]
        if standards and (old := _BEFORE_CPP20.fullmatch(standards[-1])):
            dialect = [f"-std={old[1]}++20", "-fno-char8_t"]
        # With GCC's memo of calls, a repeated evaluation would only look up the first one's result.
        dialect += [] if is_clang else [_NO_MEMO]
        chosen = {
            n: c
            for n, c in self.sampler.constants.items()
            if rewrite.can_be_repeated(self.source, c)
            and (is_clang or not c.is_argument)  # there, Clang prints no stack in place
        }
        caps = self.sampler.unit.caps
        if not is_clang:  # without its memo, it may never end
            caps = replace(caps, seconds=min(caps.seconds, 12 * baseline_seconds + 5))
        for attempt in range(_REWRITINGS):
            self.announce(f"precompiling, with {len(chosen)} constants to repeat")
            text = rewrite.rewritten(self.source, chosen, is_clang)
            header = self.sampler.with_text("unit.hpp", text, *dialect)
            options = [
                "-xc++-header",
                "-c",
                "-o",
                f"{header.file}.gch",
                *([] if is_clang else _TIDY),
            ]
            self.compilations += 1
            try:
                run = replace(header, caps=caps).compile({}, *options, all_errors=True)
            except RunawayError:
                break
            self.cpu_seconds += run.cpu_seconds
            if run.succeeded:
                self.sampler.unit, self._text = header, text + rewrite.NOT_REPEATED
                slowed = run.cpu_seconds > 4 * baseline_seconds + 1
                self.memoises = slowed and not is_clang
                return True
            if not chosen:
                break
            for number in rewrite.rejected(self.source, chosen, run.output):
                del chosen[number]
            if attempt == _REWRITINGS // 2:  # most trouble comes from the constants of functions
                chosen = {
                    n: c for n, c in chosen.items() if not self.source.is_indented(c.named_at)
                }
        self._text = edited(self.source, [])
        self.notes.append(
            "The file's constants could not be evaluated apart from each other. One that uses "
            "another is missed unless it is the dearer, and of a chain only the first link is seen."
        )
        return False

    def _stop(self, unit: Unit, limit: int, *options: str) -> Measurement:
        memo = ["-fconstexpr-cache-depth=8"] if self.memoises else []
        return self.sampler.stop(unit, limit, *memo, *options)

    def repeat(self, limits: list[int], still_going: set[Root]) -> Taken:
        """The compiler gets the last of the rising limits, and the others are head starts on it.
        With any of those, only the constants that are still going take part."""
        roots, is_clang = self.sampler.roots, self.sampler.is_clang
        only = [n for n, root in enumerate(roots) if root in still_going] if limits[1:] else None
        text = rewrite.repetition([limits[-1] - limit for limit in limits], only, is_clang)
        header = str(self.sampler.unit.file)
        include = ["-include-pch", header + ".gch"] if is_clang else ["-include", header]
        unit = self.sampler.with_text(f"repeat-{limits[-1]}.cpp", text)

        run = self._stop(unit, limits[-1], *include)
        found: dict[int, list[Sample]] = {limit: [] for limit in limits}
        for _, backtrace in backtraces(self.source, run.output, is_clang):
            outermost = backtrace.calls[0].text if backtrace.calls else ""
            if call := re.fullmatch(rf"{rewrite.REPEATED_EVALUATION}.*\((\d+), (\d+)\)", outermost):
                own = replace(backtrace, calls=backtrace.calls[2:])
                limit = limits[0] if int(call[2]) else limits[-1]
                found[limit].append(Sample(roots[int(call[1])], own))
        return Taken(run, found, bool(_USES_A_FAILED_ONE.search(run.output)))

    def in_place(self, limit: int) -> Taken:
        unit = self.sampler.with_text(f"in-place-{limit}.cpp", self._text)
        run = self._stop(unit, limit)
        unit.file.unlink()
        samples = [
            sample
            for sample in self.sampler.samples(run)
            if not any(rewrite.REAL_EVALUATION in call.text for call in sample.backtrace.calls)
        ]
        return Taken(run, {limit: samples})
