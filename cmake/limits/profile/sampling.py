"""Chooses the limits to sample at, and weighs the samples.

With the limit at k, each evaluation that needs more gives one sample: its stack after k units of
work. The area under the number of samples, as a function of k, is therefore all the work.
"""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from limits.stacks.sampler import Root, Sample

_GROWTH = 8
_OVERHEAD = 0.05  # of the work: what even the earliest sample costs


@dataclass
class Series:
    samples: dict[int, list[Sample]] = field(default_factory=dict)  # by the limit
    hidden_up_to: int = 0  # the highest limit at which some evaluation could not start

    def work(self) -> float:
        return sum(weight for *_, weight in self.weighted())

    def has_ended(self) -> bool:
        """Whether the highest limit was enough for every evaluation."""
        return bool(self.samples) and not self.counts()[max(self.samples)]

    def counts(self) -> dict[int, int]:
        """Of the evaluations that had not ended at each limit."""
        hidden = self.hidden_up_to
        return {limit: len(found) + (limit == hidden) for limit, found in self.samples.items()}

    def roots_up_to(self, limit: int) -> set[Root]:
        """Those that may need so much: they were seen at the next lower limit or above it."""
        below = max(known for known in self.samples if known <= limit)
        return {s.root for known, found in self.samples.items() if known >= below for s in found}

    def weighted(self) -> Iterator[tuple[int, Sample, float]]:
        """A sample stands for the work halfway to its neighbours. Where an evaluation was hidden
        at lower limits, its first sample stands for all the work before it too."""
        limits = sorted(self.samples)
        counted_to: dict[Root, int] = defaultdict(int)
        for limit in limits:
            counted_to |= {
                s.root: limit for s in self.samples[limit] if not s.backtrace.at_an_array
            }
        seen: set[Root] = set()
        for below, limit, above in zip(
            [0, *limits], limits, limits[1:] + limits[-1:], strict=False
        ):
            for sample in self.samples[limit]:
                if limit <= counted_to[sample.root]:
                    start = (below + limit) / 2 if sample.root in seen else 0
                    yield limit, sample, (limit + above) / 2 - start
            seen |= {sample.root for sample in self.samples[limit]}


@dataclass(frozen=True)
class Gap:
    """Between two limits that were sampled, with the number of samples at each."""

    low: int
    high: float  # infinite above the highest
    at_low: int
    at_high: int
    cost_below: float  # of a sample at `low`, as work

    @property
    def work(self) -> float:
        """What is likely to lie in it."""
        count = (self.at_low + self.at_high) / 2
        return (self.high - self.low) * count if count and self.high - self.low > 3 else 0

    @property
    def worth(self) -> float:
        """A sample costs all the work before it. For a given total, the margin is least if the gaps
        grow with the root of that cost."""
        if self.work in (0, math.inf):
            return self.work
        return self.work / math.sqrt(self.cost_below + self.work / 2)

    def cut(self, pieces: int, dice: random.Random) -> list[int]:
        """The cuts are uneven, or they might fall on the same spot in each turn of a loop."""
        if self.high == math.inf:
            return [_GROWTH * self.low]
        if self.high > 4 * self.low and self.at_low > 2 * self.at_high:
            return [round(math.sqrt(self.low * self.high) * dice.uniform(0.9, 1.1))]
        shares = ((n + dice.uniform(-0.15, 0.15)) / pieces for n in range(1, pieces))
        return sorted({round(self.low + share * (self.high - self.low)) for share in shares})


def gaps(counts: dict[int, int]) -> list[Gap]:
    limits = sorted(counts)
    found = []
    cost = _OVERHEAD * max((limit * count for limit, count in counts.items()), default=0)
    for low, high in pairwise(limits):
        found.append(Gap(low, high, counts[low], counts[high], cost))
        cost += found[-1].work
    return found + [Gap(top, math.inf, counts[top], 0, cost) for top in limits[-1:]]
