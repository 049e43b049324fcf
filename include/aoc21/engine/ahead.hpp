// Lets the rounds of <aoc21/split.hpp> go through all the chains of a day, in the order in which
// `result_for` will.
#pragma once

#include <aoc21/engine/compile_time.hpp>

namespace aoc21::detail {

template <class Problem, size_t Index = Problem::first_stage>
struct stage_cursor {
    static auto further() {
        using next = stage_cursor<Problem, Index + 1>;
        if constexpr (Index == stage_count<typename Problem::day>) {
            return all_links_made{};
        } else if constexpr (is_due<Problem, Index>) {
            return chain_cursor<chain_of<Problem, Index>, next>{};
        } else {
            return next{};
        }
    }
};

} // namespace aoc21::detail
