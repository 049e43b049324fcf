"""Runs the compilations of one profile.

A compiler that reaches its limit prints the call stack, so a low limit takes a sample. But a
constant that fails hides all that depend on it, such as the later links of a chain. So there are
two series of samples:

- Repeated: the file is precompiled once with the limits lifted, and so has all its constants. A
  compilation then evaluates each one's initializer again under the low limit: see `rewrite.py`.
- In place: the file is compiled under the low limit, for the evaluations that cannot be repeated,
  such as template arguments.
"""

import math
import random
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from limits import flags
from limits.errors import ExplorerError, RunawayError
from limits.measure import in_parallel
from limits.profile import outline, rewrite
from limits.profile.backtraces import Backtrace, backtraces
from limits.profile.sampling import Root, Sample, Series, gaps
from limits.profile.source import Source
from limits.unit import Overrun, Unit

_REWRITINGS = 6
_DEAREST = 24  # samples may cost so many evaluations of the file before runs take just one
_BEFORE_CPP20 = re.compile(r"--?std=(c|gnu)\+\+(98|03|0x|1[147yz])")
_NO_MEMO = "-fconstexpr-cache-depth=0"


@dataclass(frozen=True)
class _Run:
    series: Series
    limits: list[int]  # rising; the compiler gets the last, and the others are head starts on it


class Session:
    def __init__(self, unit: Unit, scratch: Path, announce: Callable[[str], None]) -> None:
        self.scratch = scratch
        self.announce = announce
        self.is_clang = unit.compiler.is_clang
        self.notes: list[str] = []
        self.repeated, self.in_place = Series(), Series()
        self._unexplained: dict[int, str] = {}  # errors that name no limit, by the limit
        self._dice = random.Random(0)

        announce("compiling with the limits lifted")
        self.baseline = unit.without_limits("-fsyntax-only")
        preprocessed = scratch / "unit.ii"
        if not (run := unit.compile({}, "-E", "-o", str(preprocessed))).succeeded:
            raise ExplorerError(f"cannot preprocess the file:\n{run.first_error()}")
        self.source = Source(preprocessed.read_bytes())
        self.constants = dict(enumerate(outline.constants(self.source)))
        self._roots = [
            Root(each.name, self.source.place(self.source.offsets[each.named_at]))
            for each in self.constants.values()
        ]
        self.compilations = unit.compilations

        quiet = ["-Wno-everything", "-fconstexpr-backtrace-limit=0"] if self.is_clang else ["-w"]
        self._unit = replace(unit, flags=[*flags.after_preprocessing(unit.flags), *quiet])
        self._memoises = False
        self._precompiled = self._precompile()

    def _with_text(self, name: str, text: str, *more_flags: str) -> Unit:
        (self.scratch / name).write_text(text, encoding="latin-1")
        return replace(self._unit, file=self.scratch / name, flags=[*self._unit.flags, *more_flags])

    def _precompile(self) -> bool:
        """Leaves out the constants whose rewriting the compiler rejects, and tries again."""
        dialect = []
        standards = [flag for flag in self._unit.flags if re.match("--?std=", flag)]
        if standards and (old := _BEFORE_CPP20.fullmatch(standards[-1])):
            dialect = [f"-std={old[1]}++20", "-fno-char8_t"]
        # With GCC's memo of calls, a repeated evaluation would only look up the first one's result.
        dialect += [] if self.is_clang else [_NO_MEMO]
        chosen = {
            n: c for n, c in self.constants.items() if rewrite.can_be_repeated(self.source, c)
        }
        for attempt in range(_REWRITINGS):
            self.announce(f"precompiling, with {len(chosen)} constants to repeat")
            text = rewrite.rewritten(self.source, chosen, self.is_clang)
            header = self._with_text("unit.hpp", text, *dialect)
            self.compilations += 1
            try:
                run = header.compile(
                    {}, "-xc++-header", "-c", "-o", f"{header.file}.gch", all_errors=True
                )
            except RunawayError:
                break
            if run.succeeded:
                self._unit, self._text = header, text + rewrite.NOT_REPEATED
                slowed = run.cpu_seconds > 4 * self.baseline.cpu_seconds + 1
                self._memoises = slowed and not self.is_clang
                return True
            if not chosen:
                break
            for number in rewrite.rejected(self.source, chosen, run.output):
                del chosen[number]
            if attempt == _REWRITINGS // 2:  # most trouble comes from the constants of functions
                chosen = {
                    n: c for n, c in chosen.items() if not self.source.is_indented(c.named_at)
                }
        self._text = rewrite.unchanged(self.source)
        self.notes.append(
            "The file's constants could not be evaluated apart from each other. One that uses "
            "another is missed unless it is the dearer, and of a chain only the first link is seen."
        )
        return False

    def _root(self, backtrace: Backtrace) -> Root | None:
        outermost = backtrace.calls[0].made_at if backtrace.calls else backtrace.stopped_at
        offset = backtrace.reported_at or outermost
        if offset is None:
            return None
        offsets = self.source.offsets
        for number, constant in reversed(self.constants.items()):
            if offsets[constant.named_at] <= offset <= offsets[constant.end]:
                return self._roots[number]
        name = f"call of {backtrace.calls[0].callee}" if backtrace.calls else "expression"
        return Root(name, self.source.place(offset))

    def _stopped(self, unit: Unit, limit: int, *options: str) -> list[tuple[str, Backtrace]]:
        memo = ["-fconstexpr-cache-depth=8"] if self._memoises else []
        values = {unit.limits[0]: limit}
        run = unit.compile(values, "-fsyntax-only", *memo, *options, all_errors=True)
        if not run.succeeded and not Overrun.of(run):
            self._unexplained[limit] = run.first_error()
        return backtraces(self.source, run.output, self.is_clang)

    def _repeat(self, limits: list[int]) -> dict[int, list[Sample]]:
        only = None
        if len(limits) > 1:
            still_going = self.repeated.roots_up_to(limits[0])
            only = [n for n, root in enumerate(self._roots) if root in still_going]
        text = rewrite.repetition([limits[-1] - limit for limit in limits], only, self.is_clang)
        header = str(self._unit.file)
        include = ["-include-pch", header + ".gch"] if self.is_clang else ["-include", header]
        unit = self._with_text(f"repeat-{limits[-1]}.cpp", text)

        found: dict[int, list[Sample]] = {limit: [] for limit in limits}
        for _, backtrace in self._stopped(unit, limits[-1], *include):
            outermost = backtrace.calls[0].text if backtrace.calls else ""
            if call := re.fullmatch(rf"{rewrite.REPEATED_EVALUATION}.*\((\d+), (\d+)\)", outermost):
                own = replace(backtrace, calls=backtrace.calls[2:])
                limit = limits[0] if int(call[2]) else limits[-1]
                found[limit].append(Sample(self._roots[int(call[1])], own))
        return found

    def _in_place(self, limit: int) -> dict[int, list[Sample]]:
        unit = self._with_text(f"in-place-{limit}.cpp", self._text)
        samples = []
        for _, backtrace in dict.fromkeys(self._stopped(unit, limit)):  # some are reported twice
            is_repeated = any(rewrite.REAL_EVALUATION in call.text for call in backtrace.calls)
            if not is_repeated and (root := self._root(backtrace)):
                samples.append(Sample(root, backtrace.without_false_place(self.source)))
        unit.file.unlink()
        return {limit: samples}

    def _plan(self, count: int) -> list[_Run]:
        """Each run cuts the gap that may hold the most work."""
        both = (self.repeated, self.in_place)
        counts = [each.counts() for each in both]
        runs: list[_Run] = []
        for _ in range(count):
            options = [(gap, side) for side in (0, 1) for gap in gaps(counts[side])]
            gap, side = max(options, key=lambda option: option[0].work)
            if gap.work == 0:
                break
            limits = gap.cut(
                3 if side == 0 and self._takes_two(gap.low, gap.high) else 2, self._dice
            )
            runs.append(_Run(both[side], limits))
            guess = 0 if gap.high == math.inf else (gap.at_low + gap.at_high) // 2
            counts[side] |= dict.fromkeys(limits, guess)
        return runs

    def _takes_two(self, low: int, high: float) -> bool:
        """Short instantiations pay for a head start too, and its length is only roughly known."""
        known = self.repeated.samples
        roots = self.repeated.roots_up_to(low)
        paying = sum(sample.root in roots for sample in known[min(known)])
        sampled = len(known[max(limit for limit in known if limit <= low)])
        longest = max((limit for limit, found in known.items() if found), default=0)
        spent = sum(limit * len(found) for limit, found in known.items())
        affordable = spent < _DEAREST * sum(weight for *_, weight in self.repeated.weighted())
        is_safe = paying <= 2 * sampled + 2 and high - low <= longest / 3 and not self._memoises
        return affordable and is_safe

    def sample(self, count: int, jobs: int) -> None:
        """Spends `count` compilations, or fewer if there is little to see."""
        done = 0

        def take(run: _Run) -> dict[int, list[Sample]]:
            is_repeated = run.series is self.repeated
            return self._repeat(run.limits) if is_repeated else self._in_place(run.limits[0])

        def spend(runs: list[_Run]) -> None:
            nonlocal done
            results = []
            for found in in_parallel(take, runs, jobs):
                results.append(found)
                done += 1
                self.compilations += 1
                self.announce(f"sampling: {done} of {count}")
            for run, found in zip(runs, results, strict=True):
                run.series.samples |= found

        def refine(until: int) -> None:
            while runs := self._plan(min(until - done, jobs, max(2, done))):
                spend(runs)

        stock = self._unit.limits[0].stock
        lowest, middle = stock >> 16, stock >> 5
        limits = [lowest, middle]
        if self._precompiled:
            spend([_Run(self.repeated, [limit]) for limit in limits])
            refine(count // 3)
            # Above the longest repeated evaluation, nothing is hidden behind one.
            ends = [gap.high for gap in gaps(self.repeated.counts()) if gap.at_low]
            if ends and 64 * lowest < max(ends) < math.inf:
                limits = [4 * lowest, int(max(ends)) // 16 + 5 * lowest, int(max(ends))]
        spend([_Run(self.in_place, [limit]) for limit in limits])
        refine(count)

        tried = [*self.repeated.samples.items(), *self.in_place.samples.items()]
        highest = max(limit for limit, _ in tried)
        if highest in self._unexplained and not any(found for _, found in tried):
            raise ExplorerError(f"cannot sample this file:\n{self._unexplained[highest]}")
