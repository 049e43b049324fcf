#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace aoc21 {

__extension__ using int128 = __int128;
__extension__ using uint128 = unsigned __int128;

namespace detail {

using std::int64_t, std::size_t, std::uint32_t, std::uint64_t, std::uint8_t;

// <limits> knows 128-bit types only in the GNU dialects.
inline constexpr int128 int128_max = static_cast<int128>(~uint128{0} >> 1U);
inline constexpr int128 int128_min = -int128_max - 1;

/// Every value of the type is one of `Wide`: braces refuse a conversion that could change one.
template <class Number, class Wide>
concept fits_in =
    std::is_convertible_v<const Number&, Wide> && requires(const Number& number) { Wide{number}; };

template <class Number>
concept exact_integer = fits_in<Number, uint128> || fits_in<Number, int128>;

template <class Integer>
constexpr Integer distance(Integer from, Integer to) {
    return from < to ? to - from : from - to;
}

/// Gives `number` one more digit at its end, unless it would then pass `largest`.
constexpr bool append_digit(uint128& number, char digit, uint128 largest) {
    const auto value = static_cast<unsigned>(digit - '0');
    if (value > 9 || number > (largest - value) / 10) {
        return false;
    }
    number = number * 10 + value;
    return true;
}

} // namespace detail
} // namespace aoc21
