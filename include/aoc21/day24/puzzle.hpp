#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::alu {

inline constexpr int most_digits = 38; // as many as 128 bits hold

enum operation : uint8_t { inp, add, mul, div, mod, eql };

/// An operand: a register, or the instruction's own number.
enum operand : uint8_t { w, x, y, z, immediate };

inline constexpr int registers = immediate; // as many as come before it

struct instruction {
    operation what;
    operand target;
    operand source;
    int128 number;
};

template <storage S>
struct puzzle {
    list<S, instruction, 10'000, 100'000> code;
    int digits = 0;
};

/// The largest valid model number, then the smallest. Each is its own witness.
struct solution {
    answer answers[2]{};
    /// How many prefixes a search would have tried, had it remembered no dead ends. A check takes
    /// it as a hint of its own cost.
    uint128 prefixes = 0;
};

} // namespace aoc21::detail::alu
