// The build runs the finished program once, for whatever the compiler left open.
#pragma once

#include <aoc21/cli/budget.hpp>
#include <aoc21/cli/diagnosis.hpp>
#include <aoc21/cli/terminal.hpp>
#include <aoc21/shim/fallback.hpp>

#include <string>

namespace aoc21::detail {

/// A day is solved only if it is held to something. Otherwise it is enough to read its input, which
/// a plain day does only by solving: so that is done if the compiler met a `throw`.
inline bool must_be_solved(const runner& day, const embedded_day& unit) {
    const bool has_thrown = day.is_plain && unit.compiled.error.kind == error_kind::bad_input;
    return !unit.expected.only_of(unit.answered).is_empty() || unit.options.require_proof ||
           has_thrown;
}

/// Parts that wait for the same reason share a notice, unless each has its own command.
inline void announce(const runner& day, const built_day& built) {
    const embedded_day& first = *built.left[0];
    const bool is_one_notice =
        built.left.size() == 2 && first.finds_the_budget.empty() &&
        first.compiled.error.cause.view() == built.left[1]->compiled.error.cause.view();
    for (size_t at = 0; at < (is_one_notice ? 1 : built.left.size()); ++at) {
        const embedded_day& unit = *built.left[at];
        const char* const part = unit.answered == parts::first ? ", part 1" : ", part 2";
        const bool is_whole = is_one_notice || unit.answered == parts::both;
        std::string notice = message::of("aoc21: day ", day.number, is_whole ? "" : part).data();
        notice += " is left to run time: " + printable(reason_for_fallback(day, unit));
        if (!unit.finds_the_budget.empty()) {
            notice += ". This finds the value:\n  " + printable(unit.finds_the_budget);
        }
        print_error(notice + '\n');
    }
}

/// False if the build must fail.
inline bool settle(const runner& day, const built_day& built) {
    bool is_to_be_solved = false;
    for (const embedded_day* const unit : built.left) {
        is_to_be_solved = is_to_be_solved || must_be_solved(day, *unit);
    }
    const result outcome = is_to_be_solved ? completed(day, built, {built.options.proof}, nullptr)
                                           : result{.error = day.read(built.text)};
    if (outcome.error.kind != error_kind::bad_input) {
        announce(day, built);
    }
    if (!outcome) {
        print_error(diagnosis(outcome, built.input_name, built.text, day));
    }
    return static_cast<bool>(outcome);
}

/// Returns the exit status.
inline int after_linking(const embedded_day* const* units) {
    // By this the build tells a program that fails from one that could not be started.
    bool holds = print("started\n");
    while (*units != nullptr) {
        const built_day built = built_day::take_from(units);
        if (!built.left.empty() && built.left[0]->left_open.size() != 0) {
            holds = settle(*runners().find(built.number), built) && holds;
        }
    }
    return holds ? 0 : 1;
}

} // namespace aoc21::detail
