// Proves the answer by a second simulation (dealt_floor.hpp) that starts from the input. It takes
// no floor from the solver, only its word for how long to run.
//
// - The answer n is right if each step before step n moves somebody, and step n does not.
// - "none" is right if a floor comes back, and every step up to then has moved somebody. The steps
//   in between then repeat for ever. The solver says when: the floor after step `last_move` is to
//   be the one from `period` steps before.
// - With no period, "none" must follow from the lemma in no_ring.hpp.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day25/checks/dealt_floor.hpp>
#include <aoc21/day25/checks/no_ring.hpp>

namespace aoc21::detail::seafloor::checks {

template <storage S>
class whole_run_replayed : public proving<parts::first> {
public:
    static constexpr std::string_view name = "whole-run-replayed";
    static constexpr std::string_view claim =
        "a second simulation from the start ends the same way, or the herds are too few to jam";

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        const auto& [first, second] = claimed.answers;
        const bool has_a_part_2 = !second.is_absent();
        if (has_a_part_2 || claimed.last_move > most_steps) {
            return progress::verdict(false);
        }
        if (first != none) {
            return is_exactly(first, claimed.last_move + 1)
                       ? settles_after(claimed.last_move, start, work)
                       : progress::verdict(false);
        }
        if (claimed.period == 0) {
            return no_ring_.advance(start, work);
        }
        return claimed.period <= claimed.last_move
                   ? comes_back(claimed.last_move - claimed.period, claimed.period, start, work)
                   : progress::verdict(false);
    }

private:
    // More than a solver has time for, and few enough that no sum or price overflows.
    static constexpr uint64_t most_steps = 1'000'000'000'000;

    static constexpr uint64_t per_step = price<S>(5, 1);

    constexpr progress settles_after(uint64_t steps, const grid<S>& start, work_meter& work) {
        return work.in_order(
            mark_, [&] { return now_.deal(start, work); },
            [&] { return take_moving_steps(steps, work); }, [&] { return now_.step(work); },
            [&] { return progress::verdict(!now_.take_news_of_a_move()); });
    }

    constexpr progress comes_back(uint64_t steps, uint64_t period, const grid<S>& start,
                                  work_meter& work) {
        return work.in_order(
            mark_, [&] { return now_.deal(start, work); },
            [&] { return take_moving_steps(steps, work); }, [&] { earlier_ = now_; },
            [&] { return take_moving_steps(period, work); },
            [&] { return now_.compare_with(earlier_, work); });
    }

    /// Fails unless each of the steps moves somebody.
    constexpr progress take_moving_steps(uint64_t steps, work_meter& work) {
        const auto take_one = [&](size_t /*step*/) {
            const progress status = now_.step(work); // it is not done if it has paused
            return status.is_done() ? progress::verdict(now_.take_news_of_a_move()) : status;
        };
        return work.in_order(
            mark_, [&] { return work.afford(steps * now_.work_of_a_step()); },
            [&] { return work.for_each(mark_, steps, per_step, take_one); });
    }

    bookmark mark_;
    dealt_floor<S> now_;
    dealt_floor<S> earlier_;
    no_ring<S> no_ring_;
};

} // namespace aoc21::detail::seafloor::checks
