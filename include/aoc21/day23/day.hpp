#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day23/checks/every_position_searched.hpp>
#include <aoc21/day23/checks/moves_replayed.hpp>
#include <aoc21/day23/checks/nothing_cheaper.hpp>
#include <aoc21/day23/parser.hpp>
#include <aoc21/day23/solver.hpp>

namespace aoc21 {

struct day23 {
    static constexpr int number = 23;
    static constexpr std::string_view title = "Amphipod";

    template <storage>
    using parser = detail::burrow::parser;
    template <storage S>
    using solver = detail::burrow::solver<S>;

    static constexpr auto checks =
        check_list<detail::burrow::checks::moves_replayed, detail::burrow::checks::nothing_cheaper,
                   detail::burrow::checks::every_position_searched>;
};

} // namespace aoc21
