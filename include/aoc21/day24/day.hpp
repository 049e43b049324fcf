#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day24/checks/every_family_run.hpp>
#include <aoc21/day24/checks/nothing_beyond.hpp>
#include <aoc21/day24/checks/numbers_run.hpp>
#include <aoc21/day24/parser.hpp>
#include <aoc21/day24/solver.hpp>

namespace aoc21 {

struct day24 {
    static constexpr int number = 24;
    static constexpr std::string_view title = "Arithmetic Logic Unit";

    template <storage S>
    using parser = detail::alu::parser<S>;
    template <storage S>
    using solver = detail::alu::solver<S>;

    static constexpr auto checks =
        check_list<detail::alu::checks::numbers_run, detail::alu::checks::nothing_beyond,
                   detail::alu::checks::every_family_run>;
};

} // namespace aoc21
