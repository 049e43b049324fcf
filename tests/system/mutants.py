"""Faults to plant in the solvers, each with an input on which it changes an answer."""

from typing import NamedTuple


class Mutant(NamedTuple):
    fault: str
    header: str
    original: str
    replacement: str
    text: str

    @property
    def day(self):
        return int(self.header[3:5])


def burrow(*rows, hall="..........."):
    return "\n".join(["#" * 13, f"#{hall}#", *("#" + "#".join(row) + "#" for row in rows), "#" * 9])


def monad(*blocks):
    block = (
        "inp w,mul x 0,add x z,mod x 26,div z {},add x {},eql x w,eql x 0,mul y 0,add y 25,"
        "mul y x,add y 1,mul z y,mul y 0,add y w,add y {},mul y x,add z y,"
    )
    return "".join(block.format(*each) for each in blocks).replace(",", "\n")


CUBOIDS = """on x=40..60,y=0..9,z=0..9
off x=42..44,y=2..4,z=2..4
on x=43..47,y=3..7,z=3..7
off x=46..55,y=6..12,z=1..8
"""
SLABS = "".join(
    f"{'on' if at % 3 else 'off'} x={x},y={y},z={z}\n"
    for at in range(1, 8)
    for x, y, z in [
        [f"{at // 2}..{at // 2 + 2}" if axis == at % 3 else "0..9" for axis in range(3)]
    ]
)
PAIRS = monad((1, 12, 4), (1, 11, 9), (26, -6, 3), (26, -7, 1))
FLOOR = "v>vvvv\nvvvv>>\n>v....\n>..>>>\n.>>vv>\n"
CROWDED = burrow("ABDC", "ADCB", "DBCA")

MUTANTS = [
    Mutant(
        "off by one in the roll count",
        "day21/solver.hpp",
        "rolls += 3;",
        "rolls += 3 + turn / 100;",
        "4 8",
    ),
    Mutant(
        "the lowest needs are skipped",
        "day21/solver.hpp",
        "need - space >= turn",
        "need - space > turn",
        "4 8",
    ),
    Mutant(
        "player 2 moves first",
        "day21/solver.hpp",
        "player == 0 ? turn - 1 : turn",
        "player == 1 ? turn - 1 : turn",
        "4 8",
    ),
    Mutant(
        "weights swapped",
        "day21/solver.hpp",
        "3 * via[from + 4] + 6 * via[from + 5]",
        "6 * via[from + 4] + 3 * via[from + 5]",
        "4 8",
    ),
    Mutant("the goal is a point short", "day21/solver.hpp", "goal = 21", "goal = 20", "4 8"),
    Mutant(
        "the loser's universes", "day21/solver.hpp", "wins[0] > wins[1]", "wins[0] < wins[1]", "4 8"
    ),
    Mutant(
        "a straddling step is not clipped",
        "day22/solver.hpp",
        "part_ == 0 ? region",
        "part_ == 0 ? hull(region, reboot.steps[0].cubes)",
        CUBOIDS,
    ),
    Mutant(
        "a flipped sign",
        "day22/solver/carver.hpp",
        "volume(rest) - volume",
        "volume(rest) + volume",
        CUBOIDS,
    ),
    Mutant(
        "a blocker is skipped",
        "day22/solver/carver.hpp",
        "rest, second);",
        "rest, second + 1);",
        CUBOIDS,
    ),
    Mutant(
        "the first step wins", "day22/solver/cells.hpp", "(index - 1)", "(steps - index)", CUBOIDS
    ),
    Mutant(
        "unsound pruning: a slab covers all",
        "day22/solver/cells.hpp",
        "is_covered = ends == 0;",
        "is_covered = true;",
        SLABS,
    ),
    Mutant(
        "a covered gap counts again",
        "day22/solver/slabs.hpp",
        "return before - uncovered;",
        "return high - low + 0 * before;",
        SLABS,
    ),
    Mutant(
        "a cube too many in every volume",
        "day22/solver/geometry.hpp",
        "return static_cast<uint128>(",
        "return 1 + static_cast<uint128>(",
        "on x=100..109,y=100..109,z=100..109",
    ),
    Mutant(
        "passing through another amphipod",
        "day23/solver/rules.hpp",
        "(geometry.reach[room][occupied] & geometry.reach[kind][occupied]) != 0",
        "occupied < 128",
        burrow("CBAD"),
    ),
    Mutant(
        "a pocket's far end is free",
        "day23/solver/rules.hpp",
        "cost += 2 * energy[hall.kind_at(outer)];",
        "",
        CROWDED,
    ),
    Mutant(
        "off by one in the steps down",
        "day23/solver/rules.hpp",
        "add_walk(room, y);",
        "add_walk(room, y - 1);",
        burrow("BACD"),
    ),
    Mutant(
        "unsound pruning: a full stretch",
        "day23/solver/space_test.hpp",
        "<= geometry.space",
        "< geometry.space",
        CROWDED,
    ),
    Mutant(
        "unsound pruning: no stop in the middle",
        "day23/solver.hpp",
        "in_the_way : all_stops",
        "in_the_way : all_stops ^ 4U",
        CROWDED,
    ),
    Mutant(
        "gives up too soon",
        "day23/solver.hpp",
        "if (!queue_.empty())",
        "if (!queue_.empty() && queue_.cost() == 0)",
        CROWDED,
    ),
    Mutant(
        "a flipped sign",
        "day24/solver.hpp",
        "addend + here.offset",
        "addend - here.offset - 12",
        PAIRS,
    ),
    Mutant("digits stop at 8", "day24/solver.hpp", "(equations, 9)", "(equations, 8)", PAIRS),
    Mutant(
        "a push that can match is trusted",
        "day24/solver/monad.hpp",
        "offset > 9",
        "offset > 0",
        monad((1, 9, 4), (26, 1, 3)),
    ),
    Mutant(
        "division rounds down",
        "day24/solver/range.hpp",
        "left.low / right.low",
        "(left.low - right.low + 1) / right.low",
        "inp z\nadd z -7\ndiv z 2",
    ),
    Mutant(
        "unsound pruning: one outcome of eql",
        "day24/solver/lookahead.hpp",
        "result <= 1",
        "result <= 0",
        "inp x\ninp z\neql z x\neql z 0",
    ),
    Mutant(
        "unsound pruning: all states look alike",
        "day24/solver/dead_ends.hpp",
        "live |= target | source;",
        "live |= target | (source & 0U);",
        "inp x\ninp z\nadd z x\nadd z -5",
    ),
    Mutant(
        "the still step is not counted",
        "day25/solver.hpp",
        "solution.last_move + 1",
        "solution.last_move",
        FLOOR,
    ),
    Mutant(
        "a missed wrap to the east",
        "day25/solver/herds.hpp",
        "(after.east & first_cells)",
        "(first_cells & ~after.south)",
        FLOOR,
    ),
    Mutant(
        "a missed wrap to the south",
        "day25/solver/herds.hpp",
        "Lanes::at(own[0].free, 0)",
        "word{0}",
        FLOOR,
    ),
    Mutant(
        "panels fall asleep too soon",
        "day25/solver/herds.hpp",
        "panels_[(x + panel_count_ - 1) % panel_count_].has_just_moved ||",
        "",
        ">" + "." * 250 + "v",
    ),
    Mutant(
        "a cycle is seen in one herd alone",
        "day25/solver/herds.hpp",
        " | (now.south ^ other.south)",
        "",
        "v.\n" + "..\n" * 20 + ">>",
    ),
    Mutant(
        "a full row is no ring",
        "day25/solver/census.hpp",
        "|| has_a_full_row",
        "",
        "v.\n..\n..\n>>",
    ),
    Mutant(
        "the count is one too many throughout",
        "day25/solver.hpp",
        "solution.last_move + 1",
        "++solution.last_move + 1",
        FLOOR,
    ),
]
