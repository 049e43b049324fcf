#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day25/checks/whole_run_replayed.hpp>
#include <aoc21/day25/parser.hpp>
#include <aoc21/day25/solver.hpp>

namespace aoc21 {

struct AOC21_TAGGED_BY_LANES day25 {
    static constexpr int number = 25;
    static constexpr std::string_view title = "Sea Cucumber";

    template <storage S>
    using parser = detail::seafloor::parser<S>;
    template <storage S>
    using solver = detail::seafloor::solver<S>;

    static constexpr auto checks = check_list<detail::seafloor::checks::whole_run_replayed>;
};

} // namespace aoc21
