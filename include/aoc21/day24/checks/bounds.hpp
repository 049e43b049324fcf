// Arithmetic on values that are only known to lie between two bounds. Each operation returns bounds
// that hold every result that it can have without a crash. They may hold more.
#pragma once

#include <aoc21/day24/checks/overflow.hpp>

#include <initializer_list>

namespace aoc21::detail::alu::checks {

/// A `most` of `endless` is no bound: the value may be as large as it likes. The same goes for a
/// `least` of `-endless`. No bound lies further out, so a sum of two fits in 128 bits. And no
/// `least` is `endless`, nor any `most` `-endless`, so bounds that are equal stand for one value.
inline constexpr int128 endless = int128_max / 2;

struct bounds {
    int128 least;
    int128 most;
};

inline constexpr bounds anything{-endless, endless};

/// Just that value, unless it is too far out to tell from those beyond it.
constexpr bounds around(int128 value) {
    if (value >= endless) {
        return {endless - 1, endless};
    }
    if (value <= -endless) {
        return {-endless, -endless + 1};
    }
    return {value, value};
}

constexpr bool is_known(const bounds& a) {
    return a.least == a.most;
}

constexpr bool may_be_equal(const bounds& a, const bounds& b) {
    return a.least <= b.most && b.least <= a.most;
}

constexpr bounds sum_of(const bounds& a, const bounds& b) {
    const bool has_no_floor = a.least == -endless || b.least == -endless;
    const bool has_no_ceiling = a.most == endless || b.most == endless;
    return {has_no_floor ? -endless : around(a.least + b.least).least,
            has_no_ceiling ? endless : around(a.most + b.most).most};
}

/// If an operation only rises or only falls with each operand while the other is fixed, then its
/// extremes are among its results for the four pairs of bounds.
constexpr bounds between_the_corners(const bounds& a, const bounds& b,
                                     int128 (&result_for)(int128, int128)) {
    bounds all{endless, -endless};
    for (const int128 left : {a.least, a.most}) {
        for (const int128 right : {b.least, b.most}) {
            const bounds corner = around(result_for(left, right));
            all.least = corner.least < all.least ? corner.least : all.least;
            all.most = corner.most > all.most ? corner.most : all.most;
        }
    }
    return all;
}

constexpr int128 endless_with_the_sign_of_product(int128 left, int128 right) {
    return (left < 0) == (right < 0) ? endless : -endless;
}

/// An endless factor needs no care: the product is 0, or at least as far out.
constexpr int128 product_at_a_corner(int128 left, int128 right) {
    return product_fits(left, right) ? left * right : endless_with_the_sign_of_product(left, right);
}

/// An endless dividend is taken to give an endless quotient. Any other, over an endless divisor,
/// gives 0, as it does over all that lie beyond.
constexpr int128 quotient_at_a_corner(int128 left, int128 right) {
    const bool is_endless = left == endless || left == -endless;
    return is_endless ? endless_with_the_sign_of_product(left, right) : left / right;
}

constexpr bounds product_of(const bounds& a, const bounds& b) {
    return between_the_corners(a, b, product_at_a_corner);
}

/// A quotient jumps where its divisor passes 0, so the corners say nothing there.
constexpr bounds quotient_of(const bounds& a, const bounds& b) {
    return may_be_equal(b, around(0)) ? anything : between_the_corners(a, b, quotient_at_a_corner);
}

/// The divisor must be able to be positive. A remainder is less than its divisor, and between two
/// multiples of it, it rises with the value.
constexpr bounds remainder_of(const bounds& a, const bounds& b) {
    const bool lies_between_two_multiples =
        is_known(b) && a.least >= 0 && a.most != endless && a.least / b.least == a.most / b.least;
    if (lies_between_two_multiples) {
        return {a.least % b.least, a.most % b.least};
    }
    return {0, b.most == endless ? endless : b.most - 1};
}

} // namespace aoc21::detail::alu::checks
