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
template <class Problem, size_t Links, size_t Index = 0>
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

/// Goes on up to link `Links` of the whole evaluation, if it `GoesOn`. Says if it still does.
template <class Problem, size_t Links, bool GoesOn>
consteval auto evaluate_ahead() {
    if constexpr (compiler_is_gcc && GoesOn) {
        return name_links<Problem, Links>();
    } else {
        return false;
    }
}

} // namespace aoc21::detail
