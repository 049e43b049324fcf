// Erases a day's type.
#pragma once

#include <aoc21/cli/json.hpp>
#include <aoc21/cli/solver_call.hpp>
#include <aoc21/shim/runner.hpp>

#include <boost/hana/for_each.hpp>

#include <string_view>

namespace aoc21::detail {

template <puzzle_day Day>
void explain_day(explanation& why, const void* its_puzzle, const void* its_solution) {
    const auto& puzzle = *static_cast<const puzzle_of<Day, storage::growing>*>(its_puzzle);
    const auto& solution = *static_cast<const solution_of<Day, storage::growing>*>(its_solution);
    if constexpr (requires { explainer<Day>::explain(why.drawing, puzzle, solution); }) {
        explainer<Day>::explain(why.drawing, puzzle, solution);
    } else {
        why.drawing.line().line("This day has no explanation.");
    }
    if constexpr (requires { explainer<Day>::data(puzzle, solution); }) {
        why.data = json_writer{}.members(explainer<Day>::data(puzzle, solution)).text;
    }
}

template <puzzle_day Day, void (&Solve)(solver_call&)>
result solve_day(std::string_view text, const run_options& options, explanation* why) {
    solver_call call{text, options, why, explain_day<Day>};
    Solve(call);
    return call.outcome;
}

template <void (&Solve)(solver_call&)>
error read_day(std::string_view text) {
    solver_call call{.text = text, .only_reads = true}; // NOLINT(misc-const-correctness)
    Solve(call);
    return call.outcome.error;
}

template <puzzle_day Day>
std::string_view claim_of(std::string_view check) {
    std::string_view claim;
    boost::hana::for_each(checks_of<Day>, [&]<class Tag>(Tag) {
        if (check == fixed_check<Tag>::name) {
            claim = fixed_check<Tag>::claim;
        }
    });
    return claim;
}

/// The explainer of a day of the calendar must have been included.
template <puzzle_day Day, void (&Solve)(solver_call&)>
constexpr runner runner_for(bool is_own) {
    return {Day::number, is_own,          plain_day<Day>,        has_checks<Day>,
            Day::title,  read_day<Solve>, solve_day<Day, Solve>, claim_of<Day>};
}

} // namespace aoc21::detail
