// Why the compiler left a day to run time, and what budget would change that.
#pragma once

#include <aoc21/engine/allowances.hpp>
#include <aoc21/engine/embedded.hpp>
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
        const bool is_exact = built.rehearse != nullptr;
        const result tried = is_exact ? built.rehearse(built.text, budget)
                                      : day.solve(built.text, {proof::off, budget}, nullptr);
        if (tried) {
            return message::of("; raise AOC21_BUDGET to ", is_exact ? "" : "about ", budget);
        }
        if (!tried.out_of_work) {
            return message::of(", and no AOC21_BUDGET is enough: ", tried.error.cause);
        }
    }
    return message::of("; raise AOC21_BUDGET to more than ", budget);
}

/// Empty if the compiler solved the day.
inline std::string reason_for_fallback(const runner& day, const embedded_day& built) {
    if (!built.compiled.out_of_work) {
        return std::string{built.compiled.error.cause.view()};
    }
    return std::string{over_budget(built.options.budget).view()}.append(
        budget_advice(day, built).view());
}

} // namespace aoc21::detail
