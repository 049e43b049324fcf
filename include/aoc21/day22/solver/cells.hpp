#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day22/solver/geometry.hpp>

namespace aoc21::detail::reactor {

/// A part of space, with the steps that may show in it. It lasts until the next is opened.
struct cell {
    cuboid space;
    const reboot_step* steps; // all of the puzzle's
    const uint32_t* members;  // the indices of its own, the latest first
    size_t count;
    size_t edged; // how many of them are no slabs of this cell
    int axis;     // the one whose turn it is to be cut
};

template <storage S>
constexpr void add_to(tally<S>& lit, size_t step, uint128 cubes) {
    lit.total += cubes;
    lit.by_step[step] += cubes;
}

/// The cells that have yet to be visited, depth first.
template <storage S>
class cell_stack {
public:
    [[nodiscard]] constexpr bool empty() const { return waiting_.empty(); }

    constexpr void begin_with(const cuboid& space, size_t steps) {
        members_.truncate(0);
        for (size_t index = steps; index != 0; --index) {
            members_.push_back(static_cast<uint32_t>(index - 1));
        }
        waiting_.push_back({space, 0, steps, 0});
    }

    /// Whether the next cell can be opened and cut, however many steps it keeps.
    [[nodiscard]] constexpr bool has_room() const {
        const unopened& next = waiting_.back();
        return next.end + (next.end - next.first) <= members_.capacity && waiting_.room() != 0;
    }

    /// Picks from the steps of the cell's parent those that may show in the cell.
    constexpr cell open_the_next(const reboot_step* steps, work_meter& work) {
        const auto [space, first, end, axis] = waiting_.pop_back();
        members_.truncate(end);
        cuboid exposed = space; // holds all of the cell that the steps so far leave uncovered
        size_t edged = 0;
        cell found{space, steps, nullptr, 0, 0, axis};
        size_t at = first;
        for (bool is_covered = false; at < end && !is_covered; ++at) {
            const uint32_t index = members_.at(at);
            const auto& [cubes, on] = steps[index];
            if (!overlap<S>(cubes, exposed)) {
                continue;
            }
            members_.push_back(index);
            // What it spans of the exposed part hides earlier steps. What it spans of the whole
            // cell decides how the cell is measured.
            if (const axis_set ends = ends_inside(cubes, exposed); is_slab(ends)) {
                edged += is_slab(ends_inside(cubes, space)) ? 0U : 1U;
                is_covered = ends == 0;
                if (!is_covered) {
                    take_a_side_off(exposed, cubes, lowest_one(ends));
                }
            } else {
                ++edged;
            }
            // The cell ends with its earliest `on` step: an `off` before it changes nothing.
            if (on) {
                found.count = members_.size() - end;
                found.edged = edged;
            }
        }
        work.spend(per_cell + (at - first) * per_look + (members_.size() - end) * per_pick);
        members_.truncate(end + found.count);
        found.members = members_.begin() + end;
        return found;
    }

    /// For the cell that was opened last.
    constexpr void cut_in_two(const cell& whole) {
        const auto [axis, at] = where_to_cut(whole);
        const size_t end = members_.size();
        unopened lower{whole.space, end - whole.count, end, (axis + 1) % axes};
        unopened upper = lower;
        high_of(lower.space, axis) = low_of(upper.space, axis) = at;
        waiting_.push_back(lower);
        waiting_.push_back(upper);
    }

private:
    static constexpr uint64_t per_cell = price<S>(80, 100);
    static constexpr uint64_t per_look = price<S>(3, 4);
    static constexpr uint64_t per_pick = price<S>(4, 8);

    /// Its parent's steps are in `members_`, from `first` up to `end`.
    struct unopened {
        cuboid space;
        size_t first;
        size_t end;
        int axis;
    };

    struct plane {
        int axis;
        int64_t at;
    };

    /// A slab that lies against one side of the exposed part hides all that is there. Many large
    /// cuboids would take five times as long without this.
    static constexpr void take_a_side_off(cuboid& exposed, const cuboid& slab, int axis) {
        if (low_of(slab, axis) <= low_of(exposed, axis)) {
            low_of(exposed, axis) = high_of(slab, axis);
        } else if (high_of(slab, axis) >= high_of(exposed, axis)) {
            high_of(exposed, axis) = low_of(slab, axis);
        }
    }

    /// At the mean of the faces that a sample of the steps has inside the cell. It has some, since
    /// only the last member can cover the cell.
    static constexpr plane where_to_cut(const cell& whole) {
        constexpr size_t sample = 12;
        // Slabs need no cut. So unless they are the many, the other steps all but decide.
        constexpr int64_t decisive = 16;
        const int64_t edged_weight = 2 * whole.edged < whole.count ? 1 : decisive;
        int64_t faces[axes]{};
        int64_t sums[axes]{};
        for (size_t pick = 0; pick < sample; ++pick) {
            const size_t middle_of_its_share = (2 * pick + 1) * whole.count / (2 * sample);
            const cuboid& cubes = whole.steps[whole.members[middle_of_its_share]].cubes;
            const int64_t weight = is_slab(ends_inside(cubes, whole.space)) ? 1 : edged_weight;
            for (int side = 0; side < 2 * axes; ++side) {
                const int axis = side / 2;
                const int64_t face = side % 2 == 0 ? low_of(cubes, axis) : high_of(cubes, axis);
                if (face > low_of(whole.space, axis) && face < high_of(whole.space, axis)) {
                    faces[axis] += weight;
                    sums[axis] += weight * face;
                }
            }
        }
        // The axes take turns. But most steps span one that has under a quarter of the faces, and
        // a cut there would only copy them.
        const int64_t quarter = (faces[0] + faces[1] + faces[2] + 3) / 4;
        int axis = whole.axis;
        while (faces[axis] < quarter) {
            axis = (axis + 1) % axes;
        }
        return {axis, sums[axis] / faces[axis]};
    }

    list<S, unopened, 1'000, 1'000'000> waiting_;
    /// Indices of steps: a run for each cell on the way to the open one, the latest step first.
    list<S, uint32_t, 200'000, 100'000'000> members_;
};

} // namespace aoc21::detail::reactor
