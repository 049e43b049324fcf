#include <aoc21/day21.hpp>

static_assert(aoc21::solved<aoc21::day21, "Player 1 starting position: 4\n"
                                          "Player 2 starting position: 8">.part2 == 444356092776315);

// The text may also be an array that ends in a null character, and options may follow it.
constexpr char text[] = "7 5";
constexpr aoc21::compile_options quick{.proof = aoc21::proof::off, .budget = 50'000};
static_assert(aoc21::solved<aoc21::day21, text, quick>.part1 == 798147);
