#pragma once

#include <aoc21/engine/result.hpp>

#include <string_view>

namespace aoc21::detail {

/// All that a day's object file holds, and the shim is given.
struct embedded_day {
    int number;
    std::string_view input_name;
    /// The input is one of those that the project ships.
    bool is_sample;
    std::string_view text;
    expectation expected;
    compile_options options;
    /// What the compiler found. If it has an error, that is why the day waits for run time.
    result compiled;
    /// Only for a day of the calendar that is over its budget: see rehearsal.hpp. A user's job may
    /// have lists of the compiler's capacity as locals, which no stack would hold.
    result (*rehearse)(std::string_view text, uint64_t budget) = nullptr;
    /// Null in every program that could be linked: see diagnostics/ruling.hpp.
    void (*link_stopper)() = nullptr;
};

inline constexpr result left_to_run_time{
    .error = {error_kind::limit, {}, message::of("AOC21_EVAL is runtime")}};

} // namespace aoc21::detail
