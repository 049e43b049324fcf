#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/diagnostics/refusal.hpp>

#include <string_view>

namespace aoc21::detail {

template <class>
struct not_a_day;

template <class Day, class... Tags>
consteval message first_that_is_no_check(boost::hana::basic_tuple<Tags...> /*checks*/) {
    const std::string_view names[] = {fixed_check<Tags>::name...};
    const bool is_a_check[] = {gives_a_verdict<fixed_check<Tags>, Day>...};
    size_t first = 0;
    while (is_a_check[first]) {
        ++first;
    }
    return message::of("'", names[first],
                       "' is no check: its step(puzzle, solution, work) must return a verdict");
}

/// True, or a refusal.
template <class Day>
consteval decltype(auto) is_a_day() {
    if constexpr (puzzle_day<Day>) {
        return true;
    } else if constexpr (has_checks_as_a_type<Day>) {
        return refusal<not_a_day<Day>,
                       message::of("'checks' is a type: write static constexpr auto checks = "
                                   "aoc21::check_list<...>")>();
    } else if constexpr (solves_a_puzzle<Day>) {
        return refusal<not_a_day<Day>, first_that_is_no_check<Day>(checks_of<Day>)>();
    } else {
        return refusal<not_a_day<Day>, message::of("this type is not a day: static_assert("
                                                   "aoc21::puzzle_day<...>) says what it lacks")>();
    }
}

} // namespace aoc21::detail
