// Proves part 2 by following each pawn alone, forwards from its start. (The solver also takes the
// pawns one by one, but counts backwards from the winning score.) Its name is kept for the scripts
// that look for it; `claim` says what it does.
//
// Lemma (independence): the universes that a player wins on some turn are as many as their own
// sequences of rolls that reach 21 on that turn, times the other player's that have not reached it
// in the turns that they have had by then. For a roll changes only the pawn of the player who makes
// it. So a universe is a pair of any sequence of rolls of one player with any of the other.
//
// No count overflows. In 11 turns a player has 27^11 sequences of rolls, which fits in 64 bits, and
// the sums of their products fit in 128.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/checks/ring.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac::checks {

/// All sequences of rolls that one player can have made in the turns so far, without winning.
class lone_pawn {
public:
    constexpr explicit lone_pawn(int start) { now_.sequences[0][start] = 1; }

    [[nodiscard]] constexpr uint64_t still_playing() const { return now_.total; }

    /// Returns how many sequences win with this turn.
    constexpr uint64_t take_turn() {
        tally next;
        uint64_t winning = 0;
        for (int score = 0; score < winning_score; ++score) {
            for (int space = 1; space <= 10; ++space) {
                if (now_.sequences[score][space] != 0) {
                    winning += roll_from(score, space, next);
                }
            }
        }
        now_ = next;
        return winning;
    }

private:
    struct tally {
        uint64_t sequences[winning_score][10 + 1]{}; // by the score and the space that they lead to
        uint64_t total = 0;
    };

    /// Adds the sequences that play on to `next`, and returns how many win.
    constexpr uint64_t roll_from(int score, int space, tally& next) const {
        uint64_t winning = 0;
        for (int sum = dirac_turn::least_sum; sum <= dirac_turn::greatest_sum; ++sum) {
            const uint64_t count =
                now_.sequences[score][space] * three_rolls.universes_with_sum[sum];
            const int reached = moved_forward(space, sum);
            if (score + reached >= winning_score) {
                winning += count;
            } else {
                next.sequences[score + reached][reached] += count;
                next.total += count;
            }
        }
        return winning;
    }

    tally now_{.total = 1};
};

template <storage S>
struct universes_conserved : proving<parts::second> {
    static constexpr std::string_view name = "universes-conserved";
    static constexpr std::string_view claim =
        "counting each pawn's universes forwards, turn by turn, gives part 2";

    static constexpr verdict step(const puzzle& game, const solution& claimed, work_meter& work) {
        lone_pawn pawns[2] = {lone_pawn{game.start[0]}, lone_pawn{game.start[1]}};
        uint128 wins[2] = {0, 0};
        // Once one pawn has won in all its sequences, no universe is left.
        for (int player = 0; pawns[1 - player].still_playing() != 0; player = 1 - player) {
            wins[player] += uint128{pawns[player].take_turn()} * pawns[1 - player].still_playing();
            work.spend(per_turn);
        }
        const uint128 most_wins = wins[0] > wins[1] ? wins[0] : wins[1];
        return verdict::of(is_exactly(claimed.answers[1], most_wins));
    }

private:
    static constexpr uint64_t per_turn = price<S>(600, 300);
};

} // namespace aoc21::detail::dirac::checks
