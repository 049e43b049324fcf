// Day 23 with both drivers: `aoc21::solved<aoc21::day23, "...">` and `aoc21::solve<aoc21::day23>`.
#pragma once

#include <aoc21/day23/day.hpp>
#include <aoc21/engine.hpp>
