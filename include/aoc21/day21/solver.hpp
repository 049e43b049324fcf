// The players do not interact until one of them wins. So count each player's universes alone, turn
// by turn: a player wins the game in the universes where they finish while the other still plays.
#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac {

constexpr uint64_t play_practice_game(const puzzle& game) {
    int space[2] = {game.start[0], game.start[1]};
    int score[2] = {0, 0};
    for (int turn = 0;; ++turn) {
        // Three rolls sum to 9 * turn + 6. The die's wrap at 100 is a whole number of laps.
        const int player = turn % 2;
        space[player] = (space[player] + 9 * turn + 6 - 1) % spaces + 1;
        score[player] += space[player];
        if (score[player] >= practice_goal) {
            return static_cast<uint64_t>(score[1 - player]) * 3 * static_cast<uint64_t>(turn + 1);
        }
    }
}

constexpr solo_game play_alone(int start) {
    constexpr uint64_t ways_to_roll[] = {0, 0, 0, 1, 3, 6, 7, 6, 3, 1};

    solo_game game{};
    game.playing[0] = 1;
    uint64_t universes[dirac_goal][spaces + 1]{};
    universes[0][start] = 1;
    for (int turn = 1; turn <= most_turns; ++turn) {
        // Scores only grow, so going from the highest down lets one table serve both turns.
        for (int score = dirac_goal - 1; score >= turn - 1; --score) {
            for (int space = 1; space <= spaces; ++space) {
                const uint64_t count = universes[score][space];
                if (count == 0) {
                    continue;
                }
                universes[score][space] = 0;
                for (int roll = 3; roll <= 9; ++roll) {
                    const int reached = (space + roll - 1) % spaces + 1;
                    const uint64_t split = count * ways_to_roll[roll];
                    if (score + reached >= dirac_goal) {
                        game.won[turn] += split;
                    } else {
                        game.playing[turn] += split;
                        universes[score + reached][reached] += split;
                    }
                }
            }
        }
    }
    return game;
}

/// The universes in which `player` (0 or 1) wins the game on their own turn number `turn`.
constexpr uint64_t wins_on_turn(const solo_game (&games)[2], int player, int turn) {
    const int turns_of_other = player == 0 ? turn - 1 : turn;
    return games[player].won[turn] * games[1 - player].playing[turns_of_other];
}

struct solver {
    dirac::solution solution;

    constexpr progress advance(const puzzle& game, work_meter& work) {
        solution.games[0] = play_alone(game.start[0]);
        solution.games[1] = play_alone(game.start[1]);
        uint64_t wins[2] = {0, 0};
        for (int turn = 1; turn <= most_turns; ++turn) {
            wins[0] += wins_on_turn(solution.games, 0, turn);
            wins[1] += wins_on_turn(solution.games, 1, turn);
        }
        solution.answers[0] = play_practice_game(game);
        solution.answers[1] = wins[0] > wins[1] ? wins[0] : wins[1];
        work.spend(10'000);
        return progress::done();
    }
};

} // namespace aoc21::detail::dirac
