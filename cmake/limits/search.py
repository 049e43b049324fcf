"""Finds the least value of several limits at once.

A compilation that succeeds lowers the upper end of every limit, and one that fails names the limit
to blame. So each compilation lowers all of them, by as much as makes the outcomes equally likely.
"""

import math
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from limits.compilers import Limit
from limits.unit import Overrun, Values

# For n open limits, the s with s = (1 - s)^n: success is then as likely as each failure.
_CHANCE_OF_SUCCESS = (0.5, 0.38, 0.32, 0.28)
_COARSE = 0.05  # a finer tolerance is reached in a second round
_MOST_CUTS = 400

Verdict = bool | Overrun  # False: refused, and no limit was named


def _falling(start: int, stop: int, ratio: float) -> Iterator[int]:
    """If one of these is refused, the one before it is within the ratio of the need."""
    while (start := min(math.ceil(start / ratio), start) - 1) > stop:
        yield start


class _Bracket:
    """The need is above `refused`, and at most `accepted`."""

    def __init__(self, limit: Limit, tolerance: float, landmark: int) -> None:
        self.limit = limit
        self.tolerance = tolerance
        self.refused, self.accepted = limit.floor - 1, limit.ceiling
        self.told = -1  # what a message said is needed
        # A need is never reported on the wrong side of the stock value or of the landmark.
        ratio = 1 + max(tolerance, _COARSE)
        above = _falling(limit.ceiling, limit.stock, ratio)
        below = _falling(limit.stock, self.refused, ratio)
        self._grid = sorted({*above, limit.stock, landmark, *below})

    def cuts(self) -> list[int]:
        """The values that are worth trying, rising. A need may be of any magnitude."""
        if self.refused < self.told < self.accepted:
            return [self.told]
        if inside := [value for value in self._grid if self.refused < value < self.accepted]:
            return inside
        sparse = ((self.accepted + 1) / (self.refused + 2)) ** (1 / _MOST_CUTS)
        return sorted(_falling(self.accepted, self.refused, max(1 + self.tolerance, sparse)))

    def _likelihood(self, need: int) -> float:
        """Needs far above the stock value are rare, as are deep nesting and next to no work."""
        rare = max(min(1, self.limit.stock / max(need, 1)), 0.02)
        if self.limit.flag.endswith("depth"):
            return rare * (1 if need <= 40 else 0.4)
        return rare * (1 if need >= self.limit.stock / 4000 or need == self.limit.floor else 0.4)

    def cut(self, cuts: list[int], chance: float) -> int:
        """The one that is accepted with about that chance."""
        below = list(accumulate(map(self._likelihood, [*cuts, self.accepted])))
        wanted = chance * below[-1]
        index = min(bisect(below, wanted), len(cuts) - 1)
        return cuts[index - (index > 0 and wanted - below[index - 1] < below[index] - wanted)]

    def bits(self, cuts: list[int]) -> float:
        """What is still to be learned."""
        odds = [self._likelihood(need) for need in [*cuts, self.accepted]]
        return max(1, math.log2(sum(odds) / max(odds)))


def least_values(
    attempt: Callable[[Values], Verdict],
    limits: Iterable[Limit],
    tolerance: float,
    landmarks: Values | None = None,
) -> dict[Limit, int]:
    """The values were accepted together, and each is within the tolerance of one that was not."""
    brackets = [
        _Bracket(each, tolerance, (landmarks or {}).get(each, each.stock)) for each in limits
    ]
    alone = None  # after a failure that named no limit
    while cuts := {each: found for each in brackets if (found := each.cuts())}:
        tried = [alone] if alone and alone in cuts else list(cuts)
        success = _CHANCE_OF_SUCCESS[min(len(tried), len(_CHANCE_OF_SUCCESS)) - 1]
        bits = {each: each.bits(cuts[each]) for each in tried}
        values = {each.limit: each.accepted for each in brackets}
        for each in tried:
            values[each.limit] = each.cut(cuts[each], success ** (bits[each] / sum(bits.values())))

        verdict = attempt(values)
        if verdict is True:
            for each in tried:
                each.accepted = values[each.limit]
        elif verdict and (named := [each for each in tried if each.limit.flag == verdict.flag]):
            [blamed] = named
            blamed.told = min(verdict.at_least, blamed.accepted)
            blamed.refused = max(values[blamed.limit], blamed.told - 1)
        elif len(tried) == 1:
            tried[0].refused = values[tried[0].limit]
        else:
            alone = tried[0]
    return {each.limit: each.accepted for each in brackets}


def least_near(
    attempt: Callable[[Values], Verdict], guess: int, limit: Limit, tolerance: float
) -> int:
    """For one limit, in steps of the tolerance: a good guess takes two compilations."""
    value = guess
    if attempt({limit: value}) is True:
        for lower in _falling(guess, limit.floor - 1, 1 + tolerance):
            if attempt({limit: lower}) is not True:
                break
            value = lower
        return value
    while (value := math.floor((value + 1) * (1 + tolerance))) < limit.ceiling:
        if attempt({limit: value}) is True:
            return value
    return limit.ceiling
