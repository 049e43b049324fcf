"""Faults that could fool a solver and its check together, each with an input that shows it."""

from typing import NamedTuple

from mutants import CROWDED


class Edit(NamedTuple):
    header: str
    original: str
    replacement: str


class SharedFault(NamedTuple):
    fault: str
    edits: list
    day: int
    text: str
    stopped_by: str  # a pattern for the first error


FLOOR = ">>>v\nvv>.\nv>>v\n"
WIDE_CUBOID = "on x=-50..9999999999,y=-50..9999999999,z=-50..50"
ANY_CHECK_OF_DAY_25 = r"failed_check<.*day25|day 25: check"

# Each compiler's evaluator, and the processor, takes one of these forms of the lanes.
FAULTS_IN_THE_LANES = [
    SharedFault(
        "any lane is all lanes",
        [
            Edit(
                "day25/solver/lanes.hpp",
                "((words[Lane] != 0) || ...)",
                "((words[Lane] != 0) && ...)",
            ),
            Edit("day25/solver/lanes.hpp", "(words[Lane] | ...)", "(words[Lane] & ...)"),
            Edit(
                "day25/solver/lanes.hpp",
                "return all != 0;",
                "return at(all, 0) != 0 && at(all, 1) != 0;",
            ),
        ],
        25,
        FLOOR,
        ANY_CHECK_OF_DAY_25,
    ),
    SharedFault(
        "a window with its arguments swapped",
        [
            Edit("day25/solver/lanes.hpp", "shufflevector(low, high,", "shufflevector(high, low,"),
            Edit(
                "day25/solver/lanes.hpp",
                "low >> 64 * First | high <<",
                "high >> 64 * First | low <<",
            ),
        ],
        25,
        "v.\n" + "..\n" * 70 + ">>\n",
        ANY_CHECK_OF_DAY_25,
    ),
]

HALF_AN_ANSWER = Edit(
    "core/answer.hpp", "number_{number},", "number_{static_cast<uint64_t>(number)},"
)
ONE_TOO_MANY = Edit("core/answer.hpp", "number_{number},", "number_{number + 1},")
HALF_A_COUNT = Edit("core/bits.hpp", "popcountll(bits)", "popcount(static_cast<unsigned>(bits))")
LESS_SPACE = [
    Edit("day23/solver/space_test.hpp", "<= geometry.space", "< geometry.space"),
    Edit("day23/checks/space.hpp", "<= stretches.size", "< stretches.size"),
]

FAULTS_THAT_BREAK_A_LAW = [
    SharedFault(
        "< for <= in both space tests", LESS_SPACE, 23, CROWDED, "the lemma of space drops"
    ),
    SharedFault("count_ones of 32 bits", [HALF_A_COUNT], 25, "." * 40 + ">v", "laws of bits.hpp"),
    SharedFault(
        "an answer drops its high half", [HALF_AN_ANSWER], 22, WIDE_CUBOID, "laws of answer"
    ),
    SharedFault("an answer adds 1", [ONE_TOO_MANY], 21, "4 8", "laws of answer"),
    SharedFault(
        "a number is printed without its first digit",
        [Edit("core/message.hpp", "if (magnitude >= 10)", "if (magnitude > 10)")],
        21,
        "4 8",
        "laws of answer",
    ),
]

# Without the laws, the checks still see these: they never put their own total into an answer.
NO_LAWS = [
    Edit("core/laws/answer.hpp", "static_assert(", "static_assert(true || "),
    Edit("engine/audit.hpp", "static_assert(", "static_assert(true || "),
]
FAULTS_THAT_NEED_NO_LAW = [
    SharedFault(
        "an answer drops its high half",
        [HALF_AN_ANSWER, *NO_LAWS],
        22,
        WIDE_CUBOID,
        r"failed_check<.*day22|day 22: check",
    ),
    SharedFault(
        "an answer adds 1",
        [ONE_TOO_MANY, *NO_LAWS],
        21,
        "4 8",
        r"failed_check<.*day21|day 21: check",
    ),
]

# No compiler evaluates the growing list, so this one is stopped when the program runs.
A_LOST_ITEM = Edit("core/growing_list.hpp", "size_ += count;", "size_ += count - 1;")
