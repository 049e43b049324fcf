#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/checks.hpp>
#include <aoc21/day21/solver.hpp>

namespace aoc21 {

struct day21 {
    static constexpr int number = 21;
    static constexpr std::string_view title = "Dirac Dice";

    template <storage>
    using parser = detail::dirac::parser;
    template <storage>
    using solver = detail::dirac::solver;

    static constexpr auto checks =
        check_list<detail::dirac::rolls_replayed, detail::dirac::universes_conserved,
                   detail::dirac::joint_states_recounted>;
};

} // namespace aoc21
