// The tool puts this before the forgeries, which then take the checks from a mutant's library.
#pragma once

#include "../forgeries/verdicts.hpp"
#include "solver.hpp"

extern template struct aoc21::testing::verdicts<aoc21::mutation::day>;
