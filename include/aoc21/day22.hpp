// Day 22 with both drivers: `aoc21::solved<aoc21::day22, "...">` and `aoc21::solve<aoc21::day22>`.
#pragma once

#include <aoc21/day22/day.hpp>
#include <aoc21/engine.hpp>
