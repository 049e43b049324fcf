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
        return is_tame() && other.is_tame()
                   ? range{low + other.low, high + other.high}
                   : hull(sum(bottom(), other.bottom()), sum(top(), other.top()));
    }

    [[nodiscard]] constexpr range times(const range& other) const {
        return is_tame() && other.is_tame() && low >= 0 && other.low >= 0
                   ? range{low * other.low, high * other.high}
                   : corners(other, product);
    }

    /// Over the divisors other than 0, of which there must be one.
    [[nodiscard]] constexpr range divided_by(const range& other) const {
        if (is_tame() && other.is_tame() && low >= 0 && other.low > 0) {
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
        if (other.is_exact() && top().beyond == 0) {
            const int128 rest = least % other.low;
            if (high - least < other.low - rest) {
                return {rest, rest + (high - least)};
            }
        }
        const int128 largest_rest = other.top().beyond == 0 ? other.high - 1 : int128_max;
        return {0, high < largest_rest ? high : largest_rest};
    }

private:
    /// A 128-bit value, or with `beyond` ±1 some value at or past that limit.
    struct end {
        int128 value;
        int beyond;

        static constexpr end past(bool negative) {
            return negative ? end{int128_min, -1} : end{int128_max, 1};
        }
    };

    [[nodiscard]] constexpr bool is_tame() const { return low >= INT64_MIN && high <= INT64_MAX; }
    [[nodiscard]] constexpr end bottom() const {
        return {low, low == int128_min && !is_exact() ? -1 : 0};
    }
    [[nodiscard]] constexpr end top() const {
        return {high, high == int128_max && !is_exact() ? 1 : 0};
    }

    static constexpr end sum(end left, end right) {
        if (left.beyond != 0 || right.beyond != 0) {
            return left.beyond != 0 ? left : right;
        }
        return sum_overflows(left.value, right.value, left.value) ? end::past(right.value < 0)
                                                                  : left;
    }

    static constexpr end product(end left, end right) {
        const bool negative = (left.value < 0) != (right.value < 0);
        uint128 size = 0;
        const bool overflows =
            product_overflows(magnitude(left.value), magnitude(right.value), size) ||
            size > magnitude(negative ? int128_min : int128_max);
        return overflows || ((left.beyond != 0 || right.beyond != 0) && size != 0)
                   ? end::past(negative)
                   : end{static_cast<int128>(negative ? -size : size), 0};
    }

    static constexpr uint128 magnitude(int128 value) {
        return value < 0 ? -static_cast<uint128>(value) : static_cast<uint128>(value);
    }

    static constexpr end quotient(end left, end right) {
        if (left.beyond != 0 || (left.value == int128_min && right.value == -1)) {
            return end::past((left.value < 0) != (right.value < 0));
        }
        return {right.beyond != 0 ? 0 : left.value / right.value, 0};
    }

    /// An end that is beyond the limit must not look exact, so it keeps a neighbour.
    static constexpr range hull(end first, end second) {
        const auto around = [](end at) {
            return range{at.beyond > 0 ? at.value - 1 : at.value,
                         at.beyond < 0 ? at.value + 1 : at.value};
        };
        return around(first).joined(around(second));
    }

    [[nodiscard]] constexpr range joined(const range& other) const {
        return {low < other.low ? low : other.low, high > other.high ? high : other.high};
    }

    [[nodiscard]] constexpr range corners(const range& other, end (&combine)(end, end)) const {
        return hull(combine(bottom(), other.bottom()), combine(bottom(), other.top()))
            .joined(hull(combine(top(), other.bottom()), combine(top(), other.top())));
    }
};

} // namespace aoc21::detail::alu
