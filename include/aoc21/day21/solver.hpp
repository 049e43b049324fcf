// The players do not interact until one of them wins. So count each player's universes alone, turn
// by turn: a player wins the game in the universes where they finish while the other still plays.
#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day21/solver/games.hpp>

namespace aoc21::detail::dirac {

/// The universes in which `player` (0 or 1) wins the game on their own turn number `turn`.
constexpr uint64_t wins_on_turn(const solo_game (&games)[2], int player, int turn) {
    return games[player].won[turn] * games[1 - player].playing[player == 0 ? turn - 1 : turn];
}

template <storage S>
struct solver {
    static constexpr uint64_t both_games = price<S>(4'000, 3'000);

    dirac::solution solution;

    constexpr progress step(const puzzle& game, work_meter& work) {
        const auto [scores, rolls] = solution.practice = practise(game);
        solution.answers[0] = (scores[0] < scores[1] ? scores[0] : scores[1]) * rolls;

        play_alone(game, solution.games);
        uint64_t wins[2] = {0, 0};
        for (int turn = 1; turn <= most_turns; ++turn) {
            wins[0] += wins_on_turn(solution.games, 0, turn);
            wins[1] += wins_on_turn(solution.games, 1, turn);
        }
        solution.answers[1] = wins[0] > wins[1] ? wins[0] : wins[1];
        work.spend(both_games);
        return progress::done();
    }
};

} // namespace aoc21::detail::dirac
