#pragma once

#include <aoc21/core/answer.hpp>

namespace aoc21::detail::dirac {

inline constexpr int spaces = 10;

/// Any two turns in a row score at least 3 and any three at least 6, so 11 turns score 21.
inline constexpr int most_turns = 11;

struct puzzle {
    int start[2]; // 1 to 10
};

/// How the game with the hundred-sided die ends.
struct practice_game {
    int scores[2];
    int rolls;
};

/// One player's universes after each of their turns, as if they played alone.
struct solo_game {
    uint64_t won[most_turns + 1];
    uint64_t playing[most_turns + 1];
};

struct solution {
    answer answers[2]{};
    practice_game practice{};
    solo_game games[2]{};
};

} // namespace aoc21::detail::dirac
