// A cube shows the last step that touched it. So split space into cells, each with its own steps,
// latest first, and drop whatever lies under a step that covers the cell. A cell is measured once
// it has few steps, or only slabs: steps that span it on two axes.
#pragma once

#include <aoc21/day22/solver/carver.hpp>
#include <aoc21/day22/solver/gatherer.hpp>
#include <aoc21/day22/solver/slab_cover.hpp>

#include <utility>

namespace aoc21::detail::reactor {

template <storage S>
class solver {
public:
    reactor::solution<S> solution;

    /// Unless an `on` step straddles the region's border, part 2 settles part 1 as well.
    constexpr progress advance(const puzzle<S>& reboot, work_meter& work) {
        const size_t count = reboot.steps.size();
        const auto enlist = [&](size_t index) {
            const auto& [cubes, on] = reboot.steps[index];
            extent_ = index == 0 ? cubes : hull(extent_, cubes);
            straddled_ |= on && overlap(region, cubes) && ends_inside(region, cubes) != 0;
            gatherer_.stack.push_back(static_cast<uint32_t>(count - 1 - index));
            solution.lit_by.push_back(0);
        };
        return work.in_order(
            mark_, [&] { return work.for_each(mark_, count, per_member, enlist); },
            [&] { return measure(reboot, extent_, work); },
            [&] { solution.answers[1] = std::exchange(lit_, 0); },
            [&] { solution.lit_in_region_by.assign_zeros(straddled_ ? count : 0); },
            [&] { return straddled_ ? measure(reboot, region, work) : progress::done(); },
            [&] { solution.answers[0] = straddled_ ? lit_ : lit_in_region_; });
    }

private:
    static constexpr size_t few_slabs = 4; // carving these is quicker than sorting them
    static constexpr size_t sample = 12;

    static constexpr uint64_t per_member = price<S>(6, 10);
    static constexpr uint64_t per_slab = 30;
    static constexpr uint64_t statements_per_slab = price<S>(200, 0);
    static constexpr uint64_t per_cell = price<S>(80, 100);

    constexpr progress measure(const puzzle<S>& reboot, const cuboid& space, work_meter& work) {
        const step* const steps = reboot.steps.begin();
        const auto open = [&] {
            cell_ = cells_.pop_back();
            work.spend(per_cell);
            return 2 * cell_.last - cell_.first <= gatherer_.stack.capacity && cells_.room() >= 2
                       ? progress::done()
                       : progress::stuck("the limit of 100,000,000 steps in open cells (200,000 "
                                         "while compiling) was reached");
        };
        const auto visit_cell = [&] {
            return work.in_order(
                mark_, open, [&] { return gatherer_.gather(cell_, steps, work); },
                [&] { return measure_or_split(steps, work); });
        };
        return work.in_order(
            mark_, [&] { cells_.push_back({space, 0, reboot.steps.size(), 0}); },
            [&] { return work.as_long_as(mark_, [&] { return !cells_.empty(); }, visit_cell); });
    }

    constexpr progress measure_or_split(const step* steps, work_meter& work) {
        const uint32_t* const members = gatherer_.stack.begin() + cell_.last;
        const size_t count = gatherer_.stack.size() - cell_.last;
        if (gatherer_.edged == 0 && count > few_slabs && count <= slab_cover<S>::most_slabs) {
            return measure_slabs(steps, members, count, work);
        }
        if (count > carver<S>::most_steps) {
            split(steps, members, count);
            return progress::done();
        }
        return work.for_each(mark_, count, per_member, [&](size_t at) {
            const step& member = steps[members[at]];
            carver_.cubes[at] = common(member.cubes, cell_.space);
            const progress status =
                member.on ? carver_.measure(at, solution.pieces, work) : progress::done();
            if (member.on && status.is_done()) {
                credit(member, members[at], carver_.showing);
            }
            return status;
        });
    }

    constexpr void credit(const step& member, uint32_t index, uint128 lit) {
        lit_ += lit;
        if (solution.answers[1].is_absent()) {
            solution.lit_by[index] += lit;
            lit_in_region_ += overlap(region, member.cubes) ? lit : 0;
        } else {
            solution.lit_in_region_by[index] += static_cast<uint32_t>(lit);
        }
    }

    /// What slabs leave uncovered is a product of three sets, one on each axis. So a slab shows
    /// the length that it is first to cover, times what is left of the other two axes.
    constexpr progress measure_slabs(const step* steps, const uint32_t* members, size_t count,
                                     work_meter& work) {
        const auto each_slab = [&](const auto& visit) {
            return work.for_each(mark_, count, per_slab, [&](size_t at) {
                const cuboid slab = common(steps[members[at]].cubes, cell_.space);
                const int axis = lowest_one(ends_inside(slab, cell_.space) | 1U << (axes - 1));
                visit(members[at], axis, slab.low[axis], slab.high[axis]);
            });
        };
        const auto announce = [&](auto, int at, auto... ends) { covers_[at].announce(ends...); };
        const auto cover = [&](uint32_t index, int axis, int64_t low, int64_t high) {
            const int128 showing = int128{covers_[axis].cover(low, high)} *
                                   covers_[(axis + 1) % axes].uncovered *
                                   covers_[(axis + 2) % axes].uncovered;
            credit(steps[index], index, steps[index].on ? static_cast<uint128>(showing) : 0);
        };
        return work.in_order(
            mark_, [&] { return each_slab(announce); },
            [&] {
                for (int axis = 0; axis < axes; ++axis) {
                    covers_[axis].prepare(cell_.space.low[axis], cell_.space.high[axis]);
                }
                work.strain(count * statements_per_slab);
            },
            [&] { return each_slab(cover); });
    }

    /// Cuts amid the faces of a sample. Takes the axes in turn, but passes over one that most steps
    /// span, since a cut there would only copy them. Slabs need no cut, unless they are the many.
    constexpr void split(const step* steps, const uint32_t* members, size_t count) {
        const int64_t edged_weight = 2 * gatherer_.edged < count ? 1 : 16;
        int64_t faces[axes]{};
        int64_t sums[axes]{};
        for (size_t pick = 0; pick < sample; ++pick) {
            const cuboid& cubes = steps[members[(2 * pick + 1) * count / (2 * sample)]].cubes;
            const int64_t weight = is_slab(ends_inside(cubes, cell_.space)) ? 1 : edged_weight;
            for (int side = 0; side < 2 * axes; ++side) {
                const int axis = side / 2;
                const int64_t face = side % 2 == 0 ? cubes.low[axis] : cubes.high[axis];
                if (face > cell_.space.low[axis] && face < cell_.space.high[axis]) {
                    faces[axis] += weight;
                    sums[axis] += weight * face;
                }
            }
        }
        int axis = cell_.axis;
        while (4 * faces[axis] < faces[0] + faces[1] + faces[2]) {
            axis = (axis + 1) % axes;
        }
        cell half{cell_.space, cell_.last, cell_.last + count, (axis + 1) % axes};
        cells_.push_back(half);
        cells_.back().space.high[axis] = half.space.low[axis] = sums[axis] / faces[axis];
        cells_.push_back(half);
    }

    bookmark mark_;
    list<S, cell, 1'000, 1'000'000> cells_;
    cuboid extent_{};
    bool straddled_ = false;
    uint128 lit_ = 0;
    uint128 lit_in_region_ = 0;

    cell cell_{};
    gatherer<S> gatherer_;
    carver<S> carver_;
    slab_cover<S> covers_[axes];
};

} // namespace aoc21::detail::reactor
