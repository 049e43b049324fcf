// What a reader of day 25's proof takes on trust about tiles is tried here, in every compilation.
#pragma once

#include <aoc21/day25/checks/bit_tile.hpp>

#include <initializer_list>

namespace aoc21::detail::seafloor::checks {

template <class Tile, class Bits = typename Tile::bits>
constexpr Bits only_the_bit(size_t x, size_t y) {
    uint64_t rows[Tile::height]{};
    rows[y] = uint64_t{1} << x;
    return Tile::of(rows);
}

/// Shifts the first corner of a tile to some places along each axis, and back.
template <class Tile, class Bits = typename Tile::bits>
consteval bool tiles_shift_their_bits() {
    const Bits corner = only_the_bit<Tile>(0, 0);
    bool holds = Tile::is_empty(corner & ~corner);
    for (const axis along : {axis::x, axis::y}) {
        const size_t last = along == axis::x ? Tile::width - 1 : Tile::height - 1;
        for (const size_t places : {size_t{1}, last / 2, last}) {
            const Bits there =
                along == axis::x ? only_the_bit<Tile>(places, 0) : only_the_bit<Tile>(0, places);
            holds = holds && !Tile::is_empty(there) && Tile::is_empty(there & corner) &&
                    Tile::is_empty(Tile::shifted(corner, along, places) ^ there) &&
                    Tile::is_empty(Tile::shifted_back(there, along, places) ^ corner);
        }
    }
    return holds;
}

static_assert(tiles_shift_their_bits<narrow_tile>() && tiles_shift_their_bits<wide_tile>(),
              "the laws of bit_tile.hpp are broken, so nothing can be proved");

} // namespace aoc21::detail::seafloor::checks
