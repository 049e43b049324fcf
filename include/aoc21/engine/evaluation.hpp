// The compile-time driver. Each stage is a template, so it costs nothing until it is named.
#pragma once

#include <aoc21/engine/audit.hpp>
#include <aoc21/engine/chain.hpp>
#include <aoc21/engine/plain.hpp>

#include <boost/hana/filter.hpp>

#include <string_view>

namespace aoc21::detail {

template <puzzle_day Day, const std::string_view& Text, compile_options Options,
          uint64_t LinkWork = link_work>
struct problem {
    using day = Day;
    using reading = link<reader_of<Day, storage::fixed>, LinkWork, Options.budget, Text>;

    static constexpr uint64_t work_of_a_link = LinkWork;
    static constexpr uint64_t budget = Options.budget;
    static constexpr proof level = Options.proof;
    static constexpr bool require_proof = Options.require_proof;
};

template <class Problem>
inline constexpr auto puzzle_for = last_link<typename Problem::reading>.job.parser.puzzle;

/// A plain day is one step, so there is no smaller slice to try.
template <class Problem, class Day = typename Problem::day>
using solving =
    link<solver_of<Day, storage::fixed>, plain_day<Day> ? 1 : Problem::work_of_a_link,
         Problem::budget - last_link<typename Problem::reading>.run.work, puzzle_for<Problem>>;

template <class Problem>
inline constexpr auto solution_for = last_link<solving<Problem>>.job.solution;

/// The checks that the problem's level asks for.
template <class Problem>
inline constexpr auto checks_for =
    boost::hana::filter(checks_of<typename Problem::day>, []<class Tag>(Tag) {
        return boost::hana::bool_c<(fixed_check<Tag>::level <= Problem::level)>;
    });

/// In budgets: what a day's standard checks may cost together if they cannot be left to run time,
/// and what each full one may.
inline constexpr uint64_t required_checks_share = 16;
inline constexpr uint64_t full_check_share = 50;

template <class Problem>
inline constexpr uint64_t work_before_checks =
    last_link<typename Problem::reading>.run.work + last_link<solving<Problem>>.run.work;

/// Otherwise the standard checks get what is left of the budget, and half as much again.
template <class Problem>
inline constexpr uint64_t work_for_checks =
    Problem::require_proof
        ? saturating_product(Problem::budget, required_checks_share)
        : saturating_product(Problem::budget, 3) / 2 - work_before_checks<Problem>;

/// The standard checks that have not run yet have `Left` units of work between them.
template <class Problem, class Check, uint64_t Left>
using checking =
    link<Check, Problem::work_of_a_link,
         Check::level == proof::full ? saturating_product(Problem::budget, full_check_share) : Left,
         puzzle_for<Problem>, solution_for<Problem>>;

template <class Problem, class Check, uint64_t Left>
constexpr uint64_t left_after() {
    const uint64_t work = last_link<checking<Problem, Check, Left>>.run.work;
    return Check::level == proof::full ? Left : work < Left ? Left - work : 0;
}

/// Not even one step of a job was a constant. Run time is no way out, for the job may have
/// undefined behaviour.
template <class Link>
struct breakdown : result {
    using chain = Link;
};

template <class Day, class Link>
constexpr breakdown<Link> broken(std::string_view job) {
    const std::string_view fault =
        keeps_heap_memory<Link, last_index<Link>()>
            ? " keeps heap memory between steps: use an aoc21::list in place of a vector"
            : " is no constant expression; a later error has the compiler's reason";
    return {{.error = {error_kind::limit, {}, message::of("day ", Day::number, ": ", job, fault)}}};
}

constexpr result stopped_early(const job_run& run, uint64_t budget) {
    return {.error = {error_kind::limit,
                      {},
                      run.over_allowance ? message::of(over_budget(budget), "; raise AOC21_BUDGET")
                                         : message::of(run.status.reason)},
            .out_of_work = run.over_allowance};
}

// These return `auto` for the reason that `extend` does.
template <class Problem, uint64_t Left>
constexpr result check_in_turn(audit& checked, boost::hana::basic_tuple<> /*checks*/) {
    return checked.concluded(Problem::require_proof);
}

template <class Problem, uint64_t Left, class Tag, class... Later>
constexpr auto check_in_turn(audit& checked, boost::hana::basic_tuple<Tag, Later...> /*checks*/) {
    using check = fixed_check<Tag>;
    if constexpr (chain_holds<checking<Problem, check, Left>>) {
        checked.record<check>(last_link<checking<Problem, check, Left>>.run);
        return check_in_turn<Problem, left_after<Problem, check, Left>()>(
            checked, boost::hana::basic_tuple<Later...>{});
    } else {
        return broken<typename Problem::day, checking<Problem, check, Left>>(check::name);
    }
}

template <class Problem>
consteval auto solve_and_check() {
    if constexpr (!chain_holds<solving<Problem>>) {
        using day = typename Problem::day;
        return broken<day, solving<Problem>>(plain_day<day> ? "solve()" : "the solver");
    } else if constexpr (constexpr job_run run = last_link<solving<Problem>>.run;
                         !run.succeeded()) {
        return stopped_early(run, Problem::budget);
    } else {
        // A copy, since GCC 12 cannot copy an answer that was never set through a reference to it.
        auto solution = solution_for<Problem>;
        audit checked{Problem::day::number, solution.answers, work_before_checks<Problem>,
                      checks_of<typename Problem::day>};
        return check_in_turn<Problem, work_for_checks<Problem>>(checked, checks_for<Problem>);
    }
}

template <class Problem>
consteval auto evaluate() {
    using reading = typename Problem::reading;
    if constexpr (!chain_holds<reading>) {
        return broken<typename Problem::day, reading>("the parser");
    } else if constexpr (constexpr const error& failure = last_link<reading>.job.failure;
                         failure.kind == error_kind::limit) {
        return result{.error = {error_kind::limit,
                                {},
                                message::of("while compiling, line ", failure.where.line, ": ",
                                            failure.cause)}};
    } else if constexpr (failure) {
        return result{.error = failure};
    } else if constexpr (!last_link<reading>.run.succeeded()) {
        return stopped_early(last_link<reading>.run, Problem::budget);
    } else {
        return solve_and_check<Problem>();
    }
}

template <class Problem>
inline constexpr auto result_for = evaluate<Problem>();

} // namespace aoc21::detail
