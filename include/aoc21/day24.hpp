// Day 24 with both drivers: `aoc21::solved<aoc21::day24, "...">` and `aoc21::solve<aoc21::day24>`.
#pragma once

#include <aoc21/day24/day.hpp>
#include <aoc21/engine.hpp>
