// Tells which numbers a MONAD accepts, without running it.
//
// A MONAD is made of blocks like the one in `is_a_block`, with one base B, usually 26. A block
// reads a digit, sets x and y before it uses them, and so does just this:
//
//     top = z mod B
//     z = z / D
//     if (top + P is not the digit)  z = z * B + digit + Q
//
// Write z in base B, and read it as a stack of *entries*. There are three conditions:
// 1. The entry that a block pushes, digit + Q, is from 1 to B - 1. So z is 0 just when the stack
//    is empty.
// 2. Either D = 1 and top + P is never from 1 to 9: the block is a *push*. Or D = B: the block is a
//    *pop*, and pushes again unless it *matches*, which is when top + P is its digit.
// 3. Pushes and pops pair up like brackets.
//
// So z is never negative, and nothing crashes. The stack is always as high as the open brackets
// plus the pops that did not match. So no pop finds it empty, and it ends empty just if every pop
// matches. While they do, each takes off what its partner pushed.
//
// Lemma (the stack): so a number is valid just if, in every pair, the pop's digit is the push's
// digit plus the push's Q plus the pop's P.
#pragma once

#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu::checks {

struct constants {
    int128 base; // B
    int128 d;
    int128 p;
    int128 q;
};

constexpr instruction line(operation what, operand target, int128 number) {
    return {what, target, immediate, number};
}

constexpr instruction line(operation what, operand target, operand source) {
    return {what, target, source, 0};
}

constexpr bool are_alike(const instruction& one, const instruction& other) {
    return one.what == other.what && one.target == other.target && one.source == other.source &&
           one.number == other.number;
}

inline constexpr size_t lines_in_a_block = 18;

constexpr bool is_a_block(const instruction* code, const constants& block) {
    const instruction wanted[lines_in_a_block] = {
        line(inp, w, 0),              // w = digit; `inp` has no second operand
        line(mul, x, 0),              //
        line(add, x, z),              //
        line(mod, x, block.base),     // x = top
        line(div, z, block.d),        // z = z / D
        line(add, x, block.p),        //
        line(eql, x, w),              //
        line(eql, x, 0),              // x = 0 if top + P is the digit, and else 1
        line(mul, y, 0),              //
        line(add, y, block.base - 1), //
        line(mul, y, x),              //
        line(add, y, 1),              //
        line(mul, z, y),              // z = z * B, if x is 1
        line(mul, y, 0),              //
        line(add, y, w),              //
        line(add, y, block.q),        //
        line(mul, y, x),              //
        line(add, z, y),              // z = z + digit + Q, if x is 1
    };
    for (size_t at = 0; at < lines_in_a_block; ++at) {
        if (!are_alike(code[at], wanted[at])) {
            return false;
        }
    }
    return true;
}

/// Condition 1, for the digits 1 and 9.
constexpr bool pushes_one_nonzero_entry(const constants& block) {
    return block.q >= 0 && block.base > 9 && block.q < block.base - 9;
}

/// Condition 2. The top is from 0 to B - 1, so top + P is always above 9, or always below 1.
constexpr bool always_pushes(const constants& block) {
    return block.d == 1 && (block.p > 9 || block.p < 1 - (block.base - 1));
}

constexpr bool pops(const constants& block) {
    return block.d == block.base;
}

/// Two digits of a number, counted from 0, that a push and its pop tie together.
struct pair_of_digits {
    int earlier;
    int later;
    int128 q; // of the push
    int128 p; // of the pop
};

constexpr bool matches(const pair_of_digits& pair, int earlier_digit, int later_digit) {
    const int128 top = earlier_digit + pair.q;
    return later_digit - top == pair.p;
}

using pair_list = fixed_list<pair_of_digits, most_digits>;

/// Lists the pairs. False unless the program is a MONAD that meets all three conditions.
template <storage S>
constexpr bool find_pairs(const puzzle<S>& program, pair_list& pairs) {
    if (program.code.size() != lines_in_a_block * static_cast<size_t>(program.digits)) {
        return false;
    }
    const int128 base = program.code[3].number;
    const instruction* code = program.code.begin();
    pair_list open_pairs;
    for (int digit = 0; digit < program.digits; ++digit, code += lines_in_a_block) {
        const constants block{base, code[4].number, code[5].number, code[15].number};
        if (!pushes_one_nonzero_entry(block) || !is_a_block(code, block)) {
            return false;
        }
        if (always_pushes(block)) {
            open_pairs.push_back({.earlier = digit, .later = 0, .q = block.q, .p = 0});
        } else if (pops(block) && !open_pairs.empty()) {
            const pair_of_digits push = open_pairs.pop_back();
            pairs.push_back({.earlier = push.earlier, .later = digit, .q = push.q, .p = block.p});
        } else {
            return false;
        }
    }
    return open_pairs.empty();
}

} // namespace aoc21::detail::alu::checks
