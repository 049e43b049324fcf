// Day 21 with both drivers: `aoc21::solved<aoc21::day21, "...">` and `aoc21::solve<aoc21::day21>`.
#pragma once

#include <aoc21/day21/day.hpp>
#include <aoc21/engine.hpp>
