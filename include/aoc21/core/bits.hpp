// The compiler's built-ins under plain names. <bit> would do, but each of its functions is two or
// three calls deep, and a constant evaluator pays for every call.
#pragma once

#include <aoc21/core/integers.hpp>

namespace aoc21::detail {

constexpr int count_ones(uint64_t bits) {
    return __builtin_popcountll(bits);
}

/// The position of the lowest bit that is set. There must be one.
constexpr int lowest_one(uint64_t bits) {
    return __builtin_ctzll(bits);
}

/// The position of the highest bit that is set. There must be one.
constexpr int highest_one(uint64_t bits) {
    return 63 - __builtin_clzll(bits);
}

template <class Integer>
constexpr bool sum_overflows(Integer left, Integer right, Integer& sum) {
    return __builtin_add_overflow(left, right, &sum);
}

/// Unsigned only: on Arm, Clang's signed one calls a function that GCC's run-time library lacks.
constexpr bool product_overflows(uint128 left, uint128 right, uint128& product) {
    return __builtin_mul_overflow(left, right, &product);
}

} // namespace aoc21::detail
