#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day22/solver/cut_finder.hpp>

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

    /// Pushes them on top of the parent's.
    constexpr progress gather(const cell& next, const step* steps, member_stack<S>& members,
                              work_meter& work) {
        const auto begin = [&] {
            exposed_ = next.space;
            last_on_ = next.last;
            covered_ = false;
            edged.clear();
        };
        const auto push_batch = [&](size_t turn) {
            const size_t first = next.first + turn * batch;
            const size_t before = members.size();
            const size_t seen = push(steps, members, next.space, first,
                                     next.last - first < batch ? next.last : first + batch);
            work.spend(seen * per_candidate + (members.size() - before) * per_member);
        };
        return work.in_order(
            mark_, begin,
            [&] {
                return work.for_each(mark_, (next.last - next.first + batch - 1) / batch, 1,
                                     push_batch);
            },
            [&] { members.truncate(last_on_); }); // an `off` over no `on` step changes nothing
    }

private:
    static constexpr size_t batch = 1000;
    static constexpr uint64_t per_candidate = price<S>(1, 2);
    static constexpr uint64_t per_member = 3;

    /// Returns how many candidates it looked at.
    constexpr size_t push(const step* steps, member_stack<S>& members, const cuboid& space,
                          size_t first, size_t last) {
        size_t at = first;
        for (; at < last && !covered_; ++at) {
            const uint32_t index = members[at];
            if (const step& member = steps[index]; overlap<S>(member.cubes, exposed_)) {
                members.push_back(index);
                last_on_ = member.on ? members.size() : last_on_;
                const axis_set open = ends_inside(member.cubes, exposed_);
                covered_ = open == 0;
                if (!is_slab(open) || !is_slab(ends_inside(member.cubes, space))) {
                    edged.offer(index);
                }
                if (is_slab(open) && !covered_) {
                    hide_behind(member.cubes, lowest_one(open));
                }
            }
        }
        return at - first;
    }

    static constexpr bool is_slab(axis_set open) { return (open & (open - 1)) == 0; }

    /// A slab that takes one whole side off the exposed part hides all that lies there.
    constexpr void hide_behind(const cuboid& slab, int axis) {
        if (slab.low[axis] <= exposed_.low[axis]) {
            exposed_.low[axis] = slab.high[axis];
        } else if (slab.high[axis] >= exposed_.high[axis]) {
            exposed_.high[axis] = slab.low[axis];
        }
    }

    bookmark mark_;
    cuboid exposed_{}; // holds all of the cell that its steps so far leave uncovered
    bool covered_ = false;
    size_t last_on_ = 0; // the end of the cell's steps, less the trailing `off` ones
};

} // namespace aoc21::detail::reactor
