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

    constexpr verdict step(const grid<S>& start, const solution& claimed, work_meter& work) {
        if (!has_begun_) {
            return begin(start, claimed, work);
        }
        if (rests_on_the_lemma_) {
            return no_ring_.step(start, work);
        }
        if (!now_.is_dealt()) {
            now_.deal_a_tile(start, work);
            return verdict::open();
        }
        if (steps_ < claimed.last_move) {
            return take_a_moving_step(claimed, work);
        }
        if (claimed.answers[0] == none) {
            return verdict::of(now_.is_like(earlier_));
        }
        const bool moves_on = now_.step(work);
        return verdict::of(!moves_on);
    }

private:
    // More than a solver has time for, and few enough that no sum or price overflows.
    static constexpr uint64_t most_steps = 1'000'000'000'000;

    static constexpr uint64_t per_step = price<S>(5, 1);

    /// The answer agrees with the two numbers that say how long to run.
    static constexpr bool is_consistent(const solution& claimed) {
        const auto& [first, second] = claimed.answers;
        if (!second.is_absent() || claimed.last_move > most_steps) {
            return false;
        }
        return first == none ? claimed.period <= claimed.last_move
                             : is_exactly(first, claimed.last_move + 1);
    }

    constexpr verdict begin(const grid<S>& start, const solution& claimed, work_meter& work) {
        if (!is_consistent(claimed)) {
            return verdict::of(false);
        }
        has_begun_ = true;
        rests_on_the_lemma_ = claimed.answers[0] == none && claimed.period == 0;
        now_.lay_out(start);
        work.expect(claimed.last_move * now_.work_of_a_step());
        return verdict::open();
    }

    constexpr verdict take_a_moving_step(const solution& claimed, work_meter& work) {
        if (steps_ + claimed.period == claimed.last_move) {
            earlier_ = now_;
        }
        ++steps_;
        work.spend(per_step);
        return now_.step(work) ? verdict::open() : verdict::of(false);
    }

    bool has_begun_ = false;
    bool rests_on_the_lemma_ = false;
    no_ring<S> no_ring_;
    dealt_floor<S> now_;
    uint64_t steps_ = 0;
    dealt_floor<S> earlier_;
};

} // namespace aoc21::detail::seafloor::checks
