#pragma once

#include <aoc21/engine/run_time.hpp>

#include <string_view>

namespace aoc21::detail {

/// Reads and solves as the compiler would, with its prices and capacities, but on the processor.
template <class Day>
result rehearse(std::string_view text, uint64_t budget) {
    dossier<Day, storage::fixed> so_far{text, {proof::off, budget}};
    result outcome;
    run_stages<0, first_check>(so_far, {}, [&](const auto& all) { outcome = all.outcome(); });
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
