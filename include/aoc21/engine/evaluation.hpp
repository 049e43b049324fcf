// The compile-time driver. Each stage is a template, so it costs nothing until it is named.
#pragma once

#include <aoc21/engine/chain.hpp>
#include <aoc21/engine/reader.hpp>
#include <aoc21/engine/result.hpp>

#include <boost/hana/unpack.hpp>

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
};

template <class Problem>
inline constexpr auto puzzle_for = last_link<typename Problem::reading>.job.parser.puzzle;

template <class Problem>
using solving = typename Problem::template link_for<
    solver_of<typename Problem::day, storage::fixed>,
    Problem::budget - last_link<typename Problem::reading>.run.work, puzzle_for<Problem>>;

template <class Problem>
inline constexpr auto solution_for = last_link<solving<Problem>>.job.solution;

/// A standard check may cost twice the budget. A full one may take minutes.
template <class Problem, class Check>
using checking = typename Problem::template link_for<
    Check, saturating_product(Problem::budget, Check::level == proof::full ? 50 : 2),
    puzzle_for<Problem>, solution_for<Problem>>;

template <class Problem, class Check>
constexpr void check_while_compiling(result& outcome) {
    if constexpr (Check::level <= Problem::level) {
        record_check<typename Problem::day, Check>(outcome,
                                                   last_link<checking<Problem, Check>>.run);
    }
}

constexpr error stopped_early(const job_run& run, uint64_t budget) {
    return {error_kind::limit,
            {},
            run.over_allowance ? message::of("it needs more than the budget of ", budget,
                                             " units of work; raise AOC21_BUDGET")
                               : message::of(run.status.reason)};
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
        return {.error = stopped_early(read.run, Problem::budget)};
    } else if constexpr (!last_link<solving<Problem>>.run.succeeded()) {
        return {.error = stopped_early(last_link<solving<Problem>>.run, Problem::budget)};
    } else {
        result outcome{.part1 = solution_for<Problem>.answers[0],
                       .part2 = solution_for<Problem>.answers[1],
                       .work = read.run.work + last_link<solving<Problem>>.run.work};
        boost::hana::unpack(Problem::day::checks, [&]<class... Tags>(Tags...) {
            (check_while_compiling<Problem, typename Tags::template job<storage::fixed>>(outcome),
             ...);
        });
        return outcome;
    }
}

template <class Problem>
inline constexpr result result_for = evaluate<Problem>();

} // namespace aoc21::detail
