#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/diagnostics/refusal.hpp>

namespace aoc21::detail {

template <class>
struct not_a_day;

/// True, or a refusal.
template <class Day>
consteval decltype(auto) is_a_day() {
    if constexpr (puzzle_day<Day>) {
        return true;
    } else {
        return refusal<not_a_day<Day>, message::of("this type is not a day: static_assert("
                                                   "aoc21::puzzle_day<...>) says what it lacks")>();
    }
}

} // namespace aoc21::detail
