// A day's checks alone, which is all that a change to one needs compiled again.
#include "verdicts.hpp"

template struct aoc21::testing::verdicts<aoc21::mutation::day>;
