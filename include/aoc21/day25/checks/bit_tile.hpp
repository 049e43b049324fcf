// A rectangle of bits in one value, on which &, |, ^ and ~ work at once. For checks only: solvers
// have lanes.hpp, so that no fault is in both.
//
// A tile type has a `width`, a `height`, a `weight` in a compiler's units of work, and:
// - `of(rows)`: bit x of `rows[y]` becomes the tile's bit (x, y).
// - `is_empty(tile)`.
// - `shifted(tile, along, places)` moves every bit so many places along the x or the y axis, and
//   `shifted_back` the other way. No bit that is set may be moved over the edge.
// tile_laws.hpp tries some such shifts in every compilation.
#pragma once

#include <aoc21/core/list.hpp>

#include <utility>

namespace aoc21::detail::seafloor::checks {

enum class axis : uint8_t { x, y };

/// Row after row in one unsigned integer.
template <class Integer, size_t Side>
struct integer_tile {
    using bits = Integer;

    static constexpr size_t width = Side;
    static constexpr size_t height = Side;
    static constexpr uint64_t weight = sizeof(Integer) / 64 + 2;

    static constexpr Integer of(const uint64_t (&rows)[height]) {
        Integer tile = 0;
        for (size_t y = 0; y < height; ++y) {
            tile |= static_cast<Integer>(rows[y]) << y * width;
        }
        return tile;
    }

    static constexpr bool is_empty(const Integer& tile) { return tile == 0; }

    static constexpr Integer shifted(const Integer& tile, axis along, size_t places) {
        return tile << (along == axis::x ? places : places * width);
    }

    static constexpr Integer shifted_back(const Integer& tile, axis along, size_t places) {
        return tile >> (along == axis::x ? places : places * width);
    }
};

#if defined(__GNUC__) && !defined(__clang__)
/// GCC has no integer wider than 128 bits, so this is a vector of 16 of them. Element n holds the
/// rows n, n + 16 and n + 32, from its lowest bits up.
template <class Vector, class Elements = std::make_index_sequence<16>>
struct vector_tile;

template <class Vector, size_t... N>
struct vector_tile<Vector, std::index_sequence<N...>> {
    using bits = Vector;

    static constexpr size_t width = 42;
    static constexpr size_t height = 48;
    static constexpr uint64_t weight = 24;

    static constexpr Vector of(const uint64_t (&rows)[height]) {
        return Vector{rows[N]...} | Vector{rows[N + 16]...} << width |
               Vector{rows[N + 32]...} << 2 * width;
    }

    static constexpr bool is_empty(const Vector& tile) { return ((tile[N] == 0) && ...); }

    // Along y, each element takes the one so many before or after it. Each time that this passes
    // the end of the vector, the rows also move by one within the element.
    //
    // The tile must not be const. Its shuffle would be const too, and for some values GCC 12 cannot
    // evaluate the conversion back.
    static constexpr Vector shifted(Vector tile, axis along, size_t places) {
        if (along == axis::x) {
            return tile << places;
        }
        const Vector ends_passed = (places + 15 - n()) / 16;
        return __builtin_shuffle(tile, (n() - places) % 16) << ends_passed * width;
    }

    static constexpr Vector shifted_back(Vector tile, axis along, size_t places) {
        if (along == axis::x) {
            return tile >> places;
        }
        const Vector ends_passed = (n() + places) / 16;
        return __builtin_shuffle(tile, (n() + places) % 16) >> ends_passed * width;
    }

private:
    static constexpr Vector n() { return Vector{N...}; }
};
#endif

using narrow_tile = integer_tile<uint128, 11>;

// A constant evaluator pays by the operation, so it gets the widest value that it has.
#if defined(__GNUC__) && !defined(__clang__)
using sixteen_double_words [[gnu::vector_size(16 * sizeof(uint128))]] = uint128;
using wide_tile = vector_tile<sixteen_double_words>;
#elif __BITINT_MAXWIDTH__ >= 48 * 48
__extension__ using wide_tile = integer_tile<unsigned _BitInt(48 * 48), 48>;
#else
using wide_tile = narrow_tile;
#endif

template <storage S>
using tile_for = std::conditional_t<S == storage::fixed, wide_tile, narrow_tile>;

} // namespace aoc21::detail::seafloor::checks
