// Day 25 with both drivers: `aoc21::solved<aoc21::day25, "...">` and `aoc21::solve<aoc21::day25>`.
#pragma once

#include <aoc21/day25/day.hpp>
#include <aoc21/engine.hpp>
