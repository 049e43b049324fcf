#include <aoc21/day21.hpp>

constexpr std::string_view text = "Player 1 starting position: 4\n"
                                  "Player 2 starting position: 8";

static_assert(aoc21::solves_to<aoc21::day21, text, 739785, 444356092776315>);
static_assert(aoc21::solved<aoc21::day21, text>.proved[1]);

constexpr aoc21::compile_options quick{.proof = aoc21::proof::off, .budget = 50'000};
static_assert(aoc21::solved<aoc21::day21, "7 5", quick>.part1 == 798147);
