// The floor as *panels* side by side, each one word wide. A word holds a row of its panel's own
// cells between two *margins*, which are copies of the neighbours' cells. The floor wraps round, so
// the last panel is the first one's neighbour. With words of 8 bits, a row abcdefgh would be:
//
//            panel 0               panel 1
//       g h |a b c d| e f     c d |e f g h| a b
//     margin   own   margin
//
// Nothing is known beyond a word's ends, so the outermost cells go wrong in a step. That error
// comes inwards by one cell a step. So a panel can take as many steps alone as its margins are
// wide, and only then are they *renewed* from its neighbours. That keeps the wrap out of the inner
// loop.
//
// A *band* is some neighbouring rows, and a *tile* is a panel's words of one band, in one wide
// value (see lanes.hpp). The last band is filled up with copies of the floor's first rows. With 6
// rows, 4 to a band:
//
//     row 5 -> |0 1 2 3| -> |4 5 0 1| -> row 2
//               band 0       band 1
//
// So the row below is always the next word, but for two *seams*, at the two ends of the picture.
// And the copies move just as their originals do, so they never need renewing.
#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day25/puzzle.hpp>
#include <aoc21/day25/solver/lanes.hpp>

namespace aoc21::detail::seafloor {

template <storage S, class Lanes = lanes_for<S>, class Tile = typename Lanes::value>
class herds {
    using word = typename Lanes::word;

    static constexpr size_t rows = Lanes::count;
    static constexpr size_t word_bits = 8 * sizeof(word);
    static constexpr size_t narrowest_margin = 8;
    static constexpr size_t widest_panel = word_bits - 2 * narrowest_margin;

    static constexpr size_t most_panels = longest_side / widest_panel + 1;
    static constexpr size_t most_tiles = S == storage::fixed
                                             ? 2 * most_strips_while_compiling / rows + most_panels
                                             : (longest_side / rows + 1) * most_panels;

public:
    /// A compiler takes longer the wider a tile is: as measured, a unit for each 18 bytes.
    static constexpr uint64_t per_tile = price<S>(sizeof(Tile) / 18 + 2, 2);

    struct both_herds {
        Tile east;
        Tile south;
    };

    using snapshot = list<S, both_herds, most_tiles, most_tiles>;

    [[nodiscard]] constexpr bool is_loaded() const { return is_loaded_; }

    /// To be called with one floor until it `is_loaded`.
    constexpr void load_a_tile(const grid<S>& start, work_meter& work) {
        const size_t index = patches_.size();
        if (index == 0) {
            lay_out(start);
        }
        word east[rows]{};
        word south[rows]{};
        for_each_piece(index, [&](size_t y, size_t at, size_t in_strip, size_t in_word) {
            east[y] |= word{start.strips.at(at).east >> in_strip} << in_word;
            south[y] |= word{start.strips.at(at).south >> in_strip} << in_word;
        });
        patches_.push_back(patch{Lanes::of(east), Lanes::of(south), {}});
        is_loaded_ = patches_.size() == panel_count_ * bands_;
        work.spend(rows * per_row);
    }

    /// True if anybody has moved.
    constexpr bool step(work_meter& work) {
        if (steps_ % margin_ == 0) {
            wake_and_renew_panels(work);
        }
        ++steps_;
        bool moved = false;
        for (size_t x = 0; x < panel_count_; ++x) {
            if (panels_[x].is_awake) {
                panels_[x].has_just_moved = step_panel(x);
                moved = moved || panels_[x].has_just_moved;
                work.spend(work_of_a_panel_);
            }
        }
        work.spend(per_step + panel_count_);
        return moved;
    }

    [[nodiscard]] constexpr size_t tiles() const { return patches_.size(); }

    [[nodiscard]] constexpr both_herds herds_in(size_t tile) const {
        return {patches_[tile].east, patches_[tile].south};
    }

    [[nodiscard]] constexpr bool differs_from(const both_herds& other, size_t tile) const {
        const patch& now = patches_[tile];
        return Lanes::any(((now.east ^ other.east) | (now.south ^ other.south)) &
                          panels_[tile / bands_].own_cells);
    }

    [[nodiscard]] constexpr grid<S> as_grid() const {
        grid<S> floor{width_, height_, (width_ + 63) / 64, {}};
        floor.strips.assign_zeros(floor.across * height_);
        for (size_t index = 0; index < patches_.size(); ++index) {
            const Tile east = patches_[index].east & panels_[index / bands_].own_cells;
            const Tile south = patches_[index].south & panels_[index / bands_].own_cells;
            for_each_piece(index, [&](size_t y, size_t at, size_t in_strip, size_t in_word) {
                strip& cells = floor.strips[at];
                cells.east |= static_cast<uint64_t>(Lanes::at(east, y) >> in_word) << in_strip;
                cells.south |= static_cast<uint64_t>(Lanes::at(south, y) >> in_word) << in_strip;
            });
        }
        return floor;
    }

private:
    static constexpr uint64_t per_row = 3;
    // A floor that outgrows the processor's cache takes longer for each tile.
    static constexpr uint64_t per_uncached_tile = price<S>(per_tile, 3 * rows);
    static constexpr size_t cached_rows = 100'000;
    static constexpr uint64_t per_panel = price<S>(12, 8);
    static constexpr uint64_t per_step = price<S>(30, 15);

    struct panel {
        Tile own_cells; // their bits, in every word
        size_t left;    // the floor's column that they start at
        size_t width;
        bool has_just_moved;
        bool is_awake;
    };

    /// The three planes of one tile.
    struct patch {
        Tile east;
        Tile south;
        Tile free;
    };

    static constexpr word ones(size_t count) { return (word{1} << count) - 1; }

    /// As few panels as can be, all about as wide. What is left of a word goes to the margins.
    /// A margin is never wider than a panel: two or more panels each fill over a third of a word.
    constexpr void lay_out(const grid<S>& start) {
        width_ = start.width;
        height_ = start.height;
        panel_count_ = (width_ - 1) / widest_panel + 1;
        bands_ = (height_ - 1) / rows + 1;
        const size_t spare = (word_bits - (width_ + panel_count_ - 1) / panel_count_) / 2;
        margin_ = spare < width_ ? spare : width_;
        for (size_t x = 0; x < panel_count_; ++x) {
            const size_t left = x * width_ / panel_count_;
            const size_t own = (x + 1) * width_ / panel_count_ - left;
            panels_.push_back({Lanes::repeated(ones(own) << margin_), left, own, true, true});
        }
        const bool is_cached = panel_count_ * height_ < cached_rows;
        work_of_a_panel_ = bands_ * (is_cached ? per_tile : per_uncached_tile) + per_panel;
    }

    /// Tells where each row of a tile's own cells lies in the grid, whose strips have 64 cells:
    /// `visit(row of the tile, index of the strip, first bit in the strip, first bit in the word)`.
    constexpr void for_each_piece(size_t index, const auto& visit) const {
        const panel& part = panels_[index / bands_];
        for (size_t x = part.left; x < part.left + part.width; x += 64 - x % 64) {
            for (size_t y = 0, row = index % bands_ * rows; y < rows;
                 ++y, row = row + 1 == height_ ? 0 : row + 1) {
                visit(y, row * ((width_ + 63) / 64) + x / 64, x % 64, x - part.left + margin_);
            }
        }
    }

    /// A panel sleeps until the next renewal if nothing has just moved in it or beside it: nothing
    /// that is farther away can reach it by then. That saves a third on a large floor.
    constexpr void wake_and_renew_panels(work_meter& work) {
        for (size_t x = 0; x < panel_count_; ++x) {
            panels_[x].is_awake = panels_[(x + panel_count_ - 1) % panel_count_].has_just_moved ||
                                  panels_[x].has_just_moved ||
                                  panels_[(x + 1) % panel_count_].has_just_moved;
            if (panels_[x].is_awake) {
                renew_margins(x);
                work.spend(work_of_a_panel_);
            }
        }
    }

    /// The western margin gets the last cells of the panel to the west, and the eastern one the
    /// first cells of the panel to the east.
    constexpr void renew_margins(size_t x) {
        const size_t beside[] = {(x + panel_count_ - 1) % panel_count_, (x + 1) % panel_count_};
        const panel part = panels_.at(x);
        const size_t western_width = panels_[beside[0]].width;
        const Tile western_margin = Lanes::repeated(ones(margin_));
        const Tile first_cells = western_margin << margin_;
        for (size_t band = 0; band < bands_; ++band) {
            patch& here = patches_[x * bands_ + band];
            const patch& before = patches_[beside[0] * bands_ + band];
            const patch& after = patches_[beside[1] * bands_ + band];
            here.east = (before.east >> western_width & western_margin) |
                        (here.east & part.own_cells) | (after.east & first_cells) << part.width;
            here.south = (before.south >> western_width & western_margin) |
                         (here.south & part.own_cells) | (after.south & first_cells) << part.width;
            here.free = ~(here.east | here.south);
        }
    }

    /// True if anybody has moved in its own cells.
    constexpr bool step_panel(size_t x) {
        patch* const own = &patches_[x * bands_];
        const Tile own_cells = panels_[x].own_cells;
        const size_t last = bands_ - 1;
        bool moved = false;
        for (size_t band = 0; band <= last; ++band) { // the east herd, as drawn in solver.hpp
            patch& here = own[band];
            const Tile movers = here.east & here.free >> 1;
            here.east = here.east + movers;
            here.free = here.free - movers;
            moved = moved || Lanes::any(movers & own_cells);
        }
        // The south herd. First what lies beyond the two seams, in every word of a tile.
        const size_t row_past_the_end = bands_ * rows % height_;
        const Tile free_past_the_end =
            Lanes::repeated(Lanes::at(own[row_past_the_end / rows].free, row_past_the_end % rows));
        Tile movers_above = Lanes::repeated(Lanes::at(own[last].south, (height_ - 1) % rows) &
                                            Lanes::at(own[0].free, 0));
        for (size_t band = 0; band <= last; ++band) {
            patch& here = own[band];
            const Tile& free_below = band < last ? own[band + 1].free : free_past_the_end;
            // The two windows are the tile's rows moved up by one, and down by one.
            const Tile movers = here.south & Lanes::template window<1>(here.free, free_below);
            const Tile left_or_entered =
                movers ^ Lanes::template window<rows - 1>(movers_above, movers);
            here.south = here.south ^ left_or_entered;
            here.free = here.free ^ left_or_entered;
            moved = moved || Lanes::any(movers & own_cells);
            movers_above = movers;
        }
        return moved;
    }

    size_t width_ = 0;
    size_t height_ = 0;
    size_t panel_count_ = 0;
    size_t bands_ = 0;
    size_t margin_ = 0;
    uint64_t work_of_a_panel_ = 0;
    list<S, panel, most_panels, most_panels> panels_;
    list<S, patch, most_tiles, most_tiles> patches_;
    bool is_loaded_ = false;
    uint64_t steps_ = 0;
};

/// For those who take no steps of their own: an explanation, a generator or a test.
template <class Lanes = lanes_for<storage::growing>>
herds<storage::growing, Lanes> loaded(const grid<storage::growing>& start) {
    herds<storage::growing, Lanes> floor;
    for (work_meter work; !floor.is_loaded();) {
        floor.load_a_tile(start, work);
    }
    return floor;
}

} // namespace aoc21::detail::seafloor
