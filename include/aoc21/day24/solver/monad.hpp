#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/day24/puzzle.hpp>

#include <utility>

namespace aoc21::detail::alu {

/// The first block of a MONAD, but for the numbers in lines 5 and 15.
inline constexpr size_t block_length = 18;
inline constexpr instruction usual_block[block_length] = {
    {inp, w, immediate, 0}, {mul, x, immediate, 0},  {add, x, z, 0}, {mod, x, immediate, 26},
    {div, z, immediate, 1}, {add, x, immediate, 0},  {eql, x, w, 0}, {eql, x, immediate, 0},
    {mul, y, immediate, 0}, {add, y, immediate, 25}, {mul, y, x, 0}, {add, y, immediate, 1},
    {mul, z, y, 0},         {mul, y, immediate, 0},  {add, y, w, 0}, {add, y, immediate, 0},
    {mul, y, x, 0},         {add, z, y, 0}};

/// The numbers that tell one block of a MONAD from another.
struct block {
    int128 base;
    int128 divisor; // 1 if it pushes, and the base if it pops
    int128 offset;  // added to the top of the stack before it is compared with the digit
    int128 addend;  // added to the digit before it is pushed

    static constexpr block of(const instruction* code) {
        return {code[3].number, code[4].number, code[5].number, code[15].number};
    }

    /// What a block pushes must be one nonzero digit in the base, or z could return to 0 anyway.
    /// One that does not pop must always push: its comparison can never match a digit.
    [[nodiscard]] constexpr bool keeps_a_stack() const {
        constexpr int128 tame = int128{1} << 100U;
        return base >= 10 && base <= tame && addend >= 0 && addend < base - 9 && offset >= -tame &&
               offset <= tame &&
               (divisor != 1 ? divisor == base : offset > 9 || offset + base <= 1);
    }
};

/// Lines 3, 4, 5, 9 and 15 hold the block's own numbers.
template <size_t... Line>
constexpr bool is_usual(const instruction* code, std::index_sequence<Line...>) {
    return code[9].number == code[3].number - 1 &&
           ((code[Line].what == usual_block[Line].what &&
             code[Line].target == usual_block[Line].target &&
             code[Line].source == usual_block[Line].source &&
             ((Line >= 3 && Line <= 5) || Line == 9 || Line == 15 ||
              code[Line].number == usual_block[Line].number)) &&
            ...);
}

/// digit[later] = digit[earlier] + difference
struct equation {
    size_t earlier;
    size_t later;
    int128 difference;
};

/// A program that is shown to keep a stack in z, and to empty it only if every pop matches.
struct monad {
    fixed_list<equation, most_digits / 2> equations;

    /// False if the program has another form or breaks a condition of the argument.
    constexpr bool recognise(const instruction* code, size_t size) {
        const size_t digits = size / block_length;
        size_t stack[most_digits]{};
        uint128 z_bound[most_digits + 1]{1}; // the base to the power of the depth
        size_t depth = 0;
        for (size_t digit = 0; digit < digits && digits <= most_digits; ++digit) {
            const block next = block::of(code + digit * block_length);
            if (next.base != code[3].number || !next.keeps_a_stack() ||
                !is_usual(code + digit * block_length, std::make_index_sequence<block_length>{})) {
                return false;
            }
            if (next.divisor == 1) {
                stack[depth++] = digit;
                if (product_overflows(z_bound[depth - 1], static_cast<uint128>(next.base),
                                      z_bound[depth]) ||
                    z_bound[depth] > uint128{int128_max}) {
                    return false;
                }
            } else if (depth-- == 0) {
                return false;
            } else {
                const int128 pushed = code[stack[depth] * block_length + 15].number;
                equations.push_back({stack[depth], digit, pushed + next.offset});
            }
        }
        return size == 2 * equations.size() * block_length;
    }

    /// The valid number whose digits lie as near to `favourite` (9 or 1) as they can.
    [[nodiscard]] constexpr answer extreme(int favourite) const {
        int digits[most_digits]{};
        for (const auto& [earlier, later, difference] : equations) {
            if (difference < -8 || difference > 8) {
                return none;
            }
            const int rise = static_cast<int>(difference);
            const bool fits = favourite + rise >= 1 && favourite + rise <= 9;
            digits[earlier] = fits ? favourite : favourite - rise;
            digits[later] = digits[earlier] + rise;
        }
        int128 number = 0;
        for (size_t at = 0; at < 2 * equations.size(); ++at) {
            number = number * 10 + digits[at];
        }
        return number;
    }
};

} // namespace aoc21::detail::alu
