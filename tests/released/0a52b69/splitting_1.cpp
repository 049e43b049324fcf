#include <aoc21/split.hpp>

struct collatz {
    unsigned long n = 837'799, steps = 0;

    constexpr bool step() { // true while there is more to do
        n = n % 2 != 0 ? 3 * n + 1 : n / 2;
        return ++steps, n != 1;
    }
};

static_assert(aoc21::finished<collatz>.steps == 524);
