// Proves part 2 by counting again, with the method of inclusion_exclusion.hpp. (The solver cuts the
// later steps out of each one, and adds up the pieces.)
//
// That method is only affordable for a few steps. So space is cut into *cells*, and each is counted
// alone. A cell that has too many steps is cut in two, whose counts add up to its own wherever the
// cut is. When and where to cut comes from ../advice.hpp, which is not trusted: `cut_in_two` tests
// it.
//
// Three kinds of steps make no difference to a cell, and are left out of it:
// - those that miss it;
// - those before a step that covers it;
// - those before its first `on` step, which switch off what is off.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day22/advice.hpp>
#include <aoc21/day22/checks/inclusion_exclusion.hpp>

namespace aoc21::detail::reactor::checks {

template <storage S>
class overlaps_recounted : public proving<parts::second> {
public:
    static constexpr std::string_view name = "overlaps-recounted";
    static constexpr std::string_view claim = "inclusion and exclusion of overlaps gives part 2";

    constexpr verdict step(const puzzle<S>& reboot, const solution<S>& claimed, work_meter& work) {
        if (!cells_.empty()) {
            return visit(cells_.pop_back(), reboot.steps.begin(), work);
        }
        if (!has_begun_) {
            begin(reboot.steps.size(), work);
            return verdict::open();
        }
        return verdict::of(is_exactly(claimed.answers[1], lit_));
    }

private:
    static constexpr int64_t beyond_any_step = 2'000'000'000'000;
    static constexpr box all_of_space{-beyond_any_step, beyond_any_step,  -beyond_any_step,
                                      beyond_any_step,  -beyond_any_step, beyond_any_step};

    static constexpr uint64_t per_listing = 1;
    static constexpr uint64_t per_step = price<S>(5, 7);
    static constexpr uint64_t per_cell = price<S>(60, 100);

    /// A cell that has yet to be counted. The steps of the cell that it was cut from are in
    /// `members_`, from `first` up to `end`. Its own steps are appended at `end`.
    struct cell {
        box space;
        size_t first;
        size_t end;
        int next_axis; // for the advice
    };

    constexpr void begin(size_t steps, work_meter& work) {
        for (size_t left = steps; left != 0; --left) { // the latest step first
            members_.push_back(static_cast<uint32_t>(left - 1));
        }
        cells_.push_back({all_of_space, 0, steps, 0});
        has_begun_ = true;
        work.spend(steps * per_listing);
    }

    constexpr verdict visit(const cell& here, const reboot_step* steps, work_meter& work) {
        members_.truncate(here.end);
        if (members_.room() < here.end - here.first || cells_.room() < 2) {
            return verdict::stuck("the cells hold too many steps");
        }
        append_the_steps_that_matter(here, steps, work);
        return try_to_count(here, steps, work) ? verdict::open() : cut_in_two(here, steps);
    }

    constexpr void append_the_steps_that_matter(const cell& here, const reboot_step* steps,
                                                work_meter& work) {
        const box space = here.space;
        size_t past_the_earliest_on = here.end;
        size_t at = here.first;
        for (bool is_covered = false; at < here.end && !is_covered; ++at) {
            const uint32_t index = members_.at(at);
            if (const box cubes = steps[index].cubes; meet(cubes, space)) {
                members_.push_back(index);
                if (steps[index].on) {
                    past_the_earliest_on = members_.size();
                }
                is_covered = covers(cubes, space);
            }
        }
        members_.truncate(past_the_earliest_on);
        work.spend(per_cell + (at - here.first) * per_step);
    }

    /// False, with nothing counted, if the cell has too many steps or overlaps.
    constexpr bool try_to_count(const cell& here, const reboot_step* steps, work_meter& work) {
        static_assert(advice::few_steps<S> <= inclusion_exclusion::most_steps);
        if (members_.size() - here.end > advice::few_steps<S>) {
            return false;
        }
        const box space = here.space;
        counter_.begin();
        for (size_t at = here.end; at < members_.size() && !counter_.gave_up(); ++at) {
            const auto& [cubes, on] = steps[members_.at(at)];
            counter_.add_earlier_step(overlap_of(cubes, space), on);
            work.spend(per_step);
        }
        work.spend(counter_.work());
        if (counter_.gave_up()) {
            return false;
        }
        lit_ += static_cast<uint128>(counter_.lit());
        return true;
    }

    constexpr verdict cut_in_two(const cell& here, const reboot_step* steps) {
        const auto [axis, at] = advice::where_to_cut(here.space, steps, &members_[here.end],
                                                     members_.size() - here.end, here.next_axis);
        const bool is_an_axis = 0 <= axis && axis < 3;
        if (!is_an_axis || at <= here.space.*start_along[axis] ||
            at >= here.space.*end_along[axis]) {
            return verdict::stuck("a cut missed its cell");
        }
        cell lower{here.space, here.end, members_.size(), (axis + 1) % axes};
        cell upper = lower;
        lower.space.*end_along[axis] = at;
        upper.space.*start_along[axis] = at;
        cells_.push_back(lower);
        cells_.push_back(upper);
        return verdict::open();
    }

    bool has_begun_ = false;
    list<S, cell, 1'000, 1'000'000> cells_;
    /// Indices of steps: a run for each cell on the way to this one, the latest step first.
    list<S, uint32_t, 200'000, 100'000'000> members_;
    inclusion_exclusion counter_;
    uint128 lit_ = 0;
};

} // namespace aoc21::detail::reactor::checks
