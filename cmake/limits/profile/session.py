"""Decides which compilations a profile takes, and when it has had enough."""

import math
import os
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from limits.errors import ExplorerError
from limits.profile.runs import Runs, Taken
from limits.profile.sampling import Series, gaps
from limits.stacks.backtraces import backtraces
from limits.stacks.shares import Shares, shares
from limits.unit import Overrun

_DEAREST = 24  # samples may cost so many evaluations of the file before runs take just one
_FEWEST = 4  # samples, to call any lead clear
_ALLOWANCE = 13  # compilations' time, for a whole profile that stops early


@dataclass(frozen=True)
class _Run:
    series: Series
    limits: list[int]  # rising


class Session:
    def __init__(
        self, runs: Runs, baseline_seconds: float, jobs: int, opens_libraries: bool
    ) -> None:
        self.runs = runs
        self.baseline_seconds = baseline_seconds
        self.jobs = jobs
        self.opens_libraries = opens_libraries
        self.repeated, self.in_place = Series(), Series()
        self.taken: list[Taken] = []
        self._dice = random.Random(0)
        self._count = 0
        self._started = time.monotonic()

    def shares(self) -> Shares:
        weighted = [
            ((number, limit), sample, weight)
            for number, series in enumerate((self.repeated, self.in_place))
            for limit, sample, weight in series.weighted()
        ]
        return shares(self.runs.source, weighted, self.opens_libraries)

    def _runs_worth_taking(self) -> float:
        """As many as fit the allowance, or none if one line is clearly the hottest. But none of
        the work may stay unseen."""
        if not all(each.has_ended() for each in (self.repeated, self.in_place) if each.samples):
            return math.inf
        found = self.shares()
        first, second, *_ = [*found.ranked(lambda stack: [stack.line]).values(), 0, 0]
        if found.samples >= _FEWEST and first - second > 2 * found.margin:
            return 0
        times = os.times()
        spent = times.user + times.system + times.children_user + times.children_system
        return max(0, _ALLOWANCE - spent / self.baseline_seconds) // 1

    def _plan(self, count: int, has_head_starts: bool) -> list[_Run]:
        """Each run cuts the gap where a sample is worth most."""
        both = (self.repeated, self.in_place)
        counts = [each.counts() for each in both]
        runs: list[_Run] = []
        for _ in range(count):
            options = [(gap, side) for side in (0, 1) for gap in gaps(counts[side])]
            gap, side = max(options, key=lambda option: option[0].worth)
            if gap.work == 0:
                break
            takes_two = has_head_starts and side == 0 and self._takes_two(gap.low, gap.high)
            limits = gap.cut(3 if takes_two else 2, self._dice)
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
        affordable = spent < _DEAREST * self.repeated.work()
        is_safe = paying <= 2 * sampled + 2 and high - low <= longest / 3 and not self.runs.memoises
        return affordable and is_safe

    def _take(self, run: _Run) -> Taken:
        if run.series is self.in_place:
            return self.runs.in_place(run.limits[0])
        still_going = self.repeated.roots_up_to(run.limits[0]) if run.limits[1:] else set()
        return self.runs.repeat(run.limits, still_going)

    def _spend(self, runs: list[_Run], announce: Callable[[str], None]) -> None:
        """What was taken is kept, also after an interrupt."""
        results: list[Taken] = []
        try:
            with ThreadPoolExecutor(self.jobs) as pool:
                for taken in pool.map(self._take, runs):
                    results.append(taken)
                    done = len(self.taken) + len(results)
                    left = (time.monotonic() - self._started) / done * (self._count - done)
                    announce(f"sampling: {done} of {self._count}, up to about {left:.0f} s left")
        finally:
            for run, taken in zip(runs, results, strict=False):
                run.series.samples |= taken.samples
                if taken.hides_some:
                    run.series.hidden_up_to = max(run.series.hidden_up_to, run.limits[-1])
                self.taken.append(taken)

    def sample(self, count: int, stops_early: bool, announce: Callable[[str], None]) -> None:
        """Spends `count` compilations, or fewer if there is little to see. Each halves the largest
        gap, so that any first few are spread evenly."""
        self._count = count

        def refine(until: int, worth_taking: Callable[[], float]) -> None:
            while True:
                done = len(self.taken)
                wanted = min(max(2, done // 4), worth_taking()) if stops_early else max(2, done)
                at_once = int(min(until - done, self.jobs, wanted))
                if not (runs := self._plan(at_once, has_head_starts=not stops_early)):
                    return
                self._spend(runs, announce)

        stock = self.runs.sampler.unit.limits[0].stock
        lowest, middle = stock >> 16, stock >> 5
        limits = [lowest, middle]
        if self.runs.can_repeat:
            self._spend([_Run(self.repeated, [limit]) for limit in limits], announce)
            refine(count // 3, lambda: 0 if self.repeated.has_ended() else 1)
            # Above the longest repeated evaluation, nothing is hidden behind one.
            ends = [gap.high for gap in gaps(self.repeated.counts()) if gap.at_low]
            if ends and 64 * lowest < max(ends) < math.inf:
                between = [] if stops_early else [int(max(ends)) // 16 + 5 * lowest]
                limits = [4 * lowest, *between, int(max(ends))]
        self._spend([_Run(self.in_place, [limit]) for limit in limits], announce)
        refine(count, self._runs_worth_taking)

    def why_it_is_empty(self) -> list[str]:
        """Nothing, if it is that the file has no long evaluation."""
        failed = [each.run for each in self.taken if not each.run.succeeded]
        last = max(self.taken, key=lambda each: max(each.samples)).run
        if not last.succeeded and not Overrun.of(last):
            raise ExplorerError(f"cannot sample this file:\n{last.first_error()}")
        sampler = self.runs.sampler
        return [
            f"Yet a low limit stops it, with no call stack that can be read:\n{run.first_error()}"
            for run in failed
            if not backtraces(sampler.source, run.output, sampler.is_clang)
        ][:1]
