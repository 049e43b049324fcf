// A cube shows the last step that touched it. So split space into cells, each with its own steps,
// latest first, and drop whatever lies under a step that covers the cell. A cell is measured once
// it has few steps, or only slabs: steps that span it on two axes.
#pragma once

#include <aoc21/day22/carver.hpp>
#include <aoc21/day22/gatherer.hpp>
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
                if (gatherer_.advance(steps, members_, work)) {
                    measure_or_split(steps, work);
                }
            } else if (stage_ == stage::carving) {
                carve(steps, work);
            } else if (!cells_.empty()) {
                if (!open_cell()) {
                    return progress::stuck("the limit of 100,000,000 steps in open cells (200,000 "
                                           "while compiling) was reached");
                }
            } else if (!open_pass(count)) {
                return progress::done();
            }
        }
        return progress::paused();
    }

private:
    enum class stage : uint8_t { between_cells, gathering, carving };

    enum class pass : uint8_t { none_yet, everywhere, region_only };

    static constexpr size_t few_slabs = 4; // carving these is quicker than sorting them
    static constexpr size_t slab_sample = 12;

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
        if (pass_ == pass::everywhere) {
            solution.answers[0] = lit_in_region_;
            solution.answers[1] = std::exchange(lit_, 0);
        } else if (pass_ == pass::region_only) {
            solution.answers[0] = lit_;
        }
        if (pass_ == pass::region_only || (pass_ == pass::everywhere && !straddled_)) {
            return false;
        }
        pass_ = pass_ == pass::none_yet ? pass::everywhere : pass::region_only;
        cells_.push_back({pass_ == pass::everywhere ? extent_ : region, 0, count, 0});
        return true;
    }

    /// False if there is no room for it.
    constexpr bool open_cell() {
        cell_ = cells_.pop_back();
        members_.truncate(cell_.last);
        gatherer_.start(cell_);
        stage_ = stage::gathering;
        return members_.room() >= cell_.last - cell_.first && cells_.room() >= 2;
    }

    constexpr void measure_or_split(const step* steps, work_meter& work) {
        const size_t count = members_.size() - cell_.last;
        cut_finder& sample = gatherer_.edged;
        stage_ = stage::between_cells;
        if (sample.seen() == 0 && count > few_slabs && count <= slab_cover<S>::most_slabs) {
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
            if (2 * sample.seen() < count) {
                sample.clear();
                for (size_t pick = 0; pick < slab_sample; ++pick) {
                    sample.offer(members_[cell_.last + (2 * pick + 1) * count / (2 * slab_sample)]);
                }
            }
            split(sample.find(steps, cell_.space, cell_.axis));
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
        if (pass_ == pass::everywhere) {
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

    member_stack<S> members_;
    list<S, cell, 1'000, 1'000'000> cells_;
    size_t listed_ = 0;
    cuboid extent_{};
    bool straddled_ = false;
    pass pass_ = pass::none_yet;
    uint128 lit_ = 0;
    uint128 lit_in_region_ = 0;

    stage stage_ = stage::between_cells;
    cell cell_{};
    gatherer<S> gatherer_;
    carver<S> carver_;
    slab_cover<S> covers_[axes];
};

} // namespace aoc21::detail::reactor
