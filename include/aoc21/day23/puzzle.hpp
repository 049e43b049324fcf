#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::burrow {

inline constexpr int kinds = 4; // and rooms: kind k belongs in room k, whose door is at 2k + 2
inline constexpr int hall_length = 11;
inline constexpr int deepest = 16;
inline constexpr char vacant = '.';

/// Row 0 is the hallway, and the rooms go down from row 1.
struct spot {
    int x;
    int y;

    friend constexpr bool operator==(const spot&, const spot&) = default;
};

struct board {
    int depth;
    char cells[deepest + 1][hall_length]; // by y and x: 'A' to 'D' or `vacant`; 0 in a wall
};

/// The board as drawn, and one for each part.
struct puzzle {
    board drawn;
    board boards[2];
    int parts;
};

struct move {
    spot from;
    spot to;
};

using plan = fixed_list<move, size_t{2} * kinds * deepest>;

struct solution {
    answer answers[2]{};
    plan plans[2];
};

} // namespace aoc21::detail::burrow
