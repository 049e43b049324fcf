#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day25/puzzle.hpp>

namespace aoc21::detail::seafloor {

/// In a jam each sea cucumber waits for the next, so some of them form a ring round the floor: a
/// full row of '>', a full column of 'v', or a ring of both herds. That one wraps round both ways,
/// so it takes a *lap* of each: `width` of '>' and `height` of 'v'. No step changes these counts.
template <storage S>
constexpr bool may_settle(const grid<S>& floor, work_meter& work) {
    constexpr uint64_t per_strip = 3;

    size_t easts = 0;
    size_t souths = 0;
    uint64_t broken_columns[longest_side / strip::length]{}; // those with a cell that is no 'v'
    bool has_a_full_row = false;
    for (size_t y = 0; y < floor.height; ++y) {
        const size_t in_earlier_rows = easts;
        for (size_t x = 0; x < floor.across; ++x) {
            const auto [east, south] = floor.strips.at(y * floor.across + x);
            easts += static_cast<size_t>(count_ones(east));
            souths += static_cast<size_t>(count_ones(south));
            broken_columns[x] |= ~south;
        }
        has_a_full_row = has_a_full_row || easts - in_earlier_rows == floor.width;
    }
    bool has_a_full_column = false;
    for (size_t x = 0; x < floor.across; ++x) {
        has_a_full_column = has_a_full_column || ~broken_columns[x] != 0;
    }
    work.spend(floor.strips.size() * per_strip);

    const bool is_empty = easts + souths == 0;
    const bool has_a_lap_of_each = easts >= floor.width && souths >= floor.height;
    return is_empty || has_a_full_row || has_a_full_column || has_a_lap_of_each;
}

} // namespace aoc21::detail::seafloor
