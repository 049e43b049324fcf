#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu {

/// The numbers that tell one block of a MONAD from another.
struct block {
    int128 base;
    int128 divisor;
    int128 offset; // added to the top of the stack before it is compared with the digit
    int128 addend; // added to the digit before it is pushed

    static constexpr size_t length = 18;

    [[nodiscard]] constexpr bool pops() const { return divisor != 1; }

    struct listing {
        instruction lines[length];
    };

    [[nodiscard]] constexpr listing code() const {
        using enum operation;
        // clang-format off
        return {{{inp, w, immediate, 0},
                 {mul, x, immediate, 0}, {add, x, z, 0}, {mod, x, immediate, base},
                 {div, z, immediate, divisor},
                 {add, x, immediate, offset}, {eql, x, w, 0}, {eql, x, immediate, 0},
                 {mul, y, immediate, 0}, {add, y, immediate, base - 1}, {mul, y, x, 0},
                 {add, y, immediate, 1}, {mul, z, y, 0},
                 {mul, y, immediate, 0}, {add, y, w, 0}, {add, y, immediate, addend},
                 {mul, y, x, 0}, {add, z, y, 0}}};
        // clang-format on
    }
};

/// digit[later] = digit[earlier] + difference
struct equation {
    int earlier;
    int later;
    int128 difference;
};

/// A program that is shown to keep a stack in z, and to empty it only if every pop matches.
class monad {
public:
    fixed_list<block, most_digits> blocks;
    fixed_list<equation, most_digits> equations;

    /// False if the program has another form or breaks a condition of the argument.
    constexpr bool recognise(const instruction* code, size_t size) {
        if (size % block::length != 0 || size / block::length > most_digits) {
            return false;
        }
        int stack[most_digits]{};
        uint128 stack_bound[most_digits + 1]{1}; // base to the power of the depth
        int depth = 0;
        for (int digit = 0; size != 0; ++digit, code += block::length, size -= block::length) {
            const block next{code[3].number, code[4].number, code[5].number, code[15].number};
            blocks.push_back(next);
            if (next.base != blocks[0].base || !keeps_a_stack(next) || !is_written(next, code)) {
                return false;
            }
            if (!next.pops()) {
                stack[depth++] = digit;
                if (product_overflows(stack_bound[depth - 1], static_cast<uint128>(next.base),
                                      stack_bound[depth]) ||
                    stack_bound[depth] > uint128{int128_max}) {
                    return false;
                }
            } else if (depth-- == 0) {
                return false;
            } else {
                const int128 pushed = blocks[static_cast<size_t>(stack[depth])].addend;
                equations.push_back({stack[depth], digit, pushed + next.offset});
            }
        }
        return depth == 0;
    }

    /// The valid number whose digits lie as near to `favourite` (9 or 1) as they can.
    [[nodiscard]] constexpr answer extreme(int favourite) const {
        int128 digits[most_digits]{};
        for (const auto& [earlier, later, difference] : equations) {
            if (difference < -8 || difference > 8) {
                return none;
            }
            const bool fits = favourite + difference >= 1 && favourite + difference <= 9;
            digits[earlier] = fits ? favourite : favourite - difference;
            digits[later] = digits[earlier] + difference;
        }
        int128 number = 0;
        for (size_t at = 0; at < blocks.size(); ++at) {
            number = number * 10 + digits[at];
        }
        return static_cast<uint128>(number);
    }

private:
    static constexpr bool keeps_a_stack(const block& next) {
        constexpr int128 tame = int128{1} << 100U;
        // What a block pushes must be one nonzero digit in the base, or z could return to 0 anyway.
        if (next.base < 10 || next.base > tame || next.addend < 0 || next.addend >= next.base - 9 ||
            next.offset < -tame || next.offset > tame) {
            return false;
        }
        // A block that does not pop must always push: its comparison can never match a digit.
        return next.pops() ? next.divisor == next.base
                           : next.offset > 9 || next.offset + next.base <= 1;
    }

    static constexpr bool is_written(const block& next, const instruction* code) {
        const block::listing wanted = next.code();
        for (size_t at = 0; at < block::length; ++at) {
            if (code[at] != wanted.lines[at]) {
                return false;
            }
        }
        return true;
    }
};

} // namespace aoc21::detail::alu
