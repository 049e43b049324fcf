// What the build has the program find out, before it compiles a day and after it has linked.
// Findings go to standard output, where the build cannot confuse them with a failure to start.
#pragma once

#include <aoc21/cli/budget.hpp>
#include <aoc21/cli/diagnosis.hpp>
#include <aoc21/cli/input_file.hpp>

#include <string>
#include <string_view>

namespace aoc21::detail {

struct findings {
    std::string text{};
    /// Any but `ok` stops the build.
    error_kind kind = error_kind::ok;
};

inline findings before_compiling(const runner& day, const input_file& file, std::string_view name,
                                 uint64_t budget) {
    error failure = file.failure;
    // What is too large for the compiler to parse is left for the program to judge.
    if (!failure && file.bytes.size() * work_per_byte <= budget) {
        failure = day.is_plain ? day.solve(file.bytes, {proof::off}, nullptr).error
                               : day.read(file.bytes);
    }
    if (failure) {
        return {diagnosis({.error = failure}, name, file.bytes, day), failure.kind};
    }
    return {};
}

inline findings after_linking(const runner& day, const embedded_day& built) {
    if (built.compiled) {
        return {};
    }
    return {message::of("aoc21: day ", day.number, " is left to run time: ").data() +
            printable(reason_for_fallback(day, built)) + '\n'};
}

} // namespace aoc21::detail
