// The parser hands over the board as it was `drawn`, how many `parts` the puzzle has, and `boards`
// with one for each. All checks start from those, so moves_replayed.hpp checks that they follow
// from the drawing.
#pragma once

#include <aoc21/day23/puzzle.hpp>

namespace aoc21::detail::burrow::checks {

/// Part 2 has the rows DCBA and DBAC inserted below the first row of the rooms.
constexpr board unfolded(const board& shallow) {
    board deeper = shallow;
    deeper.depth = 4;
    for (int room = 0; room < 4; ++room) {
        const int x = 2 + 2 * room;
        deeper.cells[2][x] = "DCBA"[room];
        deeper.cells[3][x] = "DBAC"[room];
        deeper.cells[4][x] = shallow.cells[2][x];
    }
    return deeper;
}

constexpr bool are_alike(const board& one, const board& other) {
    for (int y = 0; y <= one.depth; ++y) {
        for (int x = 0; x <= 10; ++x) {
            if (one.cells[y][x] != other.cells[y][x]) {
                return false;
            }
        }
    }
    return one.depth == other.depth;
}

/// The top and the bottom row of the rooms.
constexpr board folded(const board& drawn) {
    board shallow = drawn;
    shallow.depth = 2;
    for (int x = 0; x <= 10; ++x) {
        shallow.cells[2][x] = drawn.cells[drawn.depth][x];
    }
    return shallow;
}

constexpr bool has_an_empty_hallway(const board& drawn) {
    for (int x = 0; x <= 10; ++x) {
        if (drawn.cells[0][x] != vacant) {
            return false;
        }
    }
    return true;
}

/// The puzzle's usual board has two parts, whether it is drawn folded or unfolded. Any other is
/// played as drawn, and has one.
constexpr bool has_the_right_boards(const puzzle& burrows) {
    const board& drawn = burrows.drawn;
    const board part1 = folded(drawn);
    const board part2 = unfolded(part1);
    if (has_an_empty_hallway(drawn) && (are_alike(drawn, part1) || are_alike(drawn, part2))) {
        return burrows.parts == 2 && are_alike(burrows.boards[0], part1) &&
               are_alike(burrows.boards[1], part2);
    }
    return burrows.parts == 1 && are_alike(burrows.boards[0], drawn);
}

} // namespace aoc21::detail::burrow::checks
