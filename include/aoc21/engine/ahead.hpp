// GCC frees its garbage only after a function's definition, and never within a template. So a
// day's unit evaluates a few links at a time, with a definition after each few, and the next ones
// reuse their memory. This changes no result: it only names the links that `result_for` will.
#pragma once

#include <aoc21/engine/compile_time.hpp>

namespace aoc21::detail {

/// Makes up to `Links` links of a chain, and says how many of those it has not needed.
template <class Link, size_t Links>
inline constexpr size_t spare_links = Links - extend<Link, 0, Links>();

/// Makes the first `Links` links from a stage on. True if more may follow.
template <class Problem, size_t Links, size_t Index = Problem::first_stage>
consteval auto name_links() {
    if constexpr (Index == stage_count<typename Problem::day>) {
        return false;
    } else if constexpr (!is_due<Problem, Index>) {
        return name_links<Problem, Links, Index + 1>();
    } else if constexpr (constexpr size_t spare = spare_links<chain_of<Problem, Index>, Links>;
                         spare == 0) {
        return true;
    } else if constexpr (breaks<Problem, Index>) {
        return false;
    } else {
        return name_links<Problem, spare, Index + 1>();
    }
}

inline constexpr size_t links_in_a_round = 3;

/// Makes the links of one more round, unless the evaluation has ended. Says if it still goes on.
template <class Problem, size_t Rounds>
consteval auto evaluate_ahead() {
    if constexpr (Rounds == 0) {
        return compiler_is_gcc;
    } else if constexpr (evaluate_ahead<Problem, Rounds - 1>()) {
        return name_links<Problem, Rounds * links_in_a_round>();
    } else {
        return false;
    }
}

} // namespace aoc21::detail

/// At namespace scope. Its 80 rounds last for a required proof at the default budget.
#define AOC21_EVALUATE_AHEAD(Problem)                                                              \
    AOC21_TEN_ROUNDS(Problem, )                                                                    \
    AOC21_TEN_ROUNDS(Problem, 1)                                                                   \
    AOC21_TEN_ROUNDS(Problem, 2)                                                                   \
    AOC21_TEN_ROUNDS(Problem, 3)                                                                   \
    AOC21_TEN_ROUNDS(Problem, 4)                                                                   \
    AOC21_TEN_ROUNDS(Problem, 5)                                                                   \
    AOC21_TEN_ROUNDS(Problem, 6)                                                                   \
    AOC21_TEN_ROUNDS(Problem, 7)

#define AOC21_TEN_ROUNDS(Problem, tens)                                                            \
    AOC21_ROUND(Problem, tens##0)                                                                  \
    AOC21_ROUND(Problem, tens##1)                                                                  \
    AOC21_ROUND(Problem, tens##2)                                                                  \
    AOC21_ROUND(Problem, tens##3)                                                                  \
    AOC21_ROUND(Problem, tens##4)                                                                  \
    AOC21_ROUND(Problem, tens##5)                                                                  \
    AOC21_ROUND(Problem, tens##6)                                                                  \
    AOC21_ROUND(Problem, tens##7)                                                                  \
    AOC21_ROUND(Problem, tens##8)                                                                  \
    AOC21_ROUND(Problem, tens##9)

#define AOC21_ROUND(Problem, round)                                                                \
    [[maybe_unused]] constexpr bool goes_on_##round = evaluate_ahead<Problem, round>();            \
    [[maybe_unused]] inline void tidy_##round() {}
