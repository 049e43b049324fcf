#pragma once

#include <aoc21/core/bits.hpp>

namespace aoc21::detail::alu {

/// The values that a register may hold. A single value is exact. In a wider range, an end at the
/// limit of 128 bits stands for "and beyond", so an overflow loses precision but never truth.
struct range {
    int128 low;
    int128 high;

    static constexpr range of(int128 value) { return {value, value}; }

    [[nodiscard]] constexpr bool is_exact() const { return low == high; }
    [[nodiscard]] constexpr bool may_be(int128 value) const {
        return low <= value && value <= high;
    }

    [[nodiscard]] constexpr range plus(const range& other) const {
        return fits_64_bits() && other.fits_64_bits()
                   ? range{low + other.low, high + other.high}
                   : sum(bottom(), other.bottom()).joined(sum(top(), other.top()));
    }

    [[nodiscard]] constexpr range times(const range& other) const {
        return fits_64_bits() && other.fits_64_bits() && low >= 0 && other.low >= 0
                   ? range{low * other.low, high * other.high}
                   : corners(other, product);
    }

    /// Over the divisors other than 0, of which there must be one.
    [[nodiscard]] constexpr range divided_by(const range& other) const {
        if (fits_64_bits() && other.fits_64_bits() && low >= 0 && other.low > 0) {
            return {low / other.high, high / other.low};
        }
        if (other.low < 0 && other.high > 0) {
            return corners({other.low, -1}, quotient).joined(corners({1, other.high}, quotient));
        }
        return corners({other.low == 0 ? 1 : other.low, other.high == 0 ? -1 : other.high},
                       quotient);
    }

    /// Over the values from 0 and the divisors from 1, of which there must be one each.
    [[nodiscard]] constexpr range modulo(const range& other) const {
        const int128 least = low < 0 ? 0 : low;
        if (other.is_exact() && top().is_exact()) {
            const int128 rest = least % other.low;
            if (high - least < other.low - rest) {
                return {rest, rest + (high - least)};
            }
        }
        const int128 largest_rest = other.top().is_exact() ? other.high - 1 : int128_max;
        return {0, high < largest_rest ? high : largest_rest};
    }

private:
    /// An end is a range too: one value, or all that lie at or past a limit. The latter is two
    /// values wide, so that it is not exact.
    static constexpr range past(bool negative) {
        return negative ? range{int128_min, int128_min + 1} : range{int128_max - 1, int128_max};
    }

    [[nodiscard]] constexpr bool fits_64_bits() const {
        return low >= INT64_MIN && high <= INT64_MAX;
    }
    [[nodiscard]] constexpr range bottom() const {
        return low == int128_min && !is_exact() ? past(true) : of(low);
    }
    [[nodiscard]] constexpr range top() const {
        return high == int128_max && !is_exact() ? past(false) : of(high);
    }
    /// That of an end.
    [[nodiscard]] constexpr uint128 magnitude() const {
        return low < 0 ? -static_cast<uint128>(low) : static_cast<uint128>(low);
    }

    static constexpr range sum(range left, range right) {
        if (!left.is_exact() || !right.is_exact()) {
            return left.is_exact() ? right : left;
        }
        return sum_overflows(left.low, right.low, left.low) ? past(right.low < 0) : of(left.low);
    }

    static constexpr range product(range left, range right) {
        const bool negative = (left.low < 0) != (right.low < 0);
        uint128 size = 0;
        const bool overflows = product_overflows(left.magnitude(), right.magnitude(), size) ||
                               size > of(negative ? int128_min : int128_max).magnitude();
        return overflows || (size != 0 && !(left.is_exact() && right.is_exact()))
                   ? past(negative)
                   : of(left.low * right.low);
    }

    static constexpr range quotient(range left, range right) {
        return !left.is_exact() || (left.low == int128_min && right.low == -1)
                   ? past((left.low < 0) != (right.low < 0))
                   : of(right.is_exact() ? left.low / right.low : 0);
    }

    [[nodiscard]] constexpr range joined(const range& other) const {
        return {low < other.low ? low : other.low, high > other.high ? high : other.high};
    }

    [[nodiscard]] constexpr range corners(const range& other, range (&apply)(range, range)) const {
        return apply(bottom(), other.bottom())
            .joined(apply(bottom(), other.top()))
            .joined(apply(top(), other.bottom()).joined(apply(top(), other.top())));
    }
};

} // namespace aoc21::detail::alu
