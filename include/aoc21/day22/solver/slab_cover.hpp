#pragma once

#include <aoc21/core/list.hpp>

#include <algorithm>

namespace aoc21::detail::reactor {

/// One axis of a cell, which intervals cover one after another.
template <storage S>
class slab_cover {
public:
    /// Sorting cannot pause, so a compiler takes few slabs at once.
    static constexpr size_t most_slabs = S == storage::fixed ? 64 : 1'000'000;

    int64_t uncovered = 0;

    /// Every interval is announced, then `prepare` is given the cell's own, and then they may be
    /// covered.
    constexpr void announce(int64_t low, int64_t high) {
        ends_.truncate(announced_);
        ends_.push_back(low);
        ends_.push_back(high);
        announced_ += 2;
    }

    constexpr void prepare(int64_t low, int64_t high) {
        announce(low, high);
        announced_ = 0;
        uncovered = high - low;
        std::sort(ends_.begin(), ends_.end());
        skip_.assign_zeros(ends_.size());
    }

    /// Returns the length that was not covered before.
    constexpr int64_t cover(int64_t low, int64_t high) {
        const int64_t before = uncovered;
        const auto first = std::lower_bound(ends_.begin(), ends_.end(), low) - ends_.begin();
        for (size_t gap = open_gap_from(static_cast<size_t>(first)); ends_[gap] < high;
             gap = open_gap_from(gap)) {
            uncovered -= ends_[gap + 1] - ends_[gap];
            skip_[gap] = 1;
        }
        return before - uncovered;
    }

private:
    constexpr size_t open_gap_from(size_t gap) {
        while (skip_[gap] != 0) {
            skip_[gap] += skip_[gap + skip_[gap]];
            gap += skip_[gap];
        }
        return gap;
    }

    list<S, int64_t, 2 * most_slabs + 2, 2 * most_slabs + 2> ends_;
    /// How many gaps from each on are known to be covered.
    list<S, uint32_t, 2 * most_slabs + 2, 2 * most_slabs + 2> skip_;
    size_t announced_ = 0;
};

} // namespace aoc21::detail::reactor
