// The compile-time driver. Each stage is a template, so it costs nothing until it is named.
#pragma once

#include <aoc21/engine/audit.hpp>
#include <aoc21/engine/chain.hpp>
#include <aoc21/engine/reader.hpp>

#include <boost/hana/filter.hpp>

#include <string_view>

namespace aoc21::detail {

template <puzzle_day Day, const std::string_view& Text, compile_options Options,
          uint64_t LinkWork = link_work>
struct problem {
    using day = Day;
    using reading = link<reader<Day, storage::fixed>, LinkWork, Options.budget, Text>;

    template <class Job, uint64_t Allowance, const auto&... Inputs>
    using link_for = link<Job, LinkWork, Allowance, Inputs...>;

    static constexpr uint64_t budget = Options.budget;
    static constexpr proof level = Options.proof;
    static constexpr bool require_proof = Options.require_proof;
};

template <class Problem>
inline constexpr auto puzzle_for = last_link<typename Problem::reading>.job.parser.puzzle;

template <class Problem>
using solving = typename Problem::template link_for<
    solver_of<typename Problem::day, storage::fixed>,
    Problem::budget - last_link<typename Problem::reading>.run.work, puzzle_for<Problem>>;

template <class Problem>
inline constexpr auto solution_for = last_link<solving<Problem>>.job.solution;

/// The checks that the problem's level asks for.
template <class Problem>
inline constexpr auto checks_for =
    boost::hana::filter(checks_of<typename Problem::day>, []<class Tag>(Tag) {
        return boost::hana::bool_c<(fixed_check<Tag>::level <= Problem::level)>;
    });

/// In budgets: what a day's standard checks may cost together, and what each full one may.
inline constexpr uint64_t standard_checks_share = 2;
inline constexpr uint64_t full_check_share = 50;

template <class Problem, uint64_t Left>
constexpr void check_in_turn(audit& /*checked*/, boost::hana::basic_tuple<>) {}

/// Runs the checks in turn. The standard ones have `Left` units of work between them.
template <class Problem, uint64_t Left, class Tag, class... Later>
constexpr void check_in_turn(audit& checked, boost::hana::basic_tuple<Tag, Later...>) {
    using check = fixed_check<Tag>;
    constexpr bool is_full = check::level == proof::full;
    constexpr job_run run = last_link<typename Problem::template link_for<
        check, is_full ? saturating_product(Problem::budget, full_check_share) : Left,
        puzzle_for<Problem>, solution_for<Problem>>>.run;
    checked.record<check>(run);
    constexpr uint64_t used = is_full ? 0 : run.work < Left ? run.work : Left;
    check_in_turn<Problem, Left - used>(checked, boost::hana::basic_tuple<Later...>{});
}

constexpr result stopped_early(const job_run& run, uint64_t budget) {
    return {.error = {error_kind::limit,
                      {},
                      run.over_allowance ? message::of("it needs more than the budget of ", budget,
                                                       " units of work; raise AOC21_BUDGET")
                                         : message::of(run.status.reason)},
            .out_of_work = run.over_allowance};
}

template <class Problem>
consteval result evaluate() {
    constexpr const auto& read = last_link<typename Problem::reading>;
    if constexpr (read.job.failure.kind == error_kind::limit) {
        return {.error = {error_kind::limit,
                          {},
                          message::of("while compiling, line ", read.job.failure.where.line, ": ",
                                      read.job.failure.cause)}};
    } else if constexpr (read.job.failure) {
        return {.error = read.job.failure};
    } else if constexpr (!read.run.succeeded()) {
        return stopped_early(read.run, Problem::budget);
    } else if constexpr (!last_link<solving<Problem>>.run.succeeded()) {
        return stopped_early(last_link<solving<Problem>>.run, Problem::budget);
    } else {
        audit checked{Problem::day::number,
                      {.part1 = solution_for<Problem>.answers[0],
                       .part2 = solution_for<Problem>.answers[1],
                       .work = read.run.work + last_link<solving<Problem>>.run.work},
                      checks_of<typename Problem::day>};
        check_in_turn<Problem, saturating_product(Problem::budget, standard_checks_share)>(
            checked, checks_for<Problem>);
        return checked.concluded(Problem::require_proof);
    }
}

template <class Problem>
inline constexpr result result_for = evaluate<Problem>();

} // namespace aoc21::detail
