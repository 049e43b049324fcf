#include <aoc21/day21.hpp>

static_assert(aoc21::solved<aoc21::day21, "4 8">.part2 == 444356092776315);
