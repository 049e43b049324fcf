// What `static_assert` is given: `true`, or a refusal whose type states the facts.
#pragma once

#include <aoc21/diagnostics/not_a_day.hpp>
#include <aoc21/diagnostics/refusal.hpp>
#include <aoc21/diagnostics/replay.hpp>
#include <aoc21/diagnostics/unnamed.hpp>
#include <aoc21/engine/compile_time.hpp>

#include <boost/hana/at.hpp>

namespace aoc21::detail {

template <size_t>
struct line;
template <size_t>
struct column;
template <int>
struct part;
template <uint128>
struct number;
template <uint128>
struct minus;
struct no_number;
template <class>
struct computed;
template <class>
struct expected;
template <uint64_t>
struct budget;

template <class Day, class Line, class Column>
struct bad_input;
template <class Day, class Part, class Computed, class Expected>
struct wrong_answer;
template <class Day, class Check>
struct failed_check;
template <class Day>
struct not_proved;
template <class Day>
struct broken_job;
template <class Day>
struct unfinished_solve;
template <class Day>
struct answer_too_long;
template <class Day, class Budget>
struct too_costly_to_compile;

template <bool IsNumber, bool IsNegative, uint128 Number>
using shown = std::conditional_t<IsNegative, minus<-Number>,
                                 std::conditional_t<IsNumber, number<Number>, no_number>>;

/// Among a day's checks, the index of the first that has refuted the solver.
template <class... Tags>
consteval size_t first_to_refute(const result& outcome, boost::hana::basic_tuple<Tags...> /*all*/) {
    const bool has_refuted[] = {
        outcome.checks.has(fixed_check<Tags>::name, check_status::failed)...};
    size_t index = 0;
    while (!has_refuted[index]) {
        ++index;
    }
    return index;
}

/// What a unit's ruling depends on, besides the problem.
struct terms {
    /// A want of work or of room is no failure.
    bool may_fall_back = false;
    /// The build will run the program, whose message is better.
    bool leaves_bad_input = false;
    message budget_setting = message::of("the budget in compile_options");
};

inline constexpr terms strict_terms{};

template <class Problem, const expectation& Expected, const terms& Terms = strict_terms>
consteval decltype(auto) ruling() {
    using day = typename Problem::day;
    constexpr const result& outcome = result_for<Problem>;
    constexpr const error& failure = outcome.error;
    constexpr int missed =
        outcome || failure.kind == error_kind::not_proved ? Expected.missed_by(outcome) : 0;

    if constexpr (missed != 0) {
        constexpr answer got = missed == 1 ? outcome.part1 : outcome.part2;
        constexpr answer wanted = missed == 1 ? Expected.part1 : Expected.part2;
        return refusal<
            wrong_answer<
                day, part<missed>,
                computed<shown<got.is_number(), got.is_negative(), got.number()>>,
                expected<shown<wanted.is_number(), wanted.is_negative(), wanted.number()>>>,
            Expected.mismatch(day::number, outcome)>();
    } else if constexpr (requires { typename decltype(result_for<Problem>)::chain; }) {
        using chain = typename decltype(result_for<Problem>)::chain;
        if constexpr (!keeps_heap_memory<chain, last_index<chain>()>) {
            [[maybe_unused]] const reason<unnamed<failed_step<chain>>> shown{};
        }
        constexpr bool is_solve = calls_solve<typename chain::stage, day>;
        return refusal<std::conditional_t<is_solve, unfinished_solve<day>, broken_job<day>>,
                       failure.cause>();
    } else if constexpr (failure.kind == error_kind::bad_input && !Terms.leaves_bad_input) {
        return refusal<bad_input<day, line<failure.where.line>, column<failure.where.column>>,
                       message::of(failure.where.line, ':', failure.where.column, ": ",
                                   failure.cause)>();
    } else if constexpr (failure.kind == error_kind::failed_check) {
        constexpr size_t index = first_to_refute(outcome, checks_of<day>);
        using check = decltype(boost::hana::at_c<index>(checks_of<day>));
        return refusal<failed_check<day, std::remove_cvref_t<check>>, failure.cause>();
    } else if constexpr (failure.kind == error_kind::not_proved) {
        return refusal<not_proved<day>, failure.cause>();
    } else if constexpr (outcome.part1.is_too_long() || outcome.part2.is_too_long()) {
        return refusal<answer_too_long<day>,
                       message::of("day ", day::number, ": ", failure.cause)>();
    } else if constexpr (failure.kind == error_kind::limit && !Terms.may_fall_back) {
        constexpr message advice =
            outcome.out_of_work ? message::of("; raise ", Terms.budget_setting) : message{};
        return refusal<too_costly_to_compile<day, budget<Problem::asked.options.budget>>,
                       message::of("day ", day::number, ": ", failure.cause, advice)>();
    } else {
        return true;
    }
}

} // namespace aoc21::detail
