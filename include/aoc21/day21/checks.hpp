#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/puzzle.hpp>

#include <string_view>
#include <utility>

namespace aoc21::detail::dirac {

struct pawn {
    int space;
    int score;
};

template <storage>
struct rolls_replayed {
    static constexpr std::string_view name = "rolls-replayed";
    static constexpr std::string_view claim = "the game, rolled die by die, ends in part 1";
    static constexpr proof level = proof::standard;

    static constexpr progress advance(const puzzle& game, const solution& claimed,
                                      work_meter& work) {
        pawn mover{game.start[0], 0};
        pawn waiting{game.start[1], 0};
        uint64_t rolls = 0;
        int die = 0;
        while (waiting.score < practice_goal) {
            for (int roll = 0; roll < 3; ++roll, ++rolls) {
                die = die == 100 ? 1 : die + 1;
                mover.space += die;
            }
            mover.space = mover.space % spaces == 0 ? spaces : mover.space % spaces;
            mover.score += mover.space;
            std::swap(mover, waiting);
        }
        work.spend(rolls);
        return progress::verdict(claimed.answers[0] == static_cast<uint128>(mover.score) * rolls);
    }
};

template <storage>
struct universes_conserved {
    static constexpr std::string_view name = "universes-conserved";
    static constexpr std::string_view claim =
        "each turn splits a universe in 27, each ends once, and the wins add up to part 2";
    static constexpr proof level = proof::standard;

    static constexpr progress advance(const puzzle& /*game*/, const solution& claimed,
                                      work_meter& work) {
        work.spend(100);
        uint128 open_games = 1;
        uint128 wins[2] = {0, 0};
        for (int turn = 1; turn <= most_turns; ++turn) {
            for (int player = 0; player < 2; ++player) {
                const solo_game& own = claimed.games[player];
                const uint128 rivals = claimed.games[1 - player].playing[turn - 1 + player];
                if (uint128{own.won[turn]} + own.playing[turn] !=
                        uint128{27} * own.playing[turn - 1] ||
                    own.playing[turn - 1] * rivals != open_games) {
                    return progress::verdict(false);
                }
                wins[player] += own.won[turn] * rivals;
                open_games = own.playing[turn] * rivals;
            }
        }
        return progress::verdict(open_games == 0 &&
                                 claimed.answers[1] == wins[wins[0] > wins[1] ? 0 : 1]);
    }
};

/// Works back from the highest scores: the wins from a position are the sum over its 27 rolls.
template <storage S>
class joint_states_recounted {
public:
    static constexpr std::string_view name = "joint-states-recounted";
    static constexpr std::string_view claim = "counting over both players' states gives part 2";
    static constexpr proof level = proof::full;

    constexpr progress advance(const puzzle& game, const solution& claimed, work_meter& work) {
        if (wins_.empty()) {
            wins_.assign_zeros(positions);
            for (int roll = 0; roll < 27; ++roll) {
                ++ways_[roll / 9 + roll / 3 % 3 + roll % 3];
            }
        }
        constexpr size_t score_totals = 2 * dirac_goal - 1;
        const bool counted = work.resume_loop(totals_done_, score_totals, 20'000, [&](size_t done) {
            count_positions(static_cast<int>(score_totals - 1 - done));
        });
        if (!counted) {
            return progress::paused();
        }
        const tally all = wins_[index({game.start[0], 0}, {game.start[1], 0})];
        return progress::verdict(claimed.answers[1] ==
                                 (all.mover > all.waiting ? all.mover : all.waiting));
    }

private:
    struct tally {
        uint64_t mover;
        uint64_t waiting;
    };

    static constexpr size_t positions = size_t{dirac_goal} * dirac_goal * spaces * spaces;

    /// Ordered by falling score of the waiting player, roughly as the table is filled.
    static constexpr size_t index(pawn mover, pawn waiting) {
        const int scores =
            (dirac_goal - 1 - waiting.score) * dirac_goal + dirac_goal - 1 - mover.score;
        const int position = (scores * spaces + mover.space - 1) * spaces + waiting.space - 1;
        return static_cast<size_t>(position);
    }

    constexpr void count_positions(int score_total) {
        for (int score = 0; score < dirac_goal; ++score) {
            const int other_score = score_total - score;
            if (other_score < 0 || other_score >= dirac_goal) {
                continue;
            }
            for (int pair = 0; pair < spaces * spaces; ++pair) {
                count_position({pair / spaces + 1, score}, {pair % spaces + 1, other_score});
            }
        }
    }

    constexpr void count_position(pawn mover, pawn waiting) {
        const auto [space, score] = mover;
        tally sum{};
        for (int extra = 0; extra < 7; ++extra) {
            const int reached = space + 3 + extra - (space + 3 + extra > spaces ? spaces : 0);
            if (score + reached >= dirac_goal) {
                sum.mover += ways_[extra];
            } else {
                const tally next = wins_[index(waiting, {reached, score + reached})];
                sum = {sum.mover + ways_[extra] * next.waiting,
                       sum.waiting + ways_[extra] * next.mover};
            }
        }
        wins_[index(mover, waiting)] = sum;
    }

    list<S, tally, positions, positions> wins_;
    uint64_t ways_[7]{}; // by how much three rolls exceed 3
    size_t totals_done_ = 0;
};

} // namespace aoc21::detail::dirac
