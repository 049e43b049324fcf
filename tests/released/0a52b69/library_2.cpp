#include <aoc21/aoc21.hpp>

int main() {
    const aoc21::result cubes = aoc21::solve<aoc21::day22>("on x=0..1,y=0..1,z=0..1");
    const aoc21::result floor = aoc21::solve<aoc21::day25>(">.", {.max_work = 1'000'000});
    const aoc21::result typo = aoc21::solve<aoc21::day24>("inp w\nsub w 1");

    const bool as_expected = cubes && cubes.part2 == 8 && cubes.proved[1] &&
                             floor.part1 == aoc21::none && floor.part2.is_absent() &&
                             typo.error.kind == aoc21::error_kind::bad_input &&
                             typo.error.where.line == 2;
    return as_expected ? 0 : 1;
}
