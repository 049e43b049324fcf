#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::seafloor {

inline constexpr size_t longest_side = 8192;
inline constexpr size_t most_strips_while_compiling = 8192;

/// Up to 64 neighbouring cells of a row, the westernmost in bit 0.
struct strip {
    static constexpr size_t length = 64;

    uint64_t east;
    uint64_t south;
};

/// The puzzle: rows of `across` strips each. Bits past the end of a row are 0.
template <storage S>
struct grid {
    size_t width = 0;
    size_t height = 0;
    size_t across = 0;
    list<S, strip, most_strips_while_compiling, longest_side * longest_side / strip::length> strips;
};

struct solution {
    answer answers[2]{};
    /// How many steps were taken that moved somebody.
    uint64_t last_move = 0;
    /// If the herds never settle, the floor after those was also the floor this many steps earlier.
    /// It is 0 if they are too few to jam.
    uint64_t period = 0;
};

} // namespace aoc21::detail::seafloor
