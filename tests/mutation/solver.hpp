// What the judge calls in a mutant's shared library. The tool defines AOC21_DAY and its header.
#pragma once

#ifndef AOC21_DAY
#define AOC21_DAY day21
#define AOC21_DAY_HEADER "aoc21/day21/day.hpp"
#endif

#include <aoc21/core/growing_list.hpp>

#include AOC21_DAY_HEADER

namespace aoc21::mutation {

using day = AOC21_DAY;
using puzzle = detail::puzzle_of<day, storage::growing>;
using solution = detail::solution_of<day, storage::growing>;

/// False if the solver is stuck, or needs more work than the judge allows.
extern "C" bool run_solver(const puzzle& given, solution& found);

} // namespace aoc21::mutation
