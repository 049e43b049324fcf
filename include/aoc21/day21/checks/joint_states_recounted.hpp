// A second opinion on part 2, with no lemma. A position is the pawn of the player who moves next,
// and that of the other. The universes that a player wins from a position are the sum, over the
// mover's 27 rolls, of those from the position that follows.
//
// Every turn raises the sum of the two scores. So the positions are counted by falling sum, and
// each finds those that follow it already counted. A game has at most 21 turns, and 27^21 fits 128
// bits.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/checks/ring.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac::checks {

template <storage S>
class joint_states_recounted {
public:
    static constexpr std::string_view name = "joint-states-recounted";
    static constexpr std::string_view claim = "counting over both players' states gives part 2";
    static constexpr proof level = proof::full;

    /// A step counts the positions with one sum of scores.
    constexpr verdict step(const puzzle& game, const solution& claimed, work_meter& work) {
        if (wins_.empty()) {
            wins_.assign_zeros(positions);
        }
        if (sum_ >= 0) {
            for (int score = 0; score <= highest_score; ++score) {
                count_scores(score, sum_ - score, work);
            }
            --sum_;
            return verdict::open();
        }
        const auto [first, second] = wins_[index_of({game.start[0], 0}, {game.start[1], 0})];
        const uint128 most_wins = first > second ? first : second;
        return verdict::of(is_exactly(claimed.answers[1], most_wins));
    }

private:
    static constexpr int highest_score = winning_score - 1; // while the game goes on
    static constexpr int scores = highest_score + 1;
    static constexpr size_t positions = size_t{scores} * scores * 10 * 10;

    static constexpr uint64_t per_position = price<S>(25, 8);

    struct pawn {
        int space;
        int score;
    };

    struct universes_won {
        uint128 by_the_mover;
        uint128 by_the_other;
    };

    /// High scores come first: a compiler is slow to fill a table from its end.
    static constexpr size_t index_of(pawn mover, pawn other) {
        const int row = (highest_score - other.score) * scores + highest_score - mover.score;
        return static_cast<size_t>(row * 100 + (mover.space - 1) * 10 + other.space - 1);
    }

    constexpr void count_scores(int score, int other_score, work_meter& work) {
        if (other_score < 0 || other_score > highest_score) {
            return;
        }
        for (int space = 1; space <= 10; ++space) {
            for (int other_space = 1; other_space <= 10; ++other_space) {
                count({space, score}, {other_space, other_score});
                work.spend(per_position);
            }
        }
    }

    constexpr void count(pawn mover, pawn other) {
        universes_won won{};
        for (int sum = dirac_turn::least_sum; sum <= dirac_turn::greatest_sum; ++sum) {
            const uint64_t universes = three_rolls.universes_with_sum[sum];
            const int reached = moved_forward(mover.space, sum);
            if (mover.score + reached >= winning_score) {
                won.by_the_mover += universes;
            } else {
                // The two change roles.
                const universes_won next =
                    wins_.at(index_of(other, {reached, mover.score + reached}));
                won.by_the_mover += universes * next.by_the_other;
                won.by_the_other += universes * next.by_the_mover;
            }
        }
        wins_.set(index_of(mover, other), won);
    }

    int sum_ = 2 * highest_score; // the next to be counted
    list<S, universes_won, positions, positions> wins_;
};

} // namespace aoc21::detail::dirac::checks
