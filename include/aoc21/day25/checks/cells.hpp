// How the checks read a floor. x counts columns to the east, and y rows to the south.
//
// A `grid` keeps each row as `across` strips of 64 cells. A strip has two integers, `east` and
// `south`, whose bit n is set if its cell n holds one of that herd.
#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/day25/puzzle.hpp>

namespace aoc21::detail::seafloor::checks {

using row_of_cells = const strip*;

template <storage S>
constexpr row_of_cells row_at(const grid<S>& floor, size_t y) {
    return floor.strips.begin() + y * floor.across;
}

/// Calls `visit(x)` for each cell of row y that holds a 'v'.
template <storage S>
constexpr void for_each_south(const grid<S>& floor, size_t y, const auto& visit) {
    for (size_t index = 0; index < floor.across; ++index) {
        // `rest &= rest - 1` clears the lowest bit that is set.
        for (uint64_t rest = row_at(floor, y)[index].south; rest != 0; rest &= rest - 1) {
            visit(64 * index + static_cast<size_t>(lowest_one(rest)));
        }
    }
}

template <storage S>
constexpr size_t count_easts(const grid<S>& floor, size_t y) {
    size_t count = 0;
    for (size_t index = 0; index < floor.across; ++index) {
        count += static_cast<size_t>(count_ones(row_at(floor, y)[index].east));
    }
    return count;
}

} // namespace aoc21::detail::seafloor::checks
