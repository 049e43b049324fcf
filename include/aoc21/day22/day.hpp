#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day22/checks/overlaps_recounted.hpp>
#include <aoc21/day22/checks/region_repainted.hpp>
#include <aoc21/day22/parser.hpp>
#include <aoc21/day22/solver.hpp>

namespace aoc21 {

struct day22 {
    static constexpr int number = 22;
    static constexpr std::string_view title = "Reactor Reboot";

    template <storage S>
    using parser = detail::reactor::parser<S>;
    template <storage S>
    using solver = detail::reactor::solver<S>;

    static constexpr auto checks = check_list<detail::reactor::checks::region_repainted,
                                              detail::reactor::checks::overlaps_recounted>;
};

} // namespace aoc21
