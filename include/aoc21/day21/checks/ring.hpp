// The rules that day 21's checks have in common.
#pragma once

#include <aoc21/core/integers.hpp>

namespace aoc21::detail::dirac::checks {

/// The ring has the spaces 1 to 10.
constexpr int moved_forward(int space, int steps) {
    return (space - 1 + steps) % 10 + 1;
}

/// In part 2, each of a turn's three rolls splits the universe in three.
struct dirac_turn {
    static constexpr int least_sum = 3;
    static constexpr int greatest_sum = 9;

    uint64_t universes_with_sum[greatest_sum + 1]{};

    consteval dirac_turn() {
        for (int first = 1; first <= 3; ++first) {
            for (int second = 1; second <= 3; ++second) {
                for (int third = 1; third <= 3; ++third) {
                    ++universes_with_sum[first + second + third];
                }
            }
        }
    }
};

inline constexpr dirac_turn three_rolls;

/// In part 2. A turn moves a pawn 3 to 9 spaces, so the least that two turns in a row can score is
/// 3 (2, 1), and three 6 (3, 2, 1 or 1, 4, 1). So 11 turns score at least 6 + 6 + 6 + 3, and win.
inline constexpr int winning_score = 21;

} // namespace aoc21::detail::dirac::checks
