"""Finds the least value of several limits at once.

A compilation that succeeds lowers the upper end of every limit, and one that fails names the limit
to blame. So each compilation lowers all of them, by as much as makes the outcomes equally likely.

Where evaluation takes most of the time, two hints save whole compilations. Both only change what is
tried next: the result rests on what the compiler accepted and refused.

- A low limit on work cuts a compilation short. Such cheap runs find what the start of the file
  needs of the other limits, and that is often all that it needs.
- The time after which a limit on work or turns is reached tells roughly how much more is needed.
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
_CUT_SHORT_AT = 256  # the stock limit on work is so many times that of a run which is cut short
_CHEAP = 0.2  # of a whole compilation's time
_TELLING = 0.05  # of the time of evaluation; less than that is noise
_REPEATS = (1.1, 2.7)  # how often a compiler evaluates what fails, with some room for noise

Verdict = bool | Overrun  # False: refused, and no limit was named
Attempt = Callable[[Values], Verdict]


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
        self.told = -1  # what a message, or the start of the file, said is needed
        self.refused_after = 0.0  # this share of the time of evaluation
        # A need is never reported on the wrong side of the stock value or of the landmark.
        ratio = 1 + max(tolerance, _COARSE)
        above = _falling(limit.ceiling, limit.stock, ratio)
        below = _falling(limit.stock, self.refused, ratio)
        self.grid = sorted({*above, limit.stock, landmark, *below})

    def cuts(self) -> list[int]:
        """The values that are worth trying, rising. A need may be of any magnitude."""
        if self.refused < self.told < self.accepted:
            return [self.told]
        if inside := [value for value in self.grid if self.refused < value < self.accepted]:
            return inside
        sparse = ((self.accepted + 1) / (self.refused + 2)) ** (1 / _MOST_CUTS)
        return sorted(_falling(self.accepted, self.refused, max(1 + self.tolerance, sparse)))

    def _usual_likelihood(self, need: int) -> float:
        """Needs far above the stock value are rare, as are deep nesting and next to no work."""
        rare = max(min(1, self.limit.stock / max(need, 1)), 0.02)
        if self.limit.is_a_depth:
            return rare * (1 if need <= 40 else 0.4)
        return rare * (1 if need >= self.limit.stock / 4000 or need == self.limit.floor else 0.4)

    def _likelihood(self, need: int) -> float:
        usual = self._usual_likelihood(need)
        if self.refused_after < _TELLING:
            return usual
        if self.limit.is_a_depth:  # which grows little after the start
            return usual * ((self.refused + 1) / (need + 1)) ** 4
        least, most = (times * self.refused / self.refused_after for times in _REPEATS)
        return usual if least <= need <= most else 0.03 * usual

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

    def refuse(self, value: int, overrun: Overrun, overhead: float) -> None:
        self.told = min(overrun.at_least, self.accepted)
        self.refused = max(value, self.told - 1)
        self.refused_after = (overrun.cost - overhead) / (1 - overhead) if overhead < 0.8 else 0


def _narrow(brackets: list[_Bracket], attempt: Attempt, overhead: float) -> None:
    """`overhead` is the share of a compilation's time that passes before evaluation starts."""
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
            blamed.refuse(values[blamed.limit], verdict, overhead)
        elif len(tried) == 1:
            tried[0].refused = values[tried[0].limit]
        else:
            alone = tried[0]


def _search_the_start(others: list[_Bracket], attempt: Attempt, little_work: Values) -> None:
    """What is refused there stays refused. What is not is only a hint."""

    def cut_short(values: Values) -> Verdict:
        verdict = attempt({**little_work, **values})
        is_blamed = isinstance(verdict, Overrun) and any(
            verdict.flag == each.flag for each in values
        )
        return verdict if is_blamed else True

    _narrow(others, cut_short, overhead=1)
    for each in others:
        each.told, each.accepted = each.accepted, each.limit.ceiling


def least_values(
    attempt: Attempt, limits: Iterable[Limit], tolerance: float, landmarks: Values | None = None
) -> dict[Limit, int]:
    """The values were accepted together, and each is within the tolerance of one that was not.
    The first limit is the one on work."""
    work, *others = brackets = [
        _Bracket(each, tolerance, (landmarks or {}).get(each, each.stock)) for each in limits
    ]
    little = max(value for value in work.grid if value <= work.limit.stock / _CUT_SHORT_AT)
    verdict = attempt({each.limit: each.accepted for each in brackets} | {work.limit: little})
    if verdict is True:
        work.accepted = little
    else:
        work.refused = little
    overhead = verdict.cost if isinstance(verdict, Overrun) else 1
    if overhead < _CHEAP:
        _search_the_start(others, attempt, {work.limit: little})
    _narrow(brackets, attempt, overhead)
    return {each.limit: each.accepted for each in brackets}


def least_near(attempt: Attempt, guess: int, limit: Limit, tolerance: float) -> int:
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
