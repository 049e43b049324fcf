#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day22/cut_finder.hpp>

namespace aoc21::detail::reactor {

/// A stack of step indices: each open cell's, latest step first, above those of its parent.
template <storage S>
using member_stack = list<S, uint32_t, 200'000, 100'000'000>;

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
    /// Those of them that are no slabs.
    cut_finder edged;

    constexpr void start(const cell& next) {
        space_ = exposed_ = next.space;
        cursor_ = next.first;
        end_ = last_on_ = next.last;
        edged.clear();
    }

    /// Pushes a batch of them. True when all are pushed.
    constexpr bool advance(const step* steps, member_stack<S>& members, work_meter& work) {
        const size_t stop = end_ - cursor_ < batch ? end_ : cursor_ + batch;
        const size_t before = members.size();
        bool covered = false;
        size_t at = cursor_;
        for (; at < stop && !covered; ++at) {
            const uint32_t index = members[at];
            if (const step& member = steps[index]; member.cubes.overlaps<S>(exposed_)) {
                members.push_back(index);
                last_on_ = member.on ? members.size() : last_on_;
                const axis_set open = member.cubes.ends_inside(exposed_);
                covered = open == 0;
                if (!is_slab(open) || !is_slab(member.cubes.ends_inside(space_))) {
                    edged.offer(index);
                }
                if (is_slab(open) && !covered) {
                    hide_behind(member.cubes, __builtin_ctz(open));
                }
            }
        }
        work.spend(2 * (at - cursor_) + 3 * (members.size() - before) + 3);
        cursor_ = at;
        if (!covered && at < end_) {
            return false;
        }
        members.truncate(last_on_); // an `off` step with no `on` step under it changes nothing
        return true;
    }

private:
    static constexpr size_t batch = 1000;

    static constexpr bool is_slab(axis_set open) { return (open & (open - 1)) == 0; }

    /// A slab that takes one whole side off the exposed part hides all that lies there.
    constexpr void hide_behind(const cuboid& slab, int axis) {
        if (slab.low[axis] <= exposed_.low[axis]) {
            exposed_.low[axis] = slab.high[axis];
        } else if (slab.high[axis] >= exposed_.high[axis]) {
            exposed_.high[axis] = slab.low[axis];
        }
    }

    cuboid space_{};
    cuboid exposed_{}; // holds all of the cell that its steps so far leave uncovered
    size_t cursor_ = 0;
    size_t end_ = 0;
    size_t last_on_ = 0; // the end of the cell's steps, less the trailing `off` ones
};

} // namespace aoc21::detail::reactor
