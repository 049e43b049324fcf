#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day21/checks/joint_states_recounted.hpp>
#include <aoc21/day21/checks/rolls_replayed.hpp>
#include <aoc21/day21/checks/universes_conserved.hpp>
#include <aoc21/day21/parser.hpp>
#include <aoc21/day21/solver.hpp>

namespace aoc21 {

struct day21 {
    static constexpr int number = 21;
    static constexpr std::string_view title = "Dirac Dice";

    template <storage>
    using parser = detail::dirac::parser;
    template <storage S>
    using solver = detail::dirac::solver<S>;

    static constexpr auto checks = check_list<detail::dirac::checks::rolls_replayed,
                                              detail::dirac::checks::universes_conserved,
                                              detail::dirac::checks::joint_states_recounted>;
};

} // namespace aoc21
