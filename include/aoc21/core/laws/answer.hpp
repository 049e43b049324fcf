// A solver puts its result into an `answer`, a check reads it, and the program prints its text. A
// fault on that way could change an answer after it was proved, so it is tried in every
// compilation.
#pragma once

#include <aoc21/core/answer.hpp>

namespace aoc21::detail::laws {

consteval bool holds_and_spells(const answer& made, uint128 number, std::string_view spelling) {
    return made.is_number() && !made.is_negative() && !made.is_absent() && made != none &&
           made.number() == number && made.text().view() == spelling;
}

consteval bool numbers_come_back() {
    constexpr uint128 all_ones = ~uint128{0};
    return holds_and_spells(0, 0, "0") && holds_and_spells(1U, 1, "1") &&
           holds_and_spells(10, 10, "10") &&
           holds_and_spells(int64_t{9'876'543'210}, 9'876'543'210, "9876543210") &&
           holds_and_spells(~uint64_t{0}, all_ones >> 64U, "18446744073709551615") &&
           holds_and_spells(int128_max, all_ones / 2, "170141183460469231731687303715884105727") &&
           holds_and_spells(all_ones, all_ones, "340282366920938463463374607431768211455") &&
           answer{-1}.is_negative() && answer{-1}.text().view() == "-1";
}

consteval bool answers_are_told_apart() {
    const answer distinct[] = {{}, none, 0, 1, -1, ~uint128{0}, uint128{1} << 64U, "0", "1"};
    for (const answer& one : distinct) {
        for (const answer& other : distinct) {
            if ((one == other) != (&one == &other)) {
                return false;
            }
        }
    }
    return answer{}.is_absent() && !answer{}.is_number() && !answer{"1"}.is_number() &&
           !none.is_absent() && !none.is_number() && none.text().view() == "none";
}

static_assert(numbers_come_back() && answers_are_told_apart(),
              "the laws of answer.hpp are broken, so nothing can be proved");

} // namespace aoc21::detail::laws
