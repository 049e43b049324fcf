#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

#include <string_view>

namespace aoc21::detail::burrow {

inline constexpr int kinds = 4; // and rooms: kind k belongs in room k
inline constexpr int hall_length = 11;
inline constexpr int deepest = 16;
inline constexpr char vacant = '.';

inline constexpr uint32_t energy[kinds] = {1, 10, 100, 1000};

constexpr int door_of(int room) {
    return 2 * room + 2;
}

constexpr bool is_door(int x) {
    return x % 2 == 0 && x >= door_of(0) && x <= door_of(kinds - 1);
}

/// Row 0 is the hallway, and the rooms go down from row 1.
struct spot {
    int x;
    int y;

    friend constexpr bool operator==(const spot&, const spot&) = default;
};

struct board {
    int depth;
    char cells[deepest + 1][hall_length]; // 'A' to 'D' or `vacant`; 0 in a wall

    /// An empty hallway above rooms that are given row by row, four letters each.
    static constexpr board stacked(std::string_view letters) {
        board full{static_cast<int>(letters.size()) / kinds, {}};
        for (char& cell : full.cells[0]) {
            cell = vacant;
        }
        for (int index = 0; const char letter : letters) {
            full[{door_of(index % kinds), index / kinds + 1}] = letter;
            ++index;
        }
        return full;
    }

    [[nodiscard]] constexpr char& operator[](spot at) { return cells[at.y][at.x]; }
    [[nodiscard]] constexpr char operator[](spot at) const { return cells[at.y][at.x]; }
};

/// One board for each part.
struct puzzle {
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
