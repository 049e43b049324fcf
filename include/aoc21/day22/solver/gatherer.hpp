#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day22/solver/geometry.hpp>

namespace aoc21::detail::reactor {

struct cell {
    cuboid space;
    size_t first; // where its parent's steps lie in the stack
    size_t last;
    int axis; // the one to cut next
};

/// Picks from a cell's parent the steps that may show in the cell.
template <storage S>
class gatherer {
public:
    /// Indices of steps: each open cell's, latest step first, above those of its parent.
    list<S, uint32_t, 200'000, 100'000'000> stack;
    /// How many of those just picked are no slabs.
    size_t edged = 0;

    constexpr progress gather(const cell& next, const step* steps, work_meter& work) {
        const auto begin = [&] {
            stack.truncate(last_on_ = next.last);
            exposed_ = next.space;
            cursor_ = next.first;
            edged = 0;
        };
        const auto any_is_left = [&] { return cursor_ < next.last; };
        const auto try_next = [&] { work.spend(offer(steps, next) ? per_pick : per_miss); };
        return work.in_order(
            mark_, begin, [&] { return work.as_long_as(mark_, any_is_left, try_next); },
            [&] { stack.truncate(last_on_); }); // an `off` over no `on` step changes nothing
    }

private:
    static constexpr uint64_t per_miss = price<S>(3, 4);
    static constexpr uint64_t per_pick = price<S>(7, 12);

    constexpr bool offer(const step* steps, const cell& next) {
        const uint32_t index = stack.at(cursor_++);
        const auto& [cubes, on] = steps[index];
        if (!overlap<S>(cubes, exposed_)) {
            return false;
        }
        stack.push_back(index);
        last_on_ = on ? stack.size() : last_on_;
        const axis_set open = ends_inside(cubes, exposed_);
        edged += is_slab(open) && is_slab(ends_inside(cubes, next.space)) ? 0U : 1U;
        if (open == 0) {
            cursor_ = next.last;
        } else if (is_slab(open)) {
            // One that takes a whole side off the exposed part hides all that lies there.
            if (const int axis = lowest_one(open); cubes.low[axis] <= exposed_.low[axis]) {
                exposed_.low[axis] = cubes.high[axis];
            } else if (cubes.high[axis] >= exposed_.high[axis]) {
                exposed_.high[axis] = cubes.low[axis];
            }
        }
        return true;
    }

    bookmark mark_;
    cuboid exposed_{}; // holds all of the cell that its steps so far leave uncovered
    size_t cursor_ = 0;
    size_t last_on_ = 0; // the end of the cell's steps, less the trailing `off` ones
};

} // namespace aoc21::detail::reactor
