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
inline result settled(const runner& day, const embedded_day& built) {
    const bool has_thrown = day.is_plain && built.compiled.error.kind == error_kind::bad_input;
    if (!built.expected.is_empty() || built.options.require_proof || has_thrown) {
        return completed(day, built, {built.options.proof}, nullptr);
    }
    return {.error = day.read(built.text)};
}

/// False if the build must fail.
inline bool settle(const runner& day, const embedded_day& built) {
    const result outcome = settled(day, built);
    if (outcome.error.kind != error_kind::bad_input) {
        print_error(message::of("aoc21: day ", day.number, " is left to run time: ").data() +
                    printable(reason_for_fallback(day, built)) + '\n');
    }
    if (!outcome) {
        print_error(diagnosis(outcome, built.input_name, built.text, day));
    }
    return static_cast<bool>(outcome);
}

/// Returns the exit status.
inline int after_linking(const embedded_day* const* days) {
    // By this the build tells a program that fails from one that could not be started.
    bool holds = print("started\n");
    for (; *days != nullptr; ++days) {
        if (const embedded_day& built = **days; built.has_input() && !built.compiled) {
            holds = settle(*runners().find(built.number), built) && holds;
        }
    }
    return holds ? 0 : 1;
}

} // namespace aoc21::detail
