// What `static_assert` is given. A good verdict is `true`. A bad one is an object that is no
// `bool`, and whose type states the facts: every compiler prints that type in one line.
#pragma once

#include <aoc21/engine/evaluation.hpp>

#include <boost/hana/at.hpp>

namespace aoc21::detail {

template <size_t>
struct line {};
template <size_t>
struct column {};
template <int>
struct part {};
template <uint128>
struct number {};
struct no_number {};
template <class>
struct computed {};
template <class>
struct expected {};
template <uint64_t>
struct AOC21_BUDGET {}; // NOLINT(readability-identifier-naming): the option to raise

/// GCC prints the text as part of this type. Clang would cut or garble it, but a recent one
/// prints it from a static_assert.
#ifdef __clang__
template <message Text>
consteval auto say() {
#if __cpp_static_assert >= 202306L
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"
    static_assert(Text.size() == 0, Text);
#pragma clang diagnostic pop
#endif
}
template <message Text>
using text = decltype(say<Text>());
#else
template <message>
struct text {};
#endif

template <class...>
struct bad_input {};
template <class...>
struct wrong_answer {};
template <class...>
struct failed_check {};
template <class...>
struct not_proved {};
template <class...>
struct too_costly_to_compile {};

template <bool IsNumber, uint128 Number>
using shown = std::conditional_t<IsNumber, number<Number>, no_number>;

/// An index into the checks that ran.
consteval size_t first_refuted(const result& outcome) {
    size_t index = 0;
    while (outcome.checks.begin()[index].status != check_status::failed) {
        ++index;
    }
    return index;
}

/// `Expected` is a constant `expectation`. With `MayFallBack`, a limit is no failure.
template <class Problem, const expectation& Expected, bool MayFallBack>
consteval auto judged() {
    using day = typename Problem::day;
    constexpr const result& outcome = result_for<Problem>;
    constexpr error failure = outcome.error;
    if constexpr (failure.kind == error_kind::bad_input) {
        return bad_input<day, line<failure.where.line>, column<failure.where.column>,
                         text<message::of(failure.where.line, ':', failure.where.column, ": ",
                                          failure.cause)>>{};
    } else if constexpr (failure.kind == error_kind::failed_check) {
        using check =
            std::decay_t<decltype(boost::hana::at_c<first_refuted(outcome)>(checks_for<Problem>))>;
        return failed_check<day, check, text<failure.cause>>{};
    } else if constexpr (failure.kind == error_kind::not_proved) {
        return not_proved<day, text<failure.cause>>{};
    } else if constexpr (failure && !MayFallBack) {
        return too_costly_to_compile<day, AOC21_BUDGET<Problem::budget>,
                                     text<message::of("day ", day::number, ": ", failure.cause)>>{};
    } else if constexpr (constexpr int missed = Expected.missed_by(outcome);
                         !failure && missed != 0) {
        constexpr answer got = missed == 1 ? outcome.part1 : outcome.part2;
        constexpr answer wanted = missed == 1 ? Expected.part1 : Expected.part2;
        return wrong_answer<day, part<missed>, computed<shown<got.is_number(), got.number()>>,
                            expected<shown<wanted.is_number(), wanted.number()>>,
                            text<Expected.mismatch(day::number, outcome)>>{};
    } else {
        return true;
    }
}

/// Through a template parameter, or Clang would print the type as it is spelled above.
template <class Facts>
consteval auto plainly(Facts facts) {
    return facts;
}

template <class Problem, const expectation& Expected, bool MayFallBack>
consteval auto verdict() {
    return plainly(judged<Problem, Expected, MayFallBack>());
}

} // namespace aoc21::detail
