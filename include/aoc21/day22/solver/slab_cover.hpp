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
        uncovered_ = high - low;
        std::sort(ends_.begin(), ends_.end());
        skip_.assign_zeros(ends_.size());
    }

    [[nodiscard]] constexpr int64_t uncovered() const { return uncovered_; }

    /// Returns the length that was not covered before.
    constexpr int64_t cover(int64_t low, int64_t high) {
        const int64_t before = uncovered_;
        const auto first = std::lower_bound(ends_.begin(), ends_.end(), low) - ends_.begin();
        for (size_t gap = open_gap_from(static_cast<size_t>(first)); ends_[gap] < high;
             gap = open_gap_from(gap)) {
            uncovered_ -= ends_[gap + 1] - ends_[gap];
            skip_[gap] = 1;
        }
        return before - uncovered_;
    }

private:
    constexpr size_t open_gap_from(size_t gap) {
        while (skip_[gap] != 0) {
            skip_[gap] += skip_[gap + skip_[gap]];
            gap += skip_[gap];
        }
        return gap;
    }

    template <class T>
    using per_end = list<S, T, 2 * most_slabs + 2, 2 * most_slabs + 2>;

    per_end<int64_t> ends_;
    per_end<uint32_t> skip_; // how many gaps from this one on are known to be covered
    size_t announced_ = 0;
    int64_t uncovered_ = 0;
};

} // namespace aoc21::detail::reactor
