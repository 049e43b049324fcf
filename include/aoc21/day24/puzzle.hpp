#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::alu {

inline constexpr int most_digits = 38; // as many as 128 bits hold
inline constexpr int registers = 4;

enum operation : uint8_t { inp, add, mul, div, mod, eql };

/// An operand: a register, or the instruction's own number.
enum operand : uint8_t { w, x, y, z, immediate };

struct instruction {
    operation what;
    operand target;
    operand source;
    int128 number;
};

/// The first block of a MONAD, but for the numbers in lines 5 and 15.
inline constexpr size_t block_length = 18;
inline constexpr instruction usual_block[block_length] = {
    {inp, w, immediate, 0}, {mul, x, immediate, 0},  {add, x, z, 0}, {mod, x, immediate, 26},
    {div, z, immediate, 1}, {add, x, immediate, 0},  {eql, x, w, 0}, {eql, x, immediate, 0},
    {mul, y, immediate, 0}, {add, y, immediate, 25}, {mul, y, x, 0}, {add, y, immediate, 1},
    {mul, z, y, 0},         {mul, y, immediate, 0},  {add, y, w, 0}, {add, y, immediate, 0},
    {mul, y, x, 0},         {add, z, y, 0}};

template <storage S>
struct puzzle {
    list<S, instruction, 10'000, 100'000> code;
    int digits = 0;
};

/// The largest valid model number, then the smallest. Each is its own witness.
struct solution {
    answer answers[2]{};
};

} // namespace aoc21::detail::alu
