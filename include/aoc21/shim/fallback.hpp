// Does at run time what the compiler left undone, which is usually nothing.
#pragma once

#include <aoc21/engine/embedded.hpp>
#include <aoc21/shim/runner.hpp>

#include <string_view>

namespace aoc21::detail {

inline result held_to(const expectation& known, int day, result outcome) {
    if (outcome && known.missed_by(outcome) != 0) {
        outcome.error = {error_kind::wrong_answer, {}, known.mismatch(day, outcome)};
    }
    return outcome;
}

inline result completed(const runner& day, const embedded_day& built, run_options options,
                        explanation* why) {
    const result& compiled = built.compiled;
    options.require_proof = options.require_proof || built.options.require_proof;
    if (!compiled) {
        const result solved = day.solve(built.text, options, why);
        return held_to(built.expected, day.number,
                       held_to({compiled.part1, compiled.part2}, day.number, solved));
    }

    const bool proved = compiled.proved[0] && (compiled.proved[1] || compiled.part2.is_absent());
    const bool unfinished = compiled.checks.count(check_status::unfinished) != 0;
    options.require_proof = options.require_proof && !proved;
    const bool checks_again = options.require_proof || options.proof > built.options.proof ||
                              (unfinished && options.proof != proof::off);
    if (!checks_again && why == nullptr) {
        return compiled;
    }
    options.proof = checks_again ? options.proof : proof::off;
    result again =
        held_to({compiled.part1, compiled.part2}, day.number, day.solve(built.text, options, why));
    if (again && !checks_again) {
        return compiled;
    }
    again.proved[0] = again.proved[0] || compiled.proved[0];
    again.proved[1] = again.proved[1] || compiled.proved[1];
    return again;
}

} // namespace aoc21::detail
