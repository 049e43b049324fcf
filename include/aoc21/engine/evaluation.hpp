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

/// In budgets: what a day's standard checks may cost together, what they may if they cannot be left
/// to run time, and what each full one may.
inline constexpr uint64_t standard_checks_share = 2;
inline constexpr uint64_t required_checks_share = 16;
inline constexpr uint64_t full_check_share = 50;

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

/// The standard checks have `Left` units of work between them.
template <class Problem, uint64_t Left, class Tag, class... Later>
constexpr auto check_in_turn(audit& checked, boost::hana::basic_tuple<Tag, Later...> /*checks*/) {
    using check = fixed_check<Tag>;
    constexpr bool is_full = check::level == proof::full;
    using checking = link<check, Problem::work_of_a_link,
                          is_full ? saturating_product(Problem::budget, full_check_share) : Left,
                          puzzle_for<Problem>, solution_for<Problem>>;
    if constexpr (chain_holds<checking>) {
        constexpr job_run run = last_link<checking>.run;
        checked.record<check>(run);
        constexpr uint64_t used = is_full ? 0 : run.work < Left ? run.work : Left;
        return check_in_turn<Problem, Left - used>(checked, boost::hana::basic_tuple<Later...>{});
    } else {
        return broken<typename Problem::day, checking>(check::name);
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
        audit checked{Problem::day::number, solution.answers,
                      last_link<typename Problem::reading>.run.work + run.work,
                      checks_of<typename Problem::day>};
        constexpr uint64_t share =
            Problem::require_proof ? required_checks_share : standard_checks_share;
        return check_in_turn<Problem, saturating_product(Problem::budget, share)>(
            checked, checks_for<Problem>);
    }
}

/// Runs up to `Links` links of the solver, if the input can be read. Returns how many it ran.
template <class Problem, size_t Links>
consteval auto solve_ahead() {
    using reading = typename Problem::reading;
    if constexpr (requires {
                      requires chain_holds<reading>;
                      requires(last_link<reading>.run.succeeded() &&
                               !last_link<reading>.job.failure);
                  }) {
        return extend<solving<Problem>, 0, Links>();
    } else {
        return size_t{0};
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
