// Solvers and checks both use bits.hpp, so a fault in it could fool both. It is tried here, in
// every compilation.
#pragma once

#include <aoc21/core/bits.hpp>

namespace aoc21::detail::laws {

consteval bool bits_are_counted_and_found() {
    uint64_t this_and_higher = ~uint64_t{0};
    for (int place = 0; place < 64; ++place, this_and_higher *= 2) {
        const uint64_t this_and_lower = ~(this_and_higher * 2);
        if (count_ones(this_and_higher) != 64 - place || count_ones(this_and_lower) != place + 1 ||
            lowest_one(this_and_higher) != place || highest_one(this_and_lower) != place) {
            return false;
        }
    }
    return count_ones(0) == 0 && count_ones(0b1010'0101) == 4;
}

consteval bool overflows_are_noticed() {
    constexpr uint128 half = uint128{1} << 127U;
    int128 sum = 0;
    uint128 product = 0;
    return int128_max >> 126U == 1 && int128_min == -int128_max - 1 &&
           sum_overflows<int128>(int128_max, 1, sum) &&
           sum_overflows<int128>(int128_min, -1, sum) &&
           !sum_overflows<int128>(int128_max, -2, sum) && sum == int128_max - 2 &&
           product_overflows(half, 2, product) && !product_overflows(half - 1, 2, product) &&
           product == ~uint128{1};
}

static_assert(bits_are_counted_and_found() && overflows_are_noticed(),
              "the laws of bits.hpp are broken, so nothing can be proved");

} // namespace aoc21::detail::laws
