// Shows that no valid number is larger than part 1 or smaller than part 2, or for "none" that no
// number is valid. numbers_run.hpp shows that the two are valid themselves.
//
// If the program meets the conditions of stack.hpp, a number is valid just if each of its pairs of
// digits matches. The pairs do not depend on each other, and the earlier digit of a pair decides
// the later one and is more significant. So the largest valid number has every pair matching,
// with each earlier digit as large as it can be, and likewise the smallest.
//
// Any other program is left to every_family_run.hpp.
#pragma once

#include <aoc21/day24/checks/every_family_run.hpp>
#include <aoc21/day24/checks/stack.hpp>

namespace aoc21::detail::alu::checks {

struct two_digits {
    int earlier;
    int later;
};

/// The first and the last way for a pair to match, in rising order.
struct choices {
    bool any_matches;
    two_digits least;
    two_digits greatest;
};

constexpr choices try_all_digits(const pair_of_digits& pair) {
    choices found{};
    for (int earlier = 1; earlier <= 9; ++earlier) {
        for (int later = 1; later <= 9; ++later) {
            if (matches(pair, earlier, later)) {
                found.greatest = {earlier, later};
                found.least = found.any_matches ? found.least : found.greatest;
                found.any_matches = true;
            }
        }
    }
    return found;
}

constexpr bool has(const model_number& number, const pair_of_digits& pair, two_digits wanted) {
    return number.digits[pair.earlier] == wanted.earlier &&
           number.digits[pair.later] == wanted.later;
}

constexpr bool are_the_extremes(const solution& claimed, const pair_list& pairs, int length) {
    const model_number largest = digits_of(claimed.answers[0], length);
    const model_number smallest = digits_of(claimed.answers[1], length);
    bool holds = largest.is_well_formed && smallest.is_well_formed;
    for (const pair_of_digits& pair : pairs) {
        const auto [any_matches, least, greatest] = try_all_digits(pair);
        if (!any_matches) {
            return says_that_none_is_valid(claimed);
        }
        holds = holds && has(largest, pair, greatest) && has(smallest, pair, least);
    }
    return holds;
}

template <storage S>
class nothing_beyond : public proving<parts::both> {
public:
    static constexpr std::string_view name = "nothing-beyond";
    static constexpr std::string_view claim = "no larger or smaller model number is valid";

    constexpr verdict step(const puzzle<S>& program, const solution& claimed, work_meter& work) {
        if (is_no_monad_) {
            return families_.step(program, claimed, work);
        }
        work.spend(per_monad);
        if (pair_list pairs; find_pairs(program, pairs)) {
            return verdict::of(are_the_extremes(claimed, pairs, program.digits));
        }
        is_no_monad_ = true;
        return verdict::open();
    }

private:
    static constexpr uint64_t per_monad = price<S>(3'000, 1'200);

    bool is_no_monad_ = false;
    every_family_run<S> families_;
};

} // namespace aoc21::detail::alu::checks
