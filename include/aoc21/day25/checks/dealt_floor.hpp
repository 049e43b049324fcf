// A floor that takes a step for thousands of cells at a time. (The solver does that too, but cuts
// the floor into panels of neighbouring cells. This shares neither that idea nor its code.)
//
// A *tile* is a rectangle of bits in one value, so that one `&` serves all of them. The cells of
// each row are dealt to some tiles like cards. Here are 8 cells, dealt to 3 tiles:
//
//               place 0   place 1   place 2
//     tile 0       0         3         6
//     tile 1       1         4         7
//     tile 2       2         5
//
// So the cell ahead of any cell is at the same place of the next tile, but for two seams:
// - Round the tiles: ahead of the last tile is the first, one place further on (2 to 3, 5 to 6).
// - Round the floor: ahead of the last cell is the first (7 to 0).
// A place that got no cell is neither occupied nor free, so nobody ever moves there.
//
// The cells of each column are dealt in the same way. With m tiles for a row and n for a column,
// cell (x, y) is bit (x / m, y / n) of tile (x % m, y % n).
//
// `Tile::of` makes a tile from its rows of bits. `Tile::shifted` moves all its bits so many places
// on along an axis, and `shifted_back` the other way. They must not be asked to move a bit off the
// tile.
#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day25/checks/bit_tile.hpp>
#include <aoc21/day25/checks/cells.hpp>
#include <aoc21/day25/checks/tile_laws.hpp>

namespace aoc21::detail::seafloor::checks {

template <storage S, class Tile = tile_for<S>, class Bits = typename Tile::bits>
class dealt_floor {
public:
    /// It has no tiles yet. They are dealt one by one, from the same floor.
    constexpr void lay_out(const grid<S>& start) {
        const size_t m = (start.width - 1) / Tile::width + 1;
        const size_t n = (start.height - 1) / Tile::height + 1;
        along_x_ = dealing_of(axis::x, start.width, m, 1);
        along_y_ = dealing_of(axis::y, start.height, n, m);
    }

    [[nodiscard]] constexpr bool is_dealt() const { return free_.size() == size(); }

    constexpr void deal_a_tile(const grid<S>& start, work_meter& work) {
        deal_tile(start, free_.size() % along_x_.tiles, free_.size() / along_x_.tiles);
        work.spend(start.width * start.height / size() * per_cell + per_seams);
    }

    /// First the east herd moves along every row, and then the south herd along every column. True
    /// if anybody has moved.
    constexpr bool step(work_meter& work) {
        moved_ = false;
        for (size_t row = 0; row < along_y_.tiles; ++row) {
            move(east_.begin(), row * along_x_.tiles, along_x_);
        }
        for (size_t column = 0; column < along_x_.tiles; ++column) {
            move(south_.begin(), column, along_y_);
        }
        work.spend(work_of_a_step());
        return moved_;
    }

    /// Whether both floors have the same sea cucumbers. They must have one shape.
    [[nodiscard]] constexpr bool is_like(const dealt_floor& other) const {
        for (size_t at = 0; at < size(); ++at) {
            if (!Tile::is_empty(east_[at] ^ other.east_[at]) ||
                !Tile::is_empty(south_[at] ^ other.south_[at])) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] constexpr uint64_t work_of_a_step() const {
        return 2 * size() * per_tile + (along_y_.tiles + along_x_.tiles) * per_seams;
    }

private:
    static constexpr uint64_t per_cell = price<S>(2, 1);
    static constexpr uint64_t per_tile = price<S>(Tile::weight, 1);
    static constexpr uint64_t per_seams = price<S>(sizeof(Bits) / 20 + 5, 4);

    /// How the cells of a row, or those of a column, are dealt.
    struct dealing {
        axis along;
        size_t tiles;              // how many they are dealt to
        size_t apart;              // how far one of those is from the next, in a list of all tiles
        size_t tile_of_last_cell;  // the one that got the last cell
        size_t place_of_last_cell; // where it got it
        Bits first_place;          // the bits at place 0
    };

    static constexpr dealing dealing_of(axis along, size_t cells, size_t tiles, size_t apart) {
        constexpr uint64_t whole_row = (uint64_t{1} << Tile::width) - 1;
        const uint64_t first_row[Tile::height]{whole_row};
        uint64_t first_column[Tile::height]{};
        for (uint64_t& row : first_column) {
            row = 1;
        }
        const Bits first_place = Tile::of(along == axis::x ? first_column : first_row);
        const size_t last = cells - 1;
        return {along, tiles, apart, last % tiles, last / tiles, first_place};
    }

    [[nodiscard]] constexpr size_t size() const { return along_x_.tiles * along_y_.tiles; }

    constexpr void deal_tile(const grid<S>& start, size_t first_x, size_t first_y) {
        const size_t width = start.width;
        const size_t m = along_x_.tiles;
        const size_t n = along_y_.tiles;
        uint64_t east[Tile::height]{};
        uint64_t south[Tile::height]{};
        uint64_t free[Tile::height]{};
        for (size_t y = first_y; y < start.height; y += n) {
            const row_of_cells row = row_at(start, y);
            uint64_t with_east = 0;
            uint64_t with_south = 0;
            size_t place = 0;
            for (size_t x = first_x; x < width;) {
                const auto [east_bits, south_bits] = row[x / 64];
                const size_t end_of_strip = x / 64 < width / 64 ? x / 64 * 64 + 64 : width;
                for (; x < end_of_strip; x += m, ++place) {
                    with_east |= (east_bits >> x % 64 & 1U) << place;
                    with_south |= (south_bits >> x % 64 & 1U) << place;
                }
            }
            const uint64_t with_a_cell = (uint64_t{1} << place) - 1;
            east[y / n] = with_east;
            south[y / n] = with_south;
            free[y / n] = with_a_cell & ~with_east & ~with_south;
        }
        east_.push_back(Tile::of(east));
        south_.push_back(Tile::of(south));
        free_.push_back(Tile::of(free));
    }

    /// Every member of the herd with a free cell ahead moves there, all at once. This does it for
    /// one row or column of tiles, which starts at `first` in the lists.
    constexpr void move(Bits* herd, size_t first, const dealing& line) {
        Bits* const free = free_.begin();
        const auto [along, tiles, apart, tile_of_last_cell, place_of_last_cell, first_place] = line;
        const size_t last = first + (tiles - 1) * apart;
        const size_t with_last_cell = first + tile_of_last_cell * apart;

        // Who crosses the two seams is settled before anybody has moved. Both lead to the first
        // tile: one to its place 0, and the other to its later places.
        const Bits round_the_tiles =
            herd[last] & Tile::shifted_back(free[first] & ~first_place, along, 1);
        const Bits round_the_floor =
            herd[with_last_cell] &
            Tile::shifted(free[first] & first_place, along, place_of_last_cell);

        Bits arriving = Tile::shifted(round_the_tiles, along, 1) |
                        Tile::shifted_back(round_the_floor, along, place_of_last_cell);
        for (size_t at = first; at <= last; at += apart) {
            // The next tile has not been changed yet. No cell is both left and entered, so each
            // that is either changes: from occupied to free, or back.
            const Bits leaving = at < last ? herd[at] & free[at + apart] : round_the_tiles;
            // Those who go round the floor leave the last cell, and arrive in the first tile.
            const Bits changing =
                at == with_last_cell ? leaving | arriving | round_the_floor : leaving | arriving;
            herd[at] ^= changing;
            free[at] ^= changing;
            moved_ = moved_ || !Tile::is_empty(changing);
            arriving = leaving;
        }
    }

    // Enough for the largest floor that the parser takes. While compiling it limits the strips, of
    // which a row has at most `longest_side / 64`.
    static constexpr size_t most_tiles_while_compiling =
        (64 / Tile::width + 1) * (most_strips_while_compiling / Tile::height + longest_side / 64);
    static constexpr size_t most_tiles =
        (longest_side / Tile::width + 1) * (longest_side / Tile::height + 1);
    using tile_list = list<S, Bits, most_tiles_while_compiling, most_tiles>;

    dealing along_x_{};
    dealing along_y_{};
    tile_list east_; // row after row of tiles
    tile_list south_;
    tile_list free_;
    bool moved_ = false; // in the latest step
};

} // namespace aoc21::detail::seafloor::checks
