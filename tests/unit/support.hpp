#pragma once

#include <aoc21/engine.hpp>
#include <aoc21/shim/runner.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

namespace aoc21::testing {

std::string read_file(const std::string& path);

/// The text of inputs/dayN.txt, and its line of inputs/answers.txt.
std::string shipped_input(int day);
std::string shipped_answers(int day);

/// The result as one text: "39 39", "none", "3:5: cause" or "limit: cause".
std::string summary(const result& outcome);

/// Solves at run time with every check, through the solvers that the program uses.
std::string solved_text(int day, std::string_view text, proof level = proof::full);

std::string spelled(std::optional<std::uint64_t> number);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

} // namespace aoc21::testing

/// Asserts the answers while compiling, and checks them again at run time.
#define CHECK_EXAMPLE(day, text, first, second)                                                    \
    static_assert(aoc21::solved<day, text>.part1 == (first));                                      \
    static_assert(aoc21::solved<day, text>.part2 == (second));                                     \
    CHECK(aoc21::testing::solved_text(day::number, text) ==                                        \
          aoc21::testing::summary({.part1 = (first), .part2 = (second)}))
