// The reference solvers follow the rules as plainly as they can, and share nothing with the
// library.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>

namespace reference {

inline std::uint64_t practice_game(std::array<int, 2> space) {
    std::array<std::uint64_t, 2> score{};
    std::uint64_t rolls = 0;
    for (std::size_t player = 0;; player = 1 - player) {
        for (int roll = 0; roll < 3; ++roll) {
            space[player] = (space[player] + static_cast<int>(rolls++ % 100)) % 10 + 1;
        }
        score[player] += static_cast<std::uint64_t>(space[player]);
        if (score[player] >= 1000) {
            return score[1 - player] * rolls;
        }
    }
}

class dirac_game {
public:
    std::uint64_t most_wins(std::array<int, 2> space) {
        return std::ranges::max(wins({space[0], 0, space[1], 0}));
    }

private:
    using state = std::array<int, 4>; // space and score of the mover, then of the other

    std::array<std::uint64_t, 2> wins(state now) {
        if (now[3] >= 21) {
            return {0, 1};
        }
        if (const auto found = known_.find(now); found != known_.end()) {
            return found->second;
        }
        std::array<std::uint64_t, 2> total{};
        for (int rolls = 0; rolls < 27; ++rolls) {
            const int space = (now[0] + rolls / 9 + rolls / 3 % 3 + rolls % 3 + 2) % 10 + 1;
            const auto [other, mover] = wins({now[2], now[3], space, now[1] + space});
            total = {total[0] + mover, total[1] + other};
        }
        return known_[now] = total;
    }

    std::map<state, std::array<std::uint64_t, 2>> known_;
};

} // namespace reference
