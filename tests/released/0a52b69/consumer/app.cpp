#include <aoc21/day21.hpp>

static_assert(aoc21::solved<aoc21::day21, "4 8">.part1 == 739785);

int main() {
    return aoc21::solve<aoc21::day21>("7 5").part1 == 798147 ? 0 : 1;
}
