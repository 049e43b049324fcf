#include <aoc21/day21.hpp>

// If a claim is wrong, the error names the part, the computed value and yours.
static_assert(aoc21::solves_to<aoc21::day21, "4 8", 739785, 444356092776315>);
