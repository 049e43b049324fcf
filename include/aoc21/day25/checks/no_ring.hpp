// Shows, without a single step, that some herds never settle.
//
// On a floor where nothing moves, every sea cucumber faces a cell that is occupied. Unless the
// floor is empty, go from one to the one that it faces, and on: the path must come back to itself,
// in a *ring*. It only ever goes east and south, so it goes right round the floor. If it goes
// - only east, it is a full row of '>';
// - only south, it is a full column of 'v';
// - both ways, it has at least as many '>' as the floor is wide, and as many 'v' as it is high.
// No step changes how many '>' a row has, or how many 'v' a column has.
//
// Lemma (the ring): so if the first floor is not empty, and has too few for each of the three, no
// later floor is still.
#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day25/checks/cells.hpp>

namespace aoc21::detail::seafloor::checks {

template <storage S>
class no_ring {
public:
    /// Passes if the floor is not empty, and no ring can ever form on it. A step counts a row.
    constexpr verdict step(const grid<S>& start, work_meter& work) {
        if (rows_counted_ == 0) {
            souths_in_column_.assign_zeros(start.width);
        }
        if (rows_counted_ < start.height) {
            count_row(start, rows_counted_++);
            work.spend(start.width * per_cell);
            return verdict::open();
        }
        const bool is_empty = easts_ + souths_ == 0;
        const bool has_a_lap_of_each = easts_ >= start.width && souths_ >= start.height;
        return verdict::of(!is_empty && !has_a_full_line_ && !has_a_lap_of_each);
    }

private:
    static constexpr uint64_t per_cell = 1;

    constexpr void count_row(const grid<S>& start, size_t y) {
        const size_t easts_in_row = count_easts(start, y);
        easts_ += easts_in_row;
        has_a_full_line_ = has_a_full_line_ || easts_in_row == start.width;
        for_each_south(start, y, [&](size_t x) {
            ++souths_;
            ++souths_in_column_[x];
            has_a_full_line_ = has_a_full_line_ || souths_in_column_[x] == start.height;
        });
    }

    size_t rows_counted_ = 0;
    size_t easts_ = 0;
    size_t souths_ = 0;
    list<S, size_t, longest_side, longest_side> souths_in_column_;
    bool has_a_full_line_ = false; // a row of '>' or a column of 'v'
};

} // namespace aoc21::detail::seafloor::checks
