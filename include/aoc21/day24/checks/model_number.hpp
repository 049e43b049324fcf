#pragma once

#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu::checks {

struct model_number {
    int digits[most_digits]; // the first is the one that is read first
    /// It has one digit for each `inp`, each from 1 to 9.
    bool is_well_formed;
};

constexpr model_number digits_of(const answer& claimed, int length) {
    model_number number{};
    uint128 rest = claimed.number();
    bool has_a_zero = false;
    for (int at = length - 1; at >= 0; --at) {
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the parser refuses more digits
        number.digits[at] = static_cast<int>(rest % 10);
        has_a_zero = has_a_zero || number.digits[at] == 0;
        rest /= 10;
    }
    number.is_well_formed =
        claimed.is_number() && !claimed.is_negative() && !has_a_zero && rest == 0;
    return number;
}

constexpr bool says_that_none_is_valid(const solution& claimed) {
    return claimed.answers[0] == none && claimed.answers[1] == none;
}

} // namespace aoc21::detail::alu::checks
