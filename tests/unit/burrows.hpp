// Day 23's inputs, for the tests.
#pragma once

#include <aoc21/day23/generate.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace aoc21::testing {

using burrow_writer = detail::generator<day23>;

/// Rooms that are given row by row, four letters each, below a hallway.
inline std::string drawing(std::string_view letters, std::string_view hall = "...........") {
    detail::burrow::board drawn = burrow_writer::stacked(letters);
    hall.copy(drawn.cells[0], hall.size());
    return burrow_writer::spelled(drawn);
}

/// Swaps random cells of the goal, which also leaves gaps in the rooms.
inline std::string scrambled(detail::random_source& random, int depth, int swaps) {
    using namespace detail::burrow;
    std::string letters;
    for (int row = 0; row < depth; ++row) {
        letters += "ABCD";
    }
    board now = burrow_writer::stacked(letters);
    const auto in_a_room = [&] {
        const int room = static_cast<int>(random.below(kinds));
        return spot{door_of(room), static_cast<int>(random.between(1, depth))};
    };
    while (swaps-- > 0) {
        const spot first = in_a_room();
        const spot second = random.one_in(3) ? spot{stop_x[random.below(stops)], 0} : in_a_room();
        std::swap(cell_at(now, first), cell_at(now, second));
    }
    return burrow_writer::spelled(now);
}

} // namespace aoc21::testing
