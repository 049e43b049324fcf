// A cube shows the last step that touched it. So split space into cells, each with its own steps,
// latest first, and drop whatever lies under a step that covers the cell. A cell is measured once
// it has few steps, or only slabs: steps that span it on two axes.
#pragma once

#include <aoc21/day22/carver.hpp>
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
        if (!work.resume_loop(listed_, count, 2, [&](size_t at) { enlist(steps, count, at); })) {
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
        if (++pass_ == 1 || (pass_ == 2 && straddled_)) {
            cells_.push_back({pass_ == 1 ? cuboid::around_origin(farthest) : region, 0, count, 0});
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
        has_edge_ = false;
        stage_ = stage::gathering;
        return members_.room() >= cell_.last - cell_.first && cells_.room() >= 2;
    }

    constexpr void gather(const step* steps, work_meter& work) {
        const cuboid space = cell_.space;
        const size_t start = cursor_;
        const size_t stop = cell_.last - start < 1000 ? cell_.last : start + 1000;
        bool covered = false;
        size_t at = start;
        for (; at < stop && !covered; ++at) {
            const uint32_t index = members_[at];
            const step& member = steps[index];
            if (member.cubes.overlaps(space)) {
                members_.push_back(index);
                last_on_ = member.on ? members_.size() : last_on_;
                covered = member.cubes.contains(space);
                if (!has_edge_ && open_axes(member.cubes) > 1) {
                    has_edge_ = true;
                    edged_ = index;
                }
            }
        }
        cursor_ = at;
        work.spend(3 * (at - start) + 3);
        if (covered || at == cell_.last) {
            // An `off` step with no `on` step under it changes nothing.
            members_.truncate(last_on_);
            measure_or_split(steps, work);
        }
    }

    /// On how many axes the cuboid ends inside the cell.
    [[nodiscard]] constexpr int open_axes(const cuboid& cubes) const {
        int open = 0;
        for (int axis = 0; axis < axes; ++axis) {
            open += ends_inside(cubes, axis) ? 1 : 0;
        }
        return open;
    }

    [[nodiscard]] constexpr bool ends_inside(const cuboid& cubes, int axis) const {
        return cubes.low[axis] > cell_.space.low[axis] || cubes.high[axis] < cell_.space.high[axis];
    }

    constexpr void measure_or_split(const step* steps, work_meter& work) {
        const size_t count = members_.size() - cell_.last;
        stage_ = stage::between_cells;
        if (count <= carver::most_steps) {
            carver_.clear();
            for (size_t at = cell_.last; at < members_.size(); ++at) {
                const step& member = steps[members_[at]];
                carver_.add(member.cubes.clipped_to(cell_.space), member.on, members_[at]);
            }
            stage_ = stage::carving;
            work.spend(3 * count);
        } else if (!has_edge_ && count <= slab_cover<S>::most_slabs) {
            measure_slabs(steps);
            work.spend(count * (S == storage::fixed ? 200 : 60));
        } else {
            split(steps);
            work.spend(120);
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
                const int axis = ends_inside(slab, 0) ? 0 : (ends_inside(slab, 1) ? 1 : 2);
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

    /// Cuts at a central face of a sample of the steps. Slabs need no cut, so they come last.
    constexpr void split(const step* steps) {
        constexpr size_t sample_size = 8;
        const size_t stride = (members_.size() - cell_.last) / sample_size;
        const cuboid* sample[sample_size]{};
        size_t sampled = 0;
        for (size_t pick = 0; pick < sample_size; ++pick) {
            const cuboid& cubes = steps[members_[cell_.last + pick * stride]].cubes;
            if (!has_edge_ || open_axes(cubes) > 1) {
                sample[sampled++] = &cubes;
            }
        }
        if (sampled == 0) {
            sample[sampled++] = &steps[edged_].cubes;
        }
        for (int axis = cell_.axis;; axis = (axis + 1) % axes) {
            int64_t faces[2 * sample_size]{};
            int64_t found = 0;
            for (size_t pick = 0; pick < sampled; ++pick) {
                if (sample[pick]->low[axis] > cell_.space.low[axis]) {
                    faces[found++] = sample[pick]->low[axis];
                }
                if (sample[pick]->high[axis] < cell_.space.high[axis]) {
                    faces[found++] = sample[pick]->high[axis];
                }
            }
            if (found != 0) {
                push_halves(axis, nearest_to_mean(faces, found));
                return;
            }
        }
    }

    static constexpr int64_t nearest_to_mean(const int64_t* values, int64_t count) {
        int64_t sum = 0;
        for (int64_t at = 0; at < count; ++at) {
            sum += values[at];
        }
        const int64_t mean = sum / count;
        int64_t nearest = values[0];
        for (int64_t at = 1; at < count; ++at) {
            nearest = distance(values[at], mean) < distance(nearest, mean) ? values[at] : nearest;
        }
        return nearest;
    }

    constexpr void push_halves(int axis, int64_t cut) {
        cell lower{cell_.space, cell_.last, members_.size(), (axis + 1) % axes};
        cell upper = lower;
        lower.space.high[axis] = cut;
        upper.space.low[axis] = cut;
        cells_.push_back(lower);
        cells_.push_back(upper);
    }

    list<S, uint32_t, 200'000, 100'000'000> members_; // a stack of step indices, cell above cell
    list<S, cell, 1'000, 1'000'000> cells_;
    size_t listed_ = 0;
    bool straddled_ = false;
    int pass_ = 0;
    uint128 lit_ = 0;
    uint128 lit_in_region_ = 0;

    stage stage_ = stage::between_cells;
    cell cell_{};
    size_t cursor_ = 0;
    size_t last_on_ = 0;    // the end of the cell's steps, less the trailing `off` ones
    bool has_edge_ = false; // some step of the cell is no slab:
    uint32_t edged_ = 0;    // this one
    carver carver_;
    slab_cover<S> covers_[axes];
};

} // namespace aoc21::detail::reactor
