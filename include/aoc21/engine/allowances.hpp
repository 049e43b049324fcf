// How much work each job is allowed while compiling and at run time, and what is said when it is
// not enough.
#pragma once

#include <aoc21/engine/options.hpp>

#include <type_traits>

namespace aoc21::detail {

template <storage S>
using options_for = std::conditional_t<S == storage::fixed, compile_options, run_options>;

constexpr uint64_t saturating_product(uint64_t left, uint64_t right) {
    return right != 0 && left > ~uint64_t{0} / right ? ~uint64_t{0} : left * right;
}

/// For reading and solving together.
constexpr uint64_t work_to_solve(const compile_options& options) {
    return options.budget;
}

constexpr uint64_t work_to_solve(const run_options& options) {
    return options.max_work;
}

/// What has been spent before a check starts.
struct spending {
    uint64_t on_solving = 0;
    uint64_t on_standard_checks = 0;
};

/// In budgets: what a day's standard checks may cost together if they cannot be left to run time,
/// and what each full one may.
inline constexpr uint64_t required_checks_share = 16;
inline constexpr uint64_t full_check_share = 50;

constexpr uint64_t work_to_check(const compile_options& options, proof level, spending spent) {
    if (level == proof::full) {
        return saturating_product(options.budget, full_check_share);
    }
    // Standard checks that can be left to run time share the rest of one and a half budgets.
    const uint64_t for_all = options.require_proof
                                 ? saturating_product(options.budget, required_checks_share)
                                 : saturating_product(options.budget, 3) / 2 - spent.on_solving;
    return for_all - spent.on_standard_checks;
}

/// Unless a proof is asked for, a check should not delay an answer by much over a second, or by
/// more than a few times what it took to find.
constexpr uint64_t work_to_check(const run_options& options, proof /*level*/, spending spent) {
    const uint64_t about_a_second = options.max_work / 50;
    const uint64_t in_proportion = saturating_product(spent.on_solving, 4);
    const uint64_t unasked = about_a_second > in_proportion ? about_a_second : in_proportion;
    const bool insists = options.require_proof || options.proof == proof::full;
    return insists || unasked > options.max_work ? options.max_work : unasked;
}

constexpr message over_budget(uint64_t budget) {
    return message::of("it needs more than the budget of ", budget, " units of work");
}

constexpr message want_of_work(const compile_options& options) {
    return over_budget(options.budget);
}

constexpr message want_of_work(const run_options& options) {
    return message::of("the work limit of ", options.max_work, " units was reached");
}

} // namespace aoc21::detail
