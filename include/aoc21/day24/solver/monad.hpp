// Tells whether a program is a MONAD, for which the argument in solver.hpp holds. Any base will do
// in place of 26.
#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/day24/puzzle.hpp>

#include <utility>

namespace aoc21::detail::alu {

inline constexpr size_t block_length = 18;

/// A block, with the numbers that may differ in capitals.
inline constexpr instruction usual_block[block_length] = {
    {inp, w, immediate, 0},  //  0  w = digit
    {mul, x, immediate, 0},  //  1
    {add, x, z, 0},          //  2
    {mod, x, immediate, 26}, //  3  x = z % BASE, the top of the stack
    {div, z, immediate, 1},  //  4  z = z / DIVISOR, which may pop it
    {add, x, immediate, 0},  //  5  x = top + OFFSET
    {eql, x, w, 0},          //  6
    {eql, x, immediate, 0},  //  7  x = 0 if that is the digit, else 1
    {mul, y, immediate, 0},  //  8
    {add, y, immediate, 25}, //  9  y = BASE - 1
    {mul, y, x, 0},          // 10
    {add, y, immediate, 1},  // 11  y = 1 if it matched, else BASE
    {mul, z, y, 0},          // 12  z = z * y, which may make room for an entry
    {mul, y, immediate, 0},  // 13
    {add, y, w, 0},          // 14
    {add, y, immediate, 0},  // 15  y = digit + ADDEND
    {mul, y, x, 0},          // 16  y = 0 if it matched
    {add, z, y, 0}};         // 17  z = z + y, which may push the entry

struct line_of {
    enum : uint8_t { base = 3, divisor = 4, offset = 5, base_less_one = 9, addend = 15 };
};

/// The numbers that tell one block from another.
struct block {
    int128 base;
    int128 divisor;
    int128 offset;
    int128 addend;

    [[nodiscard]] constexpr bool pushes() const { return divisor == 1; }

    /// What the argument needs of each block alone.
    [[nodiscard]] constexpr bool keeps_a_stack() const {
        constexpr int128 tame = int128{1} << 100U; // so that no sum below overflows
        if (base < 10 || base > tame || offset < -tame || offset > tame) {
            return false;
        }
        // An entry is from 1 to base - 1: it takes one place, and z is 0 only with no entry.
        const bool entries_fit = addend >= 0 && addend < base - 9;
        const bool never_matches = offset > 9 || offset + (base - 1) < 1;
        return entries_fit && (pushes() ? never_matches : divisor == base);
    }
};

template <storage S>
constexpr block block_of(const puzzle<S>& program, size_t digit) {
    const instruction* const lines = program.code.begin() + digit * block_length;
    return {lines[line_of::base].number, lines[line_of::divisor].number,
            lines[line_of::offset].number, lines[line_of::addend].number};
}

template <size_t Line>
inline constexpr bool may_differ =
    Line == line_of::base || Line == line_of::divisor || Line == line_of::offset ||
    Line == line_of::base_less_one || Line == line_of::addend;

/// A fold and not a loop, so that an optimiser compares each line with a constant.
template <size_t... Line>
constexpr bool is_like_the_usual_block(const instruction* lines, std::index_sequence<Line...>) {
    return lines[line_of::base_less_one].number == lines[line_of::base].number - 1 &&
           ((lines[Line].what == usual_block[Line].what &&
             lines[Line].target == usual_block[Line].target &&
             lines[Line].source == usual_block[Line].source &&
             (may_differ<Line> || lines[Line].number == usual_block[Line].number)) &&
            ...);
}

/// Whether 128 bits with a sign hold it. A stack of that height keeps z below it.
constexpr bool power_fits(int128 base, size_t height) {
    uint128 power = 1;
    for (; height != 0; --height) {
        if (product_overflows(power, static_cast<uint128>(base), power)) {
            return false;
        }
    }
    return power <= uint128{int128_max};
}

/// All blocks are usual and have one base, pushes and pops pair up, and z stays within 128 bits.
template <storage S>
constexpr bool is_a_monad(const puzzle<S>& program) {
    const auto digits = static_cast<size_t>(program.digits);
    if (program.code.size() != digits * block_length) {
        return false;
    }
    const int128 first_base = block_of(program, 0).base; // the parser asks for one digit at least
    size_t height = 0;
    size_t tallest = 0;
    for (size_t digit = 0; digit < digits; ++digit) {
        const block here = block_of(program, digit);
        if (here.base != first_base || !here.keeps_a_stack() ||
            !is_like_the_usual_block(&program.code[digit * block_length],
                                     std::make_index_sequence<block_length>{})) {
            return false;
        }
        if (here.pushes()) {
            ++height;
            tallest = height > tallest ? height : tallest;
        } else if (height-- == 0) {
            return false;
        }
    }
    return height == 0 && power_fits(first_base, tallest);
}

} // namespace aoc21::detail::alu
