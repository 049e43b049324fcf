// Why the compiler left a day to run time, and what budget would change that.
#pragma once

#include <aoc21/engine/allowances.hpp>
#include <aoc21/shim/built_day.hpp>
#include <aoc21/shim/runner.hpp>
#include <aoc21/text/reader.hpp>

#include <algorithm>
#include <string>

namespace aoc21::detail {

/// The least of 1, 2, 5, 10, 20 and so on that is above `budget`.
constexpr uint64_t next_round_budget(uint64_t budget) {
    if (budget >= 10) {
        return saturating_product(next_round_budget(budget / 10), 10);
    }
    return budget < 2 ? budget + 1 : budget < 5 ? 5 : 10;
}

/// Tries larger budgets, and ends the sentence "it needs more than the budget".
inline message budget_advice(const runner& day, const embedded_day& built) {
    const uint64_t most = saturating_product(std::max(built.options.budget, default_budget), 20);
    uint64_t budget = built.options.budget;
    while (budget < most) {
        budget = next_round_budget(budget);
        if (budget < built.text.size() * work_per_byte) {
            continue;
        }
        if (day.is_plain) { // only its reading counts work
            return message::of("; raise ", built.budget_setting, " to at least ", budget);
        }
        const bool is_exact = built.rehearse != nullptr;
        const result tried = is_exact ? built.rehearse(built.text, budget)
                                      : day.solve(built.text, {proof::off, budget}, nullptr);
        if (tried) {
            return message::of("; raise ", built.budget_setting, " to ", is_exact ? "" : "about ",
                               budget);
        }
        if (!tried.out_of_work) {
            return message::of(", and no ", built.budget_setting,
                               " is enough: ", tried.error.cause);
        }
    }
    return message::of("; raise ", built.budget_setting, " to more than ", budget);
}

inline std::string reason_for_fallback(const runner& day, const embedded_day& unit) {
    std::string reason{unit.compiled.error.cause.view()};
    return unit.compiled.out_of_work ? reason.append(budget_advice(day, unit).view()) : reason;
}

/// Empty if the compiler solved the day.
inline std::string reasons_for_fallback(const runner& day, const built_day& built) {
    if (built.left.empty()) {
        return {};
    }
    const std::string first = reason_for_fallback(day, *built.left[0]);
    const std::string last =
        built.left.size() == 1 ? first : reason_for_fallback(day, *built.left[1]);
    return first == last ? first : "part 1: " + first + "; part 2: " + last;
}

} // namespace aoc21::detail
