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

    constexpr progress advance(const puzzle<S>& reboot, const solution<S>& claimed,
                               work_meter& work) {
        const size_t steps = reboot.steps.size();
        const auto enlist = [&](size_t turn) { // the latest step first
            members_.push_back(static_cast<uint32_t>(steps - 1 - turn));
        };
        // What the solver says of its own work only helps to give up early. It cannot make a pass.
        const auto can_be_afforded = [&] { return work.afford(claimed.pieces * per_piece); };
        const auto any_is_left = [&] { return !cells_.empty(); };
        const auto visit = [&] { return visit_cell(reboot.steps.begin(), work); };
        return work.in_order(
            mark_, can_be_afforded, [&] { return work.for_each(mark_, steps, per_step, enlist); },
            [&] { cells_.push_back({all_of_space, 0, steps, 0}); },
            [&] { return work.as_long_as(mark_, any_is_left, visit); },
            [&] { return progress::verdict(is_exactly(claimed.answers[1], lit_)); });
    }

private:
    static constexpr int64_t beyond_any_step = 2'000'000'000'000;
    static constexpr cuboid all_of_space{{-beyond_any_step, -beyond_any_step, -beyond_any_step},
                                         {beyond_any_step, beyond_any_step, beyond_any_step}};

    static constexpr uint64_t per_step = price<S>(5, 7);
    static constexpr uint64_t per_cell = price<S>(60, 100);
    static constexpr uint64_t per_piece = price<S>(59, 30);

    /// A cell that has yet to be counted. The steps of the cell that it was cut from are in
    /// `members_`, from `first` up to `end`. Its own steps are appended at `end`.
    struct cell {
        cuboid space;
        size_t first;
        size_t end;
        int next_axis; // for the advice
    };

    constexpr progress visit_cell(const step* steps, work_meter& work) {
        const auto open = [&] {
            here_ = cells_.pop_back();
            space_ = box_of(here_.space);
            members_.truncate(here_.end);
            end_of_steps_that_matter_ = here_.end;
            work.spend(per_cell);
            const bool has_room = members_.room() >= here_.end - here_.first && cells_.room() >= 2;
            return has_room ? progress::done() : progress::stuck("the cells hold too many steps");
        };
        const auto any_is_left = [&] { return here_.first < here_.end; };
        const auto consider = [&] { consider_next_step(steps, work); };
        return work.in_order(
            mark_, open, [&] { return work.as_long_as(mark_, any_is_left, consider); },
            [&] { members_.truncate(end_of_steps_that_matter_); },
            [&] { return try_to_count(steps, work) ? progress::done() : cut_in_two(steps); });
    }

    constexpr void consider_next_step(const step* steps, work_meter& work) {
        const uint32_t index = members_.at(here_.first++);
        if (const box cubes = box_of(steps[index].cubes); meet(cubes, space_)) {
            members_.push_back(index);
            if (steps[index].on) {
                end_of_steps_that_matter_ = members_.size();
            }
            if (covers(cubes, space_)) {
                here_.first = here_.end; // no earlier step is considered
            }
        }
        work.spend(per_step);
    }

    /// False, with nothing counted, if the cell has too many steps or overlaps.
    constexpr bool try_to_count(const step* steps, work_meter& work) {
        static_assert(advice::few_steps<S> <= inclusion_exclusion::most_steps);
        if (members_.size() - here_.end > advice::few_steps<S>) {
            return false;
        }
        counter_.begin();
        for (size_t at = here_.end; at < members_.size() && !counter_.gave_up(); ++at) {
            const auto& [cubes, on] = steps[members_.at(at)];
            counter_.add_earlier_step(overlap_of(box_of(cubes), space_), on);
            work.spend(per_step);
        }
        work.spend(counter_.work());
        if (counter_.gave_up()) {
            return false;
        }
        lit_ += static_cast<uint128>(counter_.lit());
        return true;
    }

    [[nodiscard]] constexpr advice::cut ask_for_a_cut(const step* steps) const {
        return advice::where_to_cut(here_.space, steps, &members_[here_.end],
                                    members_.size() - here_.end, here_.next_axis);
    }

    constexpr progress cut_in_two(const step* steps) {
        const auto [axis, at] = ask_for_a_cut(steps);
        const bool is_an_axis = 0 <= axis && axis < 3;
        if (!is_an_axis || at <= here_.space.low[axis] || at >= here_.space.high[axis]) {
            return progress::stuck("a cut missed its cell");
        }
        cell lower{here_.space, here_.end, members_.size(), (axis + 1) % axes};
        cell upper = lower;
        lower.space.high[axis] = at;
        upper.space.low[axis] = at;
        cells_.push_back(lower);
        cells_.push_back(upper);
        return progress::done();
    }

    bookmark mark_;
    list<S, cell, 1'000, 1'000'000> cells_;
    /// Indices of steps: a run for each cell on the way to this one, the latest step first.
    list<S, uint32_t, 200'000, 100'000'000> members_;
    cell here_{};
    box space_{};
    size_t end_of_steps_that_matter_ = 0; // in `members_`: just past the earliest `on` step
    inclusion_exclusion counter_;
    uint128 lit_ = 0;
};

} // namespace aoc21::detail::reactor::checks
