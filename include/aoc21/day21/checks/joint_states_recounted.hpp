#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac {

/// Needs no lemma: the wins from a position are the sum over its 27 rolls. Each roll raises the sum
/// of the two scores, so the positions are counted by falling sum.
template <storage S>
class joint_states_recounted {
public:
    static constexpr std::string_view name = "joint-states-recounted";
    static constexpr std::string_view claim = "counting over both players' states gives part 2";
    static constexpr proof level = proof::full;

    constexpr progress advance(const puzzle& game, const solution& claimed, work_meter& work) {
        const auto count_scores = [&](size_t turn) {
            const int score = static_cast<int>(turn % 21);
            const int other = 40 - static_cast<int>(turn / 21) - score;
            for (int pair = 0; other >= 0 && other < 21 && pair < 10 * 10; ++pair) {
                count(pair / 10 + 1, score, pair % 10 + 1, other);
            }
        };
        return work.in_order(
            mark_, [&] { wins_.assign_zeros(positions); },
            [&] { return work.for_each(mark_, size_t{41} * 21, per_turn, count_scores); },
            [&] {
                const auto [first, second] = wins(game.start[0], 0, game.start[1], 0);
                return progress::verdict(claimed.answers[1] == (first > second ? first : second));
            });
    }

private:
    static constexpr size_t positions = size_t{21} * 21 * 10 * 10;
    static constexpr uint64_t per_turn = price<S>(1'200, 400);

    struct tally {
        uint64_t mover;
        uint64_t waiting;
    };

    /// The mover's space and score, then the other's. The table fills roughly from its start.
    constexpr tally& wins(int space, int score, int other_space, int other_score) {
        const int scores = (20 - other_score) * 21 + 20 - score;
        return wins_[static_cast<size_t>(scores * 100 + space * 10 + other_space - 11)];
    }

    constexpr void count(int space, int score, int other_space, int other_score) {
        constexpr uint64_t ways_to_roll[] = {0, 0, 0, 1, 3, 6, 7, 6, 3, 1};
        tally sum{};
        for (int roll = 3; roll <= 9; ++roll) {
            const int to = (space - 1 + roll) % 10 + 1;
            const tally next =
                score + to >= 21 ? tally{0, 1} : wins(other_space, other_score, to, score + to);
            sum.mover += ways_to_roll[roll] * next.waiting;
            sum.waiting += ways_to_roll[roll] * next.mover;
        }
        wins(space, score, other_space, other_score) = sum;
    }

    bookmark mark_;
    list<S, tally, positions, positions> wins_;
};

} // namespace aoc21::detail::dirac
