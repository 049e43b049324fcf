#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac {

template <storage S>
struct rolls_replayed : proving<parts::first> {
    static constexpr std::string_view name = "rolls-replayed";
    static constexpr std::string_view claim = "the game, rolled die by die, ends in part 1";

    static constexpr progress advance(const puzzle& game, const solution& claimed,
                                      work_meter& work) {
        int space[2] = {game.start[0], game.start[1]};
        int score[2] = {0, 0};
        int rolls = 0;
        int player = 0;
        for (; score[1 - player] < 1000; player = 1 - player) {
            for (int roll = 0; roll < 3; ++roll) {
                const int die = rolls++ % 100 + 1;
                space[player] = (space[player] - 1 + die) % 10 + 1;
            }
            score[player] += space[player];
        }
        work.spend(static_cast<uint64_t>(rolls));
        return progress::verdict(claimed.answers[0] == score[player] * rolls);
    }
};

} // namespace aoc21::detail::dirac
