#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/text/reader.hpp>

#include <doctest/doctest.h>

#include <string_view>

namespace aoc21::testing {

/// The puzzle in a text, which must be a good one. No solver is run.
template <class Day>
detail::puzzle_of<Day, storage::growing> parsed(std::string_view text) {
    detail::reader<Day, storage::growing> reader;
    for (work_meter work; reader.step(text, work).is_more();) {
    }
    REQUIRE_FALSE(static_cast<bool>(reader.failure));
    return reader.parser.puzzle;
}

} // namespace aoc21::testing
