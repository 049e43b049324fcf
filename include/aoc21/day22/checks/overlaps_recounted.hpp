#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor {

/// What shows of a cuboid is its volume, less what shows of its overlap with each later step. That
/// is exponential in the steps that meet, so space is halved until few do.
template <storage S>
class overlaps_recounted {
public:
    static constexpr std::string_view name = "overlaps-recounted";
    static constexpr std::string_view claim = "inclusion and exclusion of overlaps gives part 2";
    static constexpr proof level = proof::standard;
    static constexpr parts proves = parts::second;

    constexpr progress advance(const puzzle<S>& reboot, const solution<S>& claimed,
                               work_meter& work) {
        const step* const steps = reboot.steps.begin();
        const size_t count = reboot.steps.size();
        const auto enlist = [&](size_t index) {
            members_.push_back(static_cast<uint32_t>(count - 1 - index));
            showing_.push_back(0);
        };
        const auto add_up = [&](size_t index) {
            total_ += showing_[index];
            return progress::verdict(claimed.lit_by[index] == showing_[index]);
        };
        constexpr int64_t far = farthest + 1;
        return work.in_order(
            mark_, [&] { return progress::verdict(claimed.lit_by.size() == count); },
            [&] { return work.for_each(mark_, count, per_member, enlist); },
            [&] { cells_.push_back({{{-far, -far, -far}, {far, far, far}}, 0, count, 0}); },
            [&] {
                return work.as_long_as(
                    mark_, [&] { return !cells_.empty(); },
                    [&] { return visit_cell(steps, work); });
            },
            [&] { return work.for_each(mark_, count, per_member, add_up); },
            [&] { return progress::verdict(claimed.answers[1] == total_); });
    }

private:
    static constexpr size_t few = 48;
    static constexpr uint64_t patience = 1500; // the terms past which halving is the better bet
    static constexpr size_t sample = 8;
    static constexpr size_t batch = 1000;

    static constexpr uint64_t per_member = 2;
    static constexpr uint64_t per_term = 3;
    static constexpr uint64_t per_box = 8;
    static constexpr uint64_t per_cell = 60;

    /// A part of space. Its steps are among `members_` from `first` to `last`, the latest first,
    /// which all reach into it but for the axis that was cut.
    struct cell {
        cuboid space;
        size_t first;
        size_t last;
        int axis;
    };

    /// A step cut to the cell. Named fields cost a compiler less than arrays do.
    struct box {
        int64_t x0, x1, y0, y1, z0, z1;
    };

    /// Bit n stands for box n.
    using box_set = uint64_t;

    constexpr progress visit_cell(const step* steps, work_meter& work) {
        const cell here = cells_.back();
        if (members_.room() < batch || cells_.room() == 0) {
            return progress::stuck("too many cuboids overlap");
        }
        // A cell waits on top while its steps are picked, a batch at a time.
        members_.truncate(picked_ == 0 ? here.last : members_.size());
        const size_t first = here.first + picked_;
        const size_t last = here.last - first < batch ? here.last : first + batch;
        const bool covered = pick(steps, here, first, last);
        work.spend((last - first) * per_member + per_cell);
        picked_ = covered || last == here.last ? 0 : picked_ + batch;
        if (picked_ == 0) {
            while (members_.size() > here.last && !steps[members_.back()].on) {
                members_.pop_back(); // it switches off what is off
            }
            cells_.pop_back();
            if (members_.size() - here.last > few || !count(steps, here, work)) {
                halve(steps, here);
            }
        }
        return progress::done();
    }

    /// True if a step covers the cell, which hides all earlier ones.
    constexpr bool pick(const step* steps, const cell& here, size_t first, size_t last) {
        const cuboid space = here.space;
        const int axis = here.axis;
        for (size_t at = first; at < last; ++at) {
            const uint32_t index = members_[at];
            const cuboid cubes = steps[index].cubes;
            if (cubes.low[axis] < space.high[axis] && space.low[axis] < cubes.high[axis]) {
                members_.push_back(index);
                if (cubes.low[0] <= space.low[0] && space.high[0] <= cubes.high[0] &&
                    cubes.low[1] <= space.low[1] && space.high[1] <= cubes.high[1] &&
                    cubes.low[2] <= space.low[2] && space.high[2] <= cubes.high[2]) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Cuts at the mean of some faces inside the cell, on the axis that has most of them.
    constexpr void halve(const step* steps, const cell& here) {
        int64_t faces[axes]{};
        int64_t sums[axes]{};
        int best = 0;
        const size_t count = members_.size() - here.last;
        for (size_t pick = 0; pick < sample; ++pick) {
            const cuboid cubes = steps[members_[here.last + pick * count / sample]].cubes;
            for (int turn = 1; turn <= axes; ++turn) {
                const int axis = (here.axis + turn) % axes;
                for (const int64_t face : {cubes.low[axis], cubes.high[axis]}) {
                    if (here.space.low[axis] < face && face < here.space.high[axis]) {
                        sums[axis] += face;
                        best = ++faces[axis] > faces[best] ? axis : best;
                    }
                }
            }
        }
        cell half{here.space, here.last, members_.size(), best};
        cells_.push_back(half);
        cells_.back().space.high[best] = half.space.low[best] = sums[best] / faces[best];
        cells_.push_back(half);
    }

    /// False, with nothing counted, if too many of the cell's steps meet.
    constexpr bool count(const step* steps, const cell& here, work_meter& work) {
        const size_t count = members_.size() - here.last;
        const uint32_t* const members = members_.begin() + here.last;
        const auto [from, to] = here.space;
        uint64_t most_terms = 0;
        for (size_t at = 0; at < count; ++at) {
            const auto [low, high] = steps[members[at]].cubes;
            boxes_[at] = {low[0] > from[0] ? low[0] : from[0], high[0] < to[0] ? high[0] : to[0],
                          low[1] > from[1] ? low[1] : from[1], high[1] < to[1] ? high[1] : to[1],
                          low[2] > from[2] ? low[2] : from[2], high[2] < to[2] ? high[2] : to[2]};
            const auto [x0, x1, y0, y1, z0, z1] = boxes_[at];
            box_set later = 0;
            for (size_t other = 0; other < at; ++other) {
                if (boxes_[other].x0 < x1 && x0 < boxes_[other].x1 && boxes_[other].y0 < y1 &&
                    y0 < boxes_[other].y1 && boxes_[other].z0 < z1 && z0 < boxes_[other].z1) {
                    later |= box_set{1} << other;
                }
            }
            meets_[at] = later;
            work.spend(at + per_box);
            for (box_set rest = later; rest != 0 && steps[members[at]].on; rest &= rest - 1) {
                most_terms += uint64_t{1} << count_ones(later & meets_[lowest_one(rest)]);
            }
            if (most_terms > patience) {
                return false;
            }
        }
        terms_ = 0;
        for (size_t at = 0; at < count; ++at) {
            if (const auto [x0, x1, y0, y1, z0, z1] = boxes_[at]; steps[members[at]].on) {
                showing_[members[at]] +=
                    static_cast<uint128>(uncovered(x0, x1, y0, y1, z0, z1, meets_[at]));
            }
        }
        work.spend(terms_ * per_term);
        return true;
    }

    /// The cubes of a box that are in none of `later`. Boxes that meet in pairs all meet.
    constexpr int128 uncovered(int64_t x0, int64_t x1, int64_t y0, int64_t y1, int64_t z0,
                               int64_t z1, box_set later) {
        ++terms_;
        int128 rest = int128{x1 - x0} * (y1 - y0) * (z1 - z0);
        for (box_set left = later; left != 0 && rest != 0; left &= left - 1) {
            const int next = lowest_one(left);
            const box b = boxes_[next];
            rest -= uncovered(b.x0 > x0 ? b.x0 : x0, b.x1 < x1 ? b.x1 : x1, b.y0 > y0 ? b.y0 : y0,
                              b.y1 < y1 ? b.y1 : y1, b.z0 > z0 ? b.z0 : z0, b.z1 < z1 ? b.z1 : z1,
                              later & meets_[next]);
        }
        return rest;
    }

    bookmark mark_;
    list<S, uint32_t, 200'000, 100'000'000> members_;
    list<S, cell, 1'000, 1'000'000> cells_;
    size_t picked_ = 0;
    box boxes_[few]{};
    box_set meets_[few]{}; // the later steps that overlap each
    uint64_t terms_ = 0;
    per_step<S, uint128> showing_;
    uint128 total_ = 0;
};

} // namespace aoc21::detail::reactor
