#pragma once

#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac {

constexpr practice_game practise(const puzzle& game) {
    constexpr int goal = 1000;
    int space[2] = {game.start[0], game.start[1]};
    practice_game played{};
    for (int turn = 0; played.scores[0] < goal && played.scores[1] < goal; ++turn) {
        // Three rolls sum to 9 * turn + 6. The die's wrap at 100 is a whole number of laps.
        const int player = turn % 2;
        space[player] = (space[player] + 9 * turn + 6 - 1) % spaces + 1;
        played.scores[player] += space[player];
        played.rolls += 3;
    }
    return played;
}

/// Counts backwards from the goal, so that one table serves every start.
constexpr void play_alone(const puzzle& game, solo_game (&games)[2]) {
    constexpr int goal = 21;
    // By need and space: the universes in which the turns so far score less than that from there.
    uint64_t short_of[goal + 1][spaces + 1]{};
    games[0].playing[0] = games[1].playing[0] = 1;
    for (int turn = 1; turn <= most_turns; ++turn) {
        for (int need = goal; need >= turn; --need) { // falling, so it reads the last turn's rows
            uint64_t via[2 * spaces + 1]{};           // by the space reached, for two laps
            for (int space = 1; space <= spaces && need - space >= turn; ++space) {
                via[space] = via[space + spaces] = turn == 1 ? 1 : short_of[need - space][space];
            }
            for (int from = 1; from <= spaces; ++from) {
                short_of[need][from] = via[from + 3] + via[from + 9] +
                                       3 * (via[from + 4] + via[from + 8]) +
                                       6 * (via[from + 5] + via[from + 7]) + 7 * via[from + 6];
            }
        }
        for (int player = 0; player < 2; ++player) {
            solo_game& own = games[player];
            own.playing[turn] = short_of[goal][game.start[player]];
            own.won[turn] = 27 * own.playing[turn - 1] - own.playing[turn];
        }
    }
}

} // namespace aoc21::detail::dirac
