// The forgeries reach the checks through this one function, which verdicts.cpp defines. So the
// mutation tool compiles only that file again for each change to a check.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/core/growing_list.hpp>

#include <string_view>

namespace aoc21::testing {

using detail::standing;

/// How the check of that name ends: `going` if it takes too long.
template <class Day, storage S>
standing ending_of(std::string_view check, const detail::puzzle_of<Day, S>& puzzle,
                   const detail::solution_of<Day, S>& claimed);

} // namespace aoc21::testing
