// The build gives a user's day three units, since it cannot tell what kind of day that is:
//
//     unit      limits          answers
//     0         stock           a day in steps
//     1 and 2   by the budget   a plain day: a part each, or unit 1 all that is to be found at once
//
// A plain day's function is called outside any chain, so that the compiler's first error is its
// reason. cmake/own_days/Launcher.cmake reads that, and may then leave this unit's answers to run
// time.
#pragma once

#include <aoc21/engine/compile_time.hpp>

namespace aoc21::detail {

template <class Day>
consteval parts answered_by(int unit) {
    // A check needs both answers in one unit.
    if (plain_day<Day> && has_parts<Day> && has_part2<Day> && !has_checks<Day>) {
        return unit == 0 ? parts::neither : (unit == 1 ? parts::first : parts::second);
    }
    return unit == (plain_day<Day> ? 1 : 0) ? parts::both : parts::neither;
}

/// As a plain day's limits are never below the stock ones, the work for reading its input is never
/// below the default.
template <class Day>
consteval uint64_t budget_for(uint64_t asked) {
    return plain_day<Day> && asked < default_budget ? default_budget : asked;
}

template <class Problem, parts Wanted>
concept is_called_for = plain_day<typename Problem::day> && Wanted != parts::neither;

/// A plain day's solver, once it has found those parts. Nothing for another day.
template <class Problem, parts Wanted>
constexpr auto solver_after_calling() {
    if constexpr (is_called_for<Problem, Wanted>) {
        using day = typename Problem::day;
        solver_of<day, storage::fixed> solver{};
        if (constexpr const auto& read = dossier_before<Problem, 1>; !read.failure) {
            shown_puzzle<day, storage::fixed> text = *read.puzzle;
            solver.find(Wanted, text);
        }
        return solver;
    } else {
        return nullptr;
    }
}

/// What is left of a problem for a unit that answers those parts, and has made that call.
template <class Problem, parts Wanted, const auto& Solver>
struct rest_of : Problem {
    static constexpr size_t first_stage =
        Wanted == parts::neither ? stage_count<typename Problem::day> : 0;
};

template <class Problem, parts Wanted, const auto& Solver>
    requires is_called_for<Problem, Wanted>
struct rest_of<Problem, Wanted, Solver> : Problem {
    static constexpr size_t first_stage = first_check;
    static constexpr auto asked = [] {
        auto so_far = dossier_before<Problem, 1>;
        if (!so_far.failure) {
            stage_of<Problem, 1>::hear(so_far, Solver, job_run{.now = standing::done});
        }
        return so_far;
    }();
};

} // namespace aoc21::detail
