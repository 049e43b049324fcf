#pragma once

#include <aoc21/day21/day.hpp>
#include <aoc21/day22/day.hpp>
#include <aoc21/day23/day.hpp>
#include <aoc21/day24/day.hpp>
#include <aoc21/day25/day.hpp>

#include <boost/hana/tuple.hpp>

namespace aoc21 {

/// The one list of days.
inline constexpr boost::hana::tuple<day21, day22, day23, day24, day25> calendar{};

} // namespace aoc21
