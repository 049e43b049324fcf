// A cube shows the last step that touched it. So split space into cells, each with its own steps,
// latest first, and drop whatever lies under a step that covers the cell. A cell is measured once
// it has few steps, or only slabs: steps that span it on two axes.
#pragma once

#include <aoc21/day22/carver.hpp>
#include <aoc21/day22/cut_finder.hpp>
#include <aoc21/day22/slab_cover.hpp>

#include <utility>

namespace aoc21::detail::reactor {

template <storage S>
class solver {
public:
    reactor::solution<S> solution;

    constexpr progress advance(const puzzle<S>& reboot, work_meter& work) {
        const step* const steps = reboot.steps.begin();
        const size_t count = reboot.steps.size();
        if (!work.resume_loop(listed_, count, 4, [&](size_t at) { enlist(steps, count, at); })) {
            return progress::paused();
        }
        while (work.has_time()) {
            if (stage_ == stage::gathering) {
                gather(steps, work);
            } else if (stage_ == stage::carving) {
                carve(steps, work);
            } else if (!cells_.empty()) {
                if (!open_cell()) {
                    return progress::stuck("the cuboids need more memory than the solver may use");
                }
            } else if (!open_pass(count)) {
                return progress::done();
            }
        }
        return progress::paused();
    }

private:
    enum class stage : uint8_t { between_cells, gathering, carving };

    static constexpr bool is_slab(axis_set open) { return (open & (open - 1)) == 0; }

    /// Its steps are among those of its parent, which lie in `members_` from `first` to `last`.
    struct cell {
        cuboid space;
        size_t first;
        size_t last;
        int axis; // the one to split next
    };

    constexpr void enlist(const step* steps, size_t count, size_t index) {
        members_.push_back(static_cast<uint32_t>(count - 1 - index));
        solution.lit_by.push_back(0);
        const step& next = steps[index];
        extent_ = index == 0 ? next.cubes : extent_.hull(next.cubes);
        if (next.on && region.overlaps(next.cubes) && !region.contains(next.cubes)) {
            straddled_ = true;
        }
    }

    /// Part 2 comes first. Unless an `on` step straddles the region's border, it settles part 1.
    /// False when both are known.
    constexpr bool open_pass(size_t count) {
        if (pass_ != 0) {
            solution.answers[2 - pass_] = std::exchange(lit_, 0);
        }
        ++pass_;
        if (pass_ == 1 || (pass_ == 2 && straddled_)) {
            cells_.push_back({pass_ == 1 ? extent_ : region, 0, count, 0});
            return true;
        }
        if (!straddled_) {
            solution.answers[0] = lit_in_region_;
        }
        return false;
    }

    constexpr bool open_cell() {
        cell_ = cells_.pop_back();
        members_.truncate(cell_.last);
        cursor_ = cell_.first;
        last_on_ = cell_.last;
        exposed_ = cell_.space;
        edged_.clear();
        stage_ = stage::gathering;
        return members_.room() >= cell_.last - cell_.first && cells_.room() >= 2;
    }

    constexpr void gather(const step* steps, work_meter& work) {
        const size_t start = cursor_;
        const size_t stop = cell_.last - start < 1000 ? cell_.last : start + 1000;
        const size_t before = members_.size();
        bool covered = false;
        size_t at = start;
        for (; at < stop && !covered; ++at) {
            const uint32_t index = members_[at];
            if (const step& member = steps[index]; member.cubes.overlaps<S>(exposed_)) {
                members_.push_back(index);
                last_on_ = member.on ? members_.size() : last_on_;
                const axis_set open = member.cubes.ends_inside(exposed_);
                covered = open == 0;
                if (!is_slab(open)) {
                    edged_.offer(index);
                } else {
                    hide_behind(member.cubes, open, index);
                }
            }
        }
        cursor_ = at;
        work.spend(2 * (at - start) + 3 * (members_.size() - before) + 3);
        if (covered || at == cell_.last) {
            // An `off` step with no `on` step under it changes nothing.
            members_.truncate(last_on_);
            measure_or_split(steps, work);
        }
    }

    /// A step that takes one whole side off the exposed part hides all that lies there.
    constexpr void hide_behind(const cuboid& slab, axis_set open, uint32_t index) {
        if (!is_slab(slab.ends_inside(cell_.space))) {
            edged_.offer(index);
        }
        if (open != 0) {
            const int axis = __builtin_ctz(open);
            if (slab.low[axis] <= exposed_.low[axis]) {
                exposed_.low[axis] = slab.high[axis];
            } else if (slab.high[axis] >= exposed_.high[axis]) {
                exposed_.high[axis] = slab.low[axis];
            }
        }
    }

    constexpr void measure_or_split(const step* steps, work_meter& work) {
        const size_t count = members_.size() - cell_.last;
        stage_ = stage::between_cells;
        if (edged_.seen() == 0 && count > 4 && count <= slab_cover<S>::most_slabs) {
            measure_slabs(steps);
            work.spend(count * 60);
            work.strain(count * 200);
        } else if (count <= carver<S>::most_steps) {
            carver_.clear();
            for (size_t at = cell_.last; at < members_.size(); ++at) {
                const step& member = steps[members_[at]];
                carver_.add(member.cubes.clipped_to(cell_.space), member.on, members_[at]);
            }
            stage_ = stage::carving;
            work.spend(3 * count);
        } else {
            // Slabs need no cut, but where they are the many, each cut between edges copies them.
            if (2 * edged_.seen() < count) {
                edged_.clear();
                for (size_t pick = 0; pick < 12; ++pick) {
                    edged_.offer(members_[cell_.last + (2 * pick + 1) * count / 24]);
                }
            }
            split(edged_.find(steps, cell_.space, cell_.axis));
            work.spend(100);
        }
    }

    constexpr void carve(const step* steps, work_meter& work) {
        if (carver_.advance(work,
                            [&](uint32_t index, uint128 lit) { credit(steps, index, lit); })) {
            stage_ = stage::between_cells;
        }
    }

    constexpr void credit(const step* steps, uint32_t index, uint128 lit) {
        lit_ += lit;
        if (pass_ == 1) {
            solution.lit_by[index] += lit;
            lit_in_region_ += region.contains(steps[index].cubes) ? lit : 0;
        }
    }

    /// What slabs leave uncovered is a product of three sets, one on each axis. So a slab shows
    /// the length that it is first to cover, times what is left of the other two axes.
    constexpr void measure_slabs(const step* steps) {
        const auto for_each_slab = [&](auto visit) {
            for (size_t at = cell_.last; at < members_.size(); ++at) {
                const cuboid slab = steps[members_[at]].cubes.clipped_to(cell_.space);
                const int axis = __builtin_ctz(slab.ends_inside(cell_.space) | 1U << (axes - 1));
                visit(members_[at], axis, slab.low[axis], slab.high[axis]);
            }
        };
        for (int axis = 0; axis < axes; ++axis) {
            covers_[axis].reset(cell_.space.low[axis], cell_.space.high[axis]);
        }
        for_each_slab([&](uint32_t, int axis, int64_t low, int64_t high) {
            covers_[axis].announce(low, high);
        });
        for (slab_cover<S>& cover : covers_) {
            cover.prepare();
        }
        for_each_slab([&](uint32_t index, int axis, int64_t low, int64_t high) {
            const int128 showing = int128{covers_[axis].cover(low, high)} *
                                   covers_[(axis + 1) % axes].uncovered() *
                                   covers_[(axis + 2) % axes].uncovered();
            credit(steps, index, steps[index].on ? static_cast<uint128>(showing) : 0);
        });
    }

    constexpr void split(cut_finder::cut cut) {
        cell lower{cell_.space, cell_.last, members_.size(), (cut.axis + 1) % axes};
        cell upper = lower;
        lower.space.high[cut.axis] = cut.at;
        upper.space.low[cut.axis] = cut.at;
        cells_.push_back(lower);
        cells_.push_back(upper);
    }

    list<S, uint32_t, 200'000, 100'000'000> members_; // a stack of step indices, cell above cell
    list<S, cell, 1'000, 1'000'000> cells_;
    size_t listed_ = 0;
    cuboid extent_{};
    bool straddled_ = false;
    int pass_ = 0;
    uint128 lit_ = 0;
    uint128 lit_in_region_ = 0;

    stage stage_ = stage::between_cells;
    cell cell_{};
    size_t cursor_ = 0;
    size_t last_on_ = 0; // the end of the cell's steps, less the trailing `off` ones
    cuboid exposed_{};   // holds all of the cell that its steps so far leave uncovered
    cut_finder edged_;   // its steps that are no slabs
    carver<S> carver_;
    slab_cover<S> covers_[axes];
};

} // namespace aoc21::detail::reactor
