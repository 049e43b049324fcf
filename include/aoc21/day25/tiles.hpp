// A tile is some rows of one-bit cells, a word each, on which &, | and ^ work at once. Processors
// and constant evaluators both pay by the operation, so each gets the widest tile that it has.
#pragma once

#include <aoc21/core/list.hpp>

#include <utility>

namespace aoc21::detail::seafloor {

using two_words [[gnu::vector_size(16)]] = uint64_t;
using four_words [[gnu::vector_size(32)]] = uint64_t;
using eight_words [[gnu::vector_size(64)]] = uint64_t;
using thirty_two_double_words [[gnu::vector_size(512)]] = uint128;

/// One row in each lane of a vector. Code names the vector by a template parameter, never by an
/// alias: GCC 16 converts between aliases byte by byte, and GCC 12 not at all.
template <class Tile, class Word = uint64_t,
          class Lanes = std::make_index_sequence<sizeof(Tile) / sizeof(Word)>>
struct vector_tiles;

template <class Tile, class Word, size_t... Lane>
struct vector_tiles<Tile, Word, std::index_sequence<Lane...>> {
    using tile = Tile;
    using word = Word;

    static constexpr size_t rows = sizeof...(Lane);
    static constexpr uint64_t strain = 0;

    static constexpr Tile of_rows(const Word (&words)[rows]) {
        return __builtin_bit_cast(Tile, words);
    }
    static constexpr Word row(const Tile& cells, size_t y) { return cells[y]; }

    static constexpr bool any(const Tile& cells) {
        if constexpr (rows > 8) {
            return ((cells[Lane] != 0) || ...);
        } else {
            return (cells[Lane] | ...) != 0;
        }
    }

    /// Shows each cell its neighbour. `last` is the last column or row in use in the western or
    /// northern tile of the two. Cells that are not in use may get anything.
    static constexpr Tile from_east(const Tile& here, const Tile& east, int last) {
        return here >> 1 | east << last;
    }

    static constexpr Tile from_west(const Tile& here, const Tile& west, int last) {
        return here << 1 | west >> last;
    }

    static constexpr Tile from_south(const Tile& here, const Tile& south, uint64_t last) {
        const Tile slid = __builtin_shufflevector(here, south, (Lane + 1)...);
        if (last == rows - 1) {
            return slid;
        }
        const Tile top = __builtin_shufflevector(south, south, (Lane * 0)...);
        return Tile{Lane...} == last ? top : slid;
    }

    static constexpr Tile from_north(const Tile& here, const Tile& north, uint64_t last) {
        if (last == rows - 1) {
            return __builtin_shufflevector(north, here, (Lane + rows - 1)...);
        }
        return __builtin_shufflevector(Tile{north[last]}, here,
                                       (Lane == 0 ? 0 : Lane + rows - 1)...);
    }
};

/// All rows in one integer, the top row lowest.
template <class Integer, size_t Rows, uint64_t Strain>
struct integer_tiles {
    static constexpr size_t rows = Rows;
    static constexpr uint64_t strain = Strain;

    using tile = Integer;
    using word = uint64_t;

    static constexpr tile of_rows(const uint64_t (&words)[rows]) {
        tile cells = 0;
        for (size_t y = 0; y < rows; ++y) {
            cells |= static_cast<tile>(words[y]) << 64 * y;
        }
        return cells;
    }

    static constexpr uint64_t row(const tile& cells, size_t y) {
        return static_cast<uint64_t>(cells >> 64 * y);
    }

    // Not a conversion to bool, which Clang 22's new interpreter gets wrong on wide integers.
    static constexpr bool any(const tile& cells) { return cells != 0; }

    static constexpr tile from_east(const tile& here, const tile& east, int last) {
        return (here & ~first_column) >> 1U | (east & first_column) << last;
    }

    static constexpr tile from_west(const tile& here, const tile& west, int last) {
        return (here << 1U & ~first_column) | (west >> last & first_column);
    }

    static constexpr tile from_south(const tile& here, const tile& south, uint64_t last) {
        return here >> 64U | south << 64 * last;
    }

    static constexpr tile from_north(const tile& here, const tile& north, uint64_t last) {
        return here << 64U | north >> 64 * last;
    }

private:
    static constexpr tile first_column = ~tile{0} / ~uint64_t{0};
};

#ifndef __clang__
using constant_tiles = vector_tiles<thirty_two_double_words, uint128>;
#elif __BITINT_MAXWIDTH__ >= 3072
__extension__ using constant_tiles = integer_tiles<unsigned _BitInt(3072), 48, 0>;
#else
using constant_tiles = integer_tiles<uint128, 2, 4>;
#endif

#ifdef __AVX512F__
using processor_tiles = vector_tiles<eight_words>;
#elif defined(__AVX2__)
using processor_tiles = vector_tiles<four_words>;
#else
using processor_tiles = vector_tiles<two_words>;
#endif

template <storage S>
using tiles_for = std::conditional_t<S == storage::fixed, constant_tiles, processor_tiles>;

} // namespace aoc21::detail::seafloor
