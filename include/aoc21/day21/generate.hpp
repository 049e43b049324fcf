#pragma once

#include <aoc21/core/random.hpp>
#include <aoc21/day21/day.hpp>

#include <string>

namespace aoc21::detail {

template <>
struct generator<day21> {
    static constexpr size_rule sizes{"players", 2, 2};

    static std::string generate(random_source& random, size_t /*size*/) {
        std::string text;
        for (const int player : {1, 2}) {
            text += message::of("Player ", player,
                                " starting position: ", random.between(1, dirac::spaces), '\n')
                        .view();
        }
        return text;
    }
};

} // namespace aoc21::detail
