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

#include <aoc21/day25/checks/head_count.hpp>

namespace aoc21::detail::seafloor::checks {

template <storage S>
class no_ring {
public:
    /// Passes if the floor is not empty, and no ring can ever form on it.
    constexpr progress advance(const grid<S>& start, work_meter& work) {
        const auto row_is_not_full = [&](size_t y) {
            easts_ += heads_.easts_in_row[y];
            return progress::verdict(heads_.easts_in_row[y] < start.width);
        };
        const auto column_is_not_full = [&](size_t x) {
            souths_ += heads_.souths_in_column[x];
            return progress::verdict(heads_.souths_in_column[x] < start.height);
        };
        return work.in_order(
            mark_, [&] { return heads_.take(start, work); },
            [&] { return work.for_each(mark_, start.height, per_line, row_is_not_full); },
            [&] { return work.for_each(mark_, start.width, per_line, column_is_not_full); },
            [&] { return progress::verdict(easts_ < start.width || souths_ < start.height); },
            [&] { return progress::verdict(easts_ + souths_ != 0); });
    }

private:
    static constexpr uint64_t per_line = 2;

    bookmark mark_;
    head_count<S> heads_;
    size_t easts_ = 0;
    size_t souths_ = 0;
};

} // namespace aoc21::detail::seafloor::checks
