#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day25/checks/cells.hpp>

namespace aoc21::detail::seafloor::checks {

/// What no step changes: a '>' never leaves its row, and a 'v' never leaves its column.
template <storage S>
class head_count {
public:
    list<S, size_t, longest_side, longest_side> easts_in_row;
    list<S, size_t, longest_side, longest_side> souths_in_column;

    constexpr progress take(const grid<S>& floor, work_meter& work) {
        // Whole strips, in case a solver's floor has a stray bit past the end of a row.
        const auto begin = [&] { souths_in_column.assign_zeros(floor.across * 64); };
        const auto count_row = [&](size_t y) {
            easts_in_row.push_back(count_easts(floor, y));
            for_each_member(floor, y, 'v', [&](size_t x) { ++souths_in_column[x]; });
        };
        return work.in_order(mark_, begin, [&] {
            return work.for_each(mark_, floor.height, floor.width * per_cell, count_row);
        });
    }

private:
    static constexpr uint64_t per_cell = 1;

    bookmark mark_;
};

} // namespace aoc21::detail::seafloor::checks
