#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::seafloor {

inline constexpr size_t longest_side = 8192;

/// Up to 64 neighbouring cells of a row, the westernmost in bit 0.
struct strip {
    static constexpr size_t length = 64;

    uint64_t east;
    uint64_t south;

    [[nodiscard]] constexpr char symbol(size_t x) const {
        return ".>v?"[(east >> x & 1U) + 2 * (south >> x & 1U)];
    }

    friend constexpr bool operator==(const strip&, const strip&) = default;
};

template <storage S, class T>
using per_strip = list<S, T, 8192, longest_side * longest_side / strip::length>;

/// The puzzle: rows of strips. Bits past the end of a row are 0.
template <storage S>
struct grid {
    size_t width = 0;
    size_t height = 0;
    per_strip<S, strip> strips;

    [[nodiscard]] constexpr size_t across() const {
        return (width + strip::length - 1) / strip::length;
    }

    [[nodiscard]] constexpr const strip* row(size_t y) const { return &strips[y * across()]; }

    [[nodiscard]] constexpr char at(size_t x, size_t y) const {
        return row(y)[x / strip::length].symbol(x % strip::length);
    }

    [[nodiscard]] constexpr bool has_shape_of(const grid& other) const {
        return width == other.width && height == other.height &&
               strips.size() == other.strips.size();
    }
};

template <storage S>
struct solution {
    answer answers[2]{};
    /// The last step that moved anything leads from `before` to `after`. If there is none, both
    /// are the puzzle.
    grid<S> before;
    grid<S> after;
    /// The number of that step.
    uint64_t last_move = 0;
    /// If the herds never settle, `after` was also the floor this many steps earlier.
    uint64_t period = 0;
};

} // namespace aoc21::detail::seafloor
