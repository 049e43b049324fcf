// GCC frees its garbage only after a function's definition, and never within a template. So a
// day's unit evaluates a few links at a time, with a definition after each few, and the next ones
// reuse their memory. This changes no result: it only names the links that evaluation.hpp will.
#pragma once

#include <aoc21/engine/evaluation.hpp>

namespace aoc21::detail {

/// Makes up to `Links` links of a chain, and says how many of those it has not needed.
template <class Link, size_t Links>
inline constexpr size_t spare_links = Links - extend<Link, 0, Links>();

// Each of these makes the first `Links` links from its stage on. True if more may follow.
template <class Problem, size_t Links, uint64_t Left>
constexpr auto check_ahead(boost::hana::basic_tuple<> /*checks*/) {
    return false;
}

template <class Problem, size_t Links, uint64_t Left, class Tag, class... Later>
constexpr auto check_ahead(boost::hana::basic_tuple<Tag, Later...> /*checks*/) {
    using check = fixed_check<Tag>;
    using chain = checking<Problem, check, Left>;
    if constexpr (spare_links<chain, Links> == 0) {
        return true;
    } else if constexpr (!chain_holds<chain>) {
        return false;
    } else {
        return check_ahead<Problem, spare_links<chain, Links>, left_after<Problem, check, Left>()>(
            boost::hana::basic_tuple<Later...>{});
    }
}

template <class Link>
concept has_succeeded = chain_holds<Link> && last_link<Link>.run.succeeded();

template <class Problem, size_t Links>
consteval auto solve_ahead() {
    using chain = solving<Problem>;
    if constexpr (spare_links<chain, Links> == 0) {
        return true;
    } else if constexpr (!has_succeeded<chain>) {
        return false;
    } else {
        return check_ahead<Problem, spare_links<chain, Links>, work_for_checks<Problem>>(
            checks_for<Problem>);
    }
}

template <class Problem, size_t Links>
consteval auto read_ahead() {
    using chain = typename Problem::reading;
    if constexpr (spare_links<chain, Links> == 0) {
        return true;
    } else if constexpr (!has_succeeded<chain>) {
        return false;
    } else if constexpr (last_link<chain>.job.failure) {
        return false;
    } else {
        return solve_ahead<Problem, spare_links<chain, Links>>();
    }
}

/// Goes on up to link `Links` of the whole evaluation, if it `GoesOn`. Says if it still does.
template <class Problem, size_t Links, bool GoesOn>
consteval auto evaluate_ahead() {
    if constexpr (compiler_is_gcc && GoesOn) {
        return read_ahead<Problem, Links>();
    } else {
        return false;
    }
}

} // namespace aoc21::detail
