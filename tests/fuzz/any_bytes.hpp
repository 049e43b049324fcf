#pragma once

#include <aoc21/cli/diagnosis.hpp>
#include <aoc21/shim/runner.hpp>

#include <string_view>

namespace aoc21::testing {

/// Whatever the bytes, a day must answer with no check failing, or else say where and why not.
inline bool handles(const detail::runner& day, std::string_view bytes) {
    constexpr std::uint64_t small_work_limit = 400'000;
    detail::explanation why{{80, true}};
    const result outcome = day.solve(bytes, {proof::full, small_work_limit}, &why);
    if (outcome) {
        return !outcome.part1.is_absent() && !why.drawing.text().empty();
    }
    const error& failure = outcome.error;
    const bool placed = failure.kind == error_kind::bad_input && failure.where.line != 0 &&
                        failure.where.column != 0;
    return (placed || failure.kind == error_kind::limit) && failure.cause.size() != 0 &&
           detail::diagnosis(outcome, "input", bytes, day).starts_with("input:");
}

} // namespace aoc21::testing
