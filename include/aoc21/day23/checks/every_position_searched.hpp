#pragma once

#include <aoc21/day23/checks/nothing_cheaper.hpp>

namespace aoc21::detail::burrow {

template <storage S>
struct every_position_searched : layered_search<S, false> {
    static constexpr std::string_view name = "every-position-searched";
    static constexpr std::string_view claim = "a search with no pruning finds nothing cheaper";
    static constexpr proof level = proof::full;
};

} // namespace aoc21::detail::burrow
