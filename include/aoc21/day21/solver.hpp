// Day 21, Dirac Dice.
//
// Part 1 is a short game, and is simply played. Part 2 has too many universes for that. But the
// players do not interact until one of them wins, so each can be counted alone: how many of their
// own sequences of rolls have won on each turn, and how many are still playing. A universe is any
// sequence of one player's together with any of the other's, so the counts multiply:
//
//     player 1 wins on turn t:   won by 1 on turn t  x  still playing for 2 after turn t - 1
//     player 2 wins on turn t:   won by 2 on turn t  x  still playing for 1 after turn t
//
// That takes a table of 21 scores by 10 spaces, where both players together would take 44,100.
//
// A turn is three rolls of 1 to 3. Of its 27 sequences, so many have each sum:
//
//     sum         3   4   5   6   7   8   9
//     sequences   1   3   6   7   6   3   1
//
// Example, with starts of 4 and 8 and a goal of only 5 points. In their first turns they reach:
//
//     player 1    7   8   9  10   1   2   3      1 + 3 + 6 + 7 = 17 win, and 10 play on
//     player 2    1   2   3   4   5   6   7      6 + 3 + 1 = 10 win, and 17 play on
//
// So on turn 1, player 1 wins in 17 x 1 universes, since player 2 has yet to roll. Player 2 wins in
// 10 x 10.
//
// For `step`, `work` and `price`, see core/work.hpp.
#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac {

constexpr practice_game practise(const puzzle& game) {
    constexpr int goal = 1000;
    int space[2] = {game.start[0], game.start[1]};
    practice_game played{};
    for (int turn = 0; played.scores[0] < goal && played.scores[1] < goal; ++turn) {
        // The die shows 3 * turn + 1, + 2 and + 3. Its wrap at 100 is a whole number of laps.
        const int sum = 9 * turn + 6;
        const int player = turn % 2;
        space[player] = (space[player] - 1 + sum) % spaces + 1;
        played.scores[player] += space[player];
        played.rolls += 3;
    }
    return played;
}

/// Counts backwards from the goal, so that one table serves both players.
///
/// After t rounds of the loop, `short_of[need][from]` is how many sequences of t turns from that
/// space score less than `need`. One that starts with a turn to space s scores s for that, so its
/// other t - 1 turns must score less than `need - s` from s. Player 1's 10 that play on in the
/// example are `short_of[5][4]` after one round.
constexpr void play_alone(const puzzle& game, solo_game (&games)[2]) {
    constexpr int goal = 21;
    uint64_t short_of[goal + 1][spaces + 1]{};
    games[0].playing[0] = games[1].playing[0] = 1;
    for (int turn = 1; turn <= most_turns; ++turn) {
        // The table is updated in place, the largest need first, so smaller needs still hold the
        // last round. A turn scores at least 1, so a need below `turn` is 0 now, and is not read
        // again.
        for (int need = goal; need >= turn; --need) {
            // By the space that the first turn reaches. It has two laps, to spare a remainder.
            uint64_t via[2 * spaces + 1]{};
            for (int space = 1; space <= spaces && need - space >= turn; ++space) {
                via[space] = via[space + spaces] = turn == 1 ? 1 : short_of[need - space][space];
            }
            for (int from = 1; from <= spaces; ++from) { // each sum, times its sequences
                short_of[need][from] = via[from + 3] + 3 * via[from + 4] + 6 * via[from + 5] +
                                       7 * via[from + 6] + 6 * via[from + 7] + 3 * via[from + 8] +
                                       via[from + 9];
            }
        }
        // Each sequence that was playing has become 27. Those that no longer play have just won.
        for (int player = 0; player < 2; ++player) {
            solo_game& own = games[player];
            own.playing[turn] = short_of[goal][game.start[player]];
            own.won[turn] = 27 * own.playing[turn - 1] - own.playing[turn];
        }
    }
}

/// The universes in which `player` (0 or 1) wins the game on their own turn number `turn`.
constexpr uint64_t wins_on_turn(const solo_game (&games)[2], int player, int turn) {
    const int turns_of_the_other = player == 0 ? turn - 1 : turn;
    return games[player].won[turn] * games[1 - player].playing[turns_of_the_other];
}

template <storage S>
struct solver {
    static constexpr uint64_t both_games = price<S>(4'000, 3'000);

    dirac::solution solution;

    constexpr progress step(const puzzle& game, work_meter& work) {
        solution.practice = practise(game);
        const auto [scores, rolls] = solution.practice;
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
