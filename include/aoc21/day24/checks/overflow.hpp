// The puzzle's registers have no size, and ours have 128 bits. These tell when that is too few.
#pragma once

#include <aoc21/core/bits.hpp>

namespace aoc21::detail::alu::checks {

constexpr bool sum_fits(int128 a, int128 b) {
    return b < 0 ? a >= int128_min - b : a <= int128_max - b;
}

constexpr uint128 magnitude_of(int128 value) {
    return value < 0 ? -static_cast<uint128>(value) : static_cast<uint128>(value);
}

constexpr bool product_fits(int128 a, int128 b) {
    const int128 limit = (a < 0) == (b < 0) ? int128_max : int128_min;
    uint128 magnitude = 0;
    return !product_overflows(magnitude_of(a), magnitude_of(b), magnitude) &&
           magnitude <= magnitude_of(limit);
}

constexpr bool quotient_fits(int128 a, int128 b) {
    return a != int128_min || b != -1;
}

} // namespace aoc21::detail::alu::checks
