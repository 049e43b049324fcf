// What the build has the program find out, before it compiles a day and after it has linked.
// Findings go to standard output, where the build cannot confuse them with a failure to start.
#pragma once

#include <aoc21/cli/budget.hpp>
#include <aoc21/cli/diagnosis.hpp>
#include <aoc21/cli/input_file.hpp>
#include <aoc21/cli/pauses.hpp>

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
    if (!day.is_own || day.is_plain) {
        return {};
    }
    const pause_trial trial{day, file.bytes};
    if (trial.is_too_long() && budget > pause_trial::most_work) {
        return {message::of("aoc21: day ", day.number, " takes over ", pause_trial::most_work,
                            " units of work, so it was not tried with other pauses.\n")
                    .data()};
    }
    const std::string complaint = trial.complaint();
    return complaint.empty()
               ? findings{}
               : findings{printable(name) + ": " + complaint, error_kind::wrong_answer};
}

inline findings after_linking(const runner& day, const embedded_day& built) {
    const std::string text = message::of("aoc21: day ", day.number).data();
    if (!built.compiled) {
        return {text + " is left to run time: " + printable(reason_for_fallback(day, built)) +
                '\n'};
    }
    if (!day.is_own || day.is_plain) {
        return {};
    }
    // A link that was shortened may have paused where no trial did.
    const std::string complaint = pause_trial{day, built.text}.complaint_about(built.compiled);
    return complaint.empty() ? findings{}
                             : findings{"aoc21: " + complaint, error_kind::wrong_answer};
}

} // namespace aoc21::detail
