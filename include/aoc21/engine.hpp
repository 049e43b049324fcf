// The three ways to ask for a day's result, and no day: what a day of your own needs.
#pragma once

#include <aoc21/diagnostics/refusal.hpp> // from here, its errors list the fewest includes
#include <aoc21/diagnostics/ruling.hpp>
#include <aoc21/engine/exceptions.hpp>
#include <aoc21/engine/run_time.hpp>
#include <aoc21/text/literal.hpp>

#include <string_view>
#include <vector> // a user's day may count on it

namespace aoc21 {
namespace detail {

template <literal Text>
inline constexpr std::string_view view_of = Text.view();

/// An expected answer as a template argument: a number, `none`, a text, or "?" for any answer.
struct claim {
    spelling letters;

    template <class Answer>
    consteval claim(Answer expected)
        : letters{answer{expected}.is_absent() ? spelling{} : answer{expected}.text()} {}
};

template <claim Part1, claim Part2>
inline constexpr expectation expectation_of{answer::spelled(Part1.letters.view()),
                                            answer::spelled(Part2.letters.view())};

template <class>
struct text_too_long;

/// True, or a refusal. The day is not constrained, for GCC would print the text with that error.
template <class Day, literal Text, compile_options Options, claim Part1, claim Part2>
consteval decltype(auto) ruling_on() {
    if constexpr (!puzzle_day<Day>) {
        return is_a_day<Day>();
    } else if constexpr (!Text.fits()) {
        return refusal<text_too_long<Day>,
                       message::of("a view may have ", longest_view,
                                   " bytes: pass a longer text as a char array")>();
    } else {
        return ruling<problem<Day, view_of<Text>, Options>, expectation_of<Part1, Part2>>();
    }
}

template <class Day, literal Text, compile_options Options>
consteval decltype(auto) verified() {
    if constexpr (std::is_reference_v<decltype(ruling_on<Day, Text, Options, "?", "?">())>) {
        return ruling_on<Day, Text, Options, "?", "?">();
    } else {
        return result{result_for<problem<Day, view_of<Text>, Options>>};
    }
}

} // namespace detail

// The last parameter of these two instantiates the day before they are, so that an error in the day
// is printed without the text.

/// The `result` for `Text`, computed and checked by the compiler. Any error stops the compilation.
template <class Day, detail::literal Text, compile_options Options = compile_options{},
          bool = puzzle_day<Day>>
inline constexpr decltype(auto) solved = detail::verified<Day, Text, Options>();

/// True. If an answer is not the expected one, the compilation stops and the error names both.
template <class Day, detail::literal Text, detail::claim Part1, detail::claim Part2 = "?",
          compile_options Options = compile_options{}, bool = puzzle_day<Day>>
inline constexpr decltype(auto) solves_to = detail::ruling_on<Day, Text, Options, Part1, Part2>();

/// Solves at run time. Not constexpr, or compilers would spend seconds trying it on constant text.
template <class Day>
[[nodiscard]] result solve(std::string_view text, const run_options& options = {}) {
    static_assert(detail::is_a_day<Day>());
    result outcome;
    if constexpr (puzzle_day<Day>) {
        detail::run_day<Day>(text, options, [&](const auto& all) { outcome = all.outcome(); });
    }
    return outcome;
}

} // namespace aoc21
