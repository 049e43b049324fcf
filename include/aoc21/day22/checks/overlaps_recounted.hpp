#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor {

/// What shows of a cuboid is its volume, less what shows of its overlap with each later step. That
/// is exponential in the steps that meet, so space is halved until few do.
template <storage S>
class overlaps_recounted : public proving<parts::second> {
public:
    static constexpr std::string_view name = "overlaps-recounted";
    static constexpr std::string_view claim = "inclusion and exclusion of overlaps gives part 2";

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
        const auto any_is_left = [&] { return !cells_.empty(); };
        const auto visit = [&] { return visit_cell(steps, work); };
        return work.in_order(
            mark_, [&] { return progress::verdict(claimed.lit_by.size() == count); },
            [&] { return work.afford(claimed.pieces * per_piece); },
            [&] { return work.for_each(mark_, count, per_member, enlist); },
            [&] { cells_.push_back({{{-far, -far, -far}, {far, far, far}}, 0, count, 0}); },
            [&] { return work.as_long_as(mark_, any_is_left, visit); },
            [&] { return work.for_each(mark_, count, per_member, add_up); },
            [&] { return progress::verdict(claimed.answers[1] == total_); });
    }

private:
    static constexpr size_t few = 48;
    static constexpr uint64_t patience = 1500; // the terms past which halving is the better bet
    static constexpr size_t sample = 8;
    static constexpr int64_t far = int64_t{1} << 41U; // past any coordinate

    static constexpr uint64_t per_member = price<S>(4, 7);
    static constexpr uint64_t per_term = price<S>(3, 5);
    static constexpr uint64_t per_box = price<S>(8, 16);
    static constexpr uint64_t per_piece = price<S>(59, 30); // of the solver's
    static constexpr uint64_t per_cell = price<S>(60, 100);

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

    using box_set = uint64_t; // bit n stands for box n

    constexpr progress visit_cell(const step* steps, work_meter& work) {
        const auto open = [&] {
            here_ = cells_.pop_back();
            members_.truncate(last_on_ = here_.last);
            work.spend(per_cell);
            return members_.room() < here_.last - here_.first || cells_.room() < 2
                       ? progress::stuck("too many cuboids overlap")
                       : progress::done();
        };
        const auto any_is_left = [&] { return here_.first < here_.last; };
        const auto pick_next = [&] { pick(steps), work.spend(per_member); };
        return work.in_order(
            mark_, open, [&] { return work.as_long_as(mark_, any_is_left, pick_next); },
            [&] {
                members_.truncate(
                    last_on_); // the steps before the first `on` switch off what is off
                if (last_on_ - here_.last > few || !count(steps, work)) {
                    halve(steps);
                }
            });
    }

    /// A step that covers the cell hides all earlier ones.
    constexpr void pick(const step* steps) {
        const uint32_t index = members_.at(here_.first++);
        const auto [low, high] = steps[index].cubes;
        const auto [from, to] = here_.space;
        if (low[here_.axis] < to[here_.axis] && from[here_.axis] < high[here_.axis]) {
            members_.push_back(index);
            last_on_ = steps[index].on ? members_.size() : last_on_;
            if (low[0] <= from[0] && to[0] <= high[0] && low[1] <= from[1] && to[1] <= high[1] &&
                low[2] <= from[2] && to[2] <= high[2]) {
                here_.first = here_.last;
            }
        }
    }

    /// Cuts at the mean of some faces inside the cell, on the axis that has most of them.
    constexpr void halve(const step* steps) {
        int64_t faces[axes]{};
        int64_t sums[axes]{};
        int best = 0;
        for (size_t turn = 0; turn < sample * 2 * axes; ++turn) {
            const size_t at = here_.last + turn / 2 / axes * (last_on_ - here_.last) / sample;
            const cuboid& cubes = steps[members_[at]].cubes;
            const int axis = (here_.axis + 1 + static_cast<int>(turn / 2)) % axes;
            const int64_t face = turn % 2 == 0 ? cubes.low[axis] : cubes.high[axis];
            if (here_.space.low[axis] < face && face < here_.space.high[axis]) {
                sums[axis] += face;
                ++faces[axis];
                best = faces[axis] > faces[best] ? axis : best;
            }
        }
        cell half{here_.space, here_.last, members_.size(), best};
        cells_.push_back(half);
        cells_.back().space.high[best] = half.space.low[best] = sums[best] / faces[best];
        cells_.push_back(half);
    }

    /// False, with nothing counted, if too many of the cell's steps meet.
    constexpr bool count(const step* steps, work_meter& work) {
        const size_t count = members_.size() - here_.last;
        const uint32_t* const members = members_.begin() + here_.last;
        const auto [from, to] = here_.space;
        uint64_t most_terms = 0;
        for (size_t at = 0; at < count; ++at) {
            const auto [low, high] = steps[members[at]].cubes;
            boxes_[at] = {low[0] > from[0] ? low[0] : from[0], high[0] < to[0] ? high[0] : to[0],
                          low[1] > from[1] ? low[1] : from[1], high[1] < to[1] ? high[1] : to[1],
                          low[2] > from[2] ? low[2] : from[2], high[2] < to[2] ? high[2] : to[2]};
            const box_set later = meets_[at] = later_overlapping(at);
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
                showing_[members[at]] += uncovered(x0, x1, y0, y1, z0, z1, meets_[at]);
            }
        }
        work.spend(terms_ * per_term);
        return true;
    }

    [[nodiscard]] constexpr box_set later_overlapping(size_t own) const {
        const auto [x0, x1, y0, y1, z0, z1] = boxes_[own];
        box_set found = 0;
        for (size_t at = 0; at < own; ++at) {
            if (boxes_[at].x0 < x1 && x0 < boxes_[at].x1 && boxes_[at].y0 < y1 &&
                y0 < boxes_[at].y1 && boxes_[at].z0 < z1 && z0 < boxes_[at].z1) {
                found |= box_set{1} << at;
            }
        }
        return found;
    }

    /// The cubes of a box that are in none of `later`. Boxes that meet in pairs all meet.
    constexpr uint128 uncovered(int64_t x0, int64_t x1, int64_t y0, int64_t y1, int64_t z0,
                                int64_t z1, box_set later) {
        ++terms_;
        auto rest = static_cast<uint128>(int128{x1 - x0} * (y1 - y0) * (z1 - z0));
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
    cell here_{};
    size_t last_on_ = 0;
    box boxes_[few]{};
    box_set meets_[few]{}; // the later steps that overlap each
    uint64_t terms_ = 0;
    per_step<S, uint128> showing_;
    uint128 total_ = 0;
};

} // namespace aoc21::detail::reactor
