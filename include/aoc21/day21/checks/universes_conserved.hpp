#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac {

/// Follows each pawn forwards, and relies on the lemma of independence for the pair.
template <storage S>
struct universes_conserved : proving<parts::second> {
    static constexpr std::string_view name = "universes-conserved";
    static constexpr std::string_view claim =
        "each turn splits a universe in 27, each ends once, and the wins add up to part 2";

    static constexpr progress advance(const puzzle& game, const solution& claimed,
                                      work_meter& work) {
        uint64_t universes[2][21][10 + 1]{}; // by player, score and space
        universes[0][0][game.start[0]] = universes[1][0][game.start[1]] = 1;
        uint64_t playing[2] = {1, 1};
        uint64_t wins[2] = {0, 0};
        for (int turn = 0; playing[0] != 0 && playing[1] != 0; ++turn) {
            const int player = turn % 2;
            const uint64_t won = take_turn(universes[player]);
            playing[player] = 27 * playing[player] - won;
            wins[player] += won * playing[1 - player];
            work.spend(per_turn);
            if (claimed.games[player].won[turn / 2 + 1] != won) {
                return progress::verdict(false);
            }
        }
        return progress::verdict(claimed.answers[1] == wins[wins[0] > wins[1] ? 0 : 1]);
    }

private:
    static constexpr uint64_t per_turn = price<S>(400, 300);

    /// Returns the universes that reach 21. Scores only grow, so the highest move first.
    static constexpr uint64_t take_turn(uint64_t (&universes)[21][10 + 1]) {
        constexpr uint64_t ways_to_roll[] = {0, 0, 0, 1, 3, 6, 7, 6, 3, 1};
        uint64_t won = 0;
        for (int score = 20; score >= 0; --score) {
            for (int space = 1; space <= 10; ++space) {
                const uint64_t count = universes[score][space];
                universes[score][space] = 0;
                for (int roll = 3; count != 0 && roll <= 9; ++roll) {
                    const int reached = (space - 1 + roll) % 10 + 1;
                    (score + reached >= 21 ? won : universes[score + reached][reached]) +=
                        count * ways_to_roll[roll];
                }
            }
        }
        return won;
    }
};

} // namespace aoc21::detail::dirac
