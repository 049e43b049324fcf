#pragma once

#include <aoc21/day22/solver/cells.hpp>

#include <algorithm>

namespace aoc21::detail::reactor {

/// One axis of a cell, which intervals cover one after another. Their ends cut it into *gaps*.
template <storage S, size_t MostIntervals>
class axis_cover {
public:
    int64_t uncovered = 0;

    /// First comes the cell's own interval, then all others are announced, and then they may be
    /// covered.
    constexpr void begin(int64_t low, int64_t high) {
        uncovered = high - low;
        ends_.truncate(0);
        announce(low, high);
    }

    constexpr void announce(int64_t low, int64_t high) {
        ends_.push_back(low);
        ends_.push_back(high);
    }

    constexpr void sort_the_ends() {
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
    /// Each jump on the way takes in the next one, so a covered run is crossed in half as many the
    /// next time. This is *path halving*, as in a disjoint-set forest.
    constexpr size_t open_gap_from(size_t gap) {
        while (skip_[gap] != 0) {
            skip_[gap] += skip_[gap + skip_[gap]];
            gap += skip_[gap];
        }
        return gap;
    }

    static constexpr size_t most_ends = 2 * (MostIntervals + 1);

    list<S, int64_t, most_ends, most_ends> ends_;
    /// How many gaps from each on are known to be covered.
    list<S, uint32_t, most_ends, most_ends> skip_;
};

/// What slabs leave uncovered is a product of three sets, one on each axis. So a slab shows the
/// length that it is first to cover, times what is left of the other two axes. To carve 600
/// crossing plates would take a thousand times as long.
template <storage S>
class slab_sweep {
public:
    static constexpr bool suits(const cell& here) {
        return here.edged == 0 && here.count >= fewest_slabs && here.count <= most_slabs;
    }

    constexpr void measure(const cell& here, tally<S>& lit, work_meter& work) {
        for (int axis = 0; axis < axes; ++axis) {
            covers_[axis].begin(low_of(here.space, axis), high_of(here.space, axis));
        }
        for (size_t at = 0; at < here.count; ++at) {
            const auto [axis, low, high] = interval_of(here, at);
            covers_[axis].announce(low, high);
        }
        for (auto& each : covers_) {
            each.sort_the_ends();
        }
        for (size_t at = 0; at < here.count; ++at) {
            const auto [axis, low, high] = interval_of(here, at);
            const int128 showing = int128{covers_[axis].cover(low, high)} *
                                   covers_[(axis + 1) % axes].uncovered *
                                   covers_[(axis + 2) % axes].uncovered;
            if (const uint32_t index = here.members[at]; here.steps[index].on) {
                add_to(lit, index, static_cast<uint128>(showing));
            }
        }
        work.spend(here.count * per_slab);
    }

private:
    static constexpr size_t fewest_slabs = 5; // to carve fewer is quicker than to sort them
    /// They are all sorted in one call, which must fit a compiler's limits.
    static constexpr size_t most_slabs = S == storage::fixed ? 64 : 1'000'000;

    static constexpr uint64_t per_slab = 60;

    struct interval {
        int axis;
        int64_t low;
        int64_t high;
    };

    /// A member of the cell, on the one axis where it does not span it. For a member that covers
    /// the cell, any axis will do.
    static constexpr interval interval_of(const cell& here, size_t at) {
        const cuboid slab = common(here.steps[here.members[at]].cubes, here.space);
        const axis_set open = ends_inside(slab, here.space);
        const int axis = open == 0 ? 0 : lowest_one(open);
        return {axis, low_of(slab, axis), high_of(slab, axis)};
    }

    axis_cover<S, most_slabs> covers_[axes];
};

} // namespace aoc21::detail::reactor
