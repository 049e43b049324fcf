// Proves part 1 by playing the game as the puzzle describes it, roll by roll. (The solver adds up a
// turn's three rolls by a formula.)
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/checks/ring.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac::checks {

template <storage S>
struct rolls_replayed : proving<parts::first> {
    static constexpr std::string_view name = "rolls-replayed";
    static constexpr std::string_view claim = "the game, rolled die by die, ends in part 1";

    static constexpr verdict step(const puzzle& game, const solution& claimed, work_meter& work) {
        int space[2] = {game.start[0], game.start[1]};
        int score[2] = {0, 0};
        int die = 0;
        uint64_t rolls = 0;
        for (int player = 0;; player = 1 - player) {
            for (int roll = 0; roll < 3; ++roll) {
                die = die == 100 ? 1 : die + 1;
                space[player] = moved_forward(space[player], die);
                ++rolls;
            }
            score[player] += space[player];
            if (score[player] >= 1000) {
                work.spend(rolls);
                const auto losers_score = static_cast<uint128>(score[1 - player]);
                return verdict::of(is_exactly(claimed.answers[0], losers_score * rolls));
            }
        }
    }
};

} // namespace aoc21::detail::dirac::checks
