#pragma once

#include <aoc21/engine/run_time.hpp>

#include <string_view>

namespace aoc21::detail {

/// Reads and solves as the compiler would, with its prices and capacities, but on the processor.
template <class Day>
result rehearse(std::string_view text, const run_options& options) {
    // Too large for the stack, and <memory> would cost every unit more than a small day does.
    const auto* const run = new run_time_evaluation<Day, storage::fixed>{text, options};
    const result outcome = run->outcome();
    delete run;
    return outcome;
}

/// Null unless it is `Wanted`, so that a day that is within its budget compiles no code.
template <class Day, bool Wanted>
consteval auto rehearsal_if() -> decltype(&rehearse<Day>) {
    if constexpr (Wanted) {
        return rehearse<Day>;
    } else {
        return nullptr;
    }
}

} // namespace aoc21::detail
