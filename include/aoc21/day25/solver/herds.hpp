#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day25/puzzle.hpp>
#include <aoc21/day25/solver/lanes.hpp>

namespace aoc21::detail::seafloor {

/// The floor as panels side by side, each a word wide and a column of tiles high.
///
/// A word holds its panel's own cells between two margins, which are copies of the neighbours'.
/// An error from the word's edge spreads by one cell a step, so a panel steps alone until its
/// margins are used up. Likewise the rows past the floor's last are copies of its first.
template <storage S, class Lanes = lanes_for<S>, class Tile = typename Lanes::value>
class herds {
    using word = typename Lanes::word;

    static constexpr size_t rows = Lanes::count;
    static constexpr size_t columns = 8 * sizeof(word);
    static constexpr size_t widest_panel = columns - 16;

    static constexpr size_t most_panels = longest_side / widest_panel + 1;
    static constexpr size_t most_tiles = S == storage::fixed
                                             ? 2 * most_strips_while_compiling / rows + most_panels
                                             : (longest_side / rows + 1) * most_panels;

public:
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
        is_loaded_ = patches_.size() == across_ * down_;
        work.spend(rows * per_row);
    }

    /// True if anybody has moved.
    constexpr bool step(work_meter& work) {
        if (steps_ % margin_ == 0) {
            wake_and_renew_panels(work);
        }
        ++steps_;
        bool moved = false;
        for (size_t x = 0; x < across_; ++x) {
            if (panels_[x].is_awake) {
                panels_[x].has_just_moved = step_panel(x);
                moved = moved || panels_[x].has_just_moved;
                work.spend(work_of_a_panel_);
            }
        }
        work.spend(per_step + across_);
        return moved;
    }

    [[nodiscard]] constexpr size_t tiles() const { return patches_.size(); }

    [[nodiscard]] constexpr both_herds herds_in(size_t tile) const {
        return {patches_[tile].east, patches_[tile].south};
    }

    [[nodiscard]] constexpr bool differs_from(const both_herds& other, size_t tile) const {
        const patch& now = patches_[tile];
        return Lanes::any(((now.east ^ other.east) | (now.south ^ other.south)) &
                          panels_[tile / down_].own_cells);
    }

    [[nodiscard]] constexpr grid<S> as_grid() const {
        grid<S> floor{width_, height_, (width_ + 63) / 64, {}};
        floor.strips.assign_zeros(floor.across * height_);
        for (size_t index = 0; index < patches_.size(); ++index) {
            const Tile east = patches_[index].east & panels_[index / down_].own_cells;
            const Tile south = patches_[index].south & panels_[index / down_].own_cells;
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
    static constexpr uint64_t per_uncached_tile = price<S>(per_tile, 3 * rows);
    static constexpr size_t cached_rows = 100'000;
    static constexpr uint64_t per_panel = price<S>(12, 8);
    static constexpr uint64_t per_step = price<S>(30, 15);

    struct panel {
        Tile own_cells;
        size_t left;
        size_t width;
        bool has_just_moved;
        bool is_awake;
    };

    struct patch {
        Tile east;
        Tile south;
        Tile free;
    };

    static constexpr word ones(size_t count) { return (word{1} << count) - 1; }

    constexpr void lay_out(const grid<S>& start) {
        width_ = start.width;
        height_ = start.height;
        across_ = (width_ - 1) / widest_panel + 1;
        down_ = (height_ - 1) / rows + 1;
        const size_t spare = (columns - (width_ + across_ - 1) / across_) / 2;
        margin_ = spare < width_ ? spare : width_;
        for (size_t x = 0; x < across_; ++x) {
            const size_t left = x * width_ / across_;
            const size_t own = (x + 1) * width_ / across_ - left;
            panels_.push_back({Lanes::repeated(ones(own) << margin_), left, own, true, true});
        }
        const bool is_cached = across_ * height_ < cached_rows;
        work_of_a_panel_ = down_ * (is_cached ? per_tile : per_uncached_tile) + per_panel;
    }

    /// Tells where each row of a tile's own cells lies in the grid's strips.
    constexpr void for_each_piece(size_t index, const auto& visit) const {
        const panel& part = panels_[index / down_];
        for (size_t x = part.left; x < part.left + part.width; x += 64 - x % 64) {
            for (size_t y = 0, row = index % down_ * rows; y < rows;
                 ++y, row = row + 1 == height_ ? 0 : row + 1) {
                visit(y, row * ((width_ + 63) / 64) + x / 64, x % 64, x - part.left + margin_);
            }
        }
    }

    /// A panel sleeps until the next renewal if nothing has just moved in it or beside it: nothing
    /// that is farther away can reach it by then.
    constexpr void wake_and_renew_panels(work_meter& work) {
        for (size_t x = 0; x < across_; ++x) {
            panels_[x].is_awake = panels_[(x + across_ - 1) % across_].has_just_moved ||
                                  panels_[x].has_just_moved ||
                                  panels_[(x + 1) % across_].has_just_moved;
            if (panels_[x].is_awake) {
                renew_margins(x);
                work.spend(work_of_a_panel_);
            }
        }
    }

    constexpr void renew_margins(size_t x) {
        const size_t beside[] = {(x + across_ - 1) % across_, (x + 1) % across_};
        const panel part = panels_.at(x);
        const size_t western_width = panels_[beside[0]].width;
        const Tile western_margin = Lanes::repeated(ones(margin_));
        const Tile first_cells = western_margin << margin_;
        for (size_t band = 0; band < down_; ++band) {
            patch& here = patches_[x * down_ + band];
            const patch& west = patches_[beside[0] * down_ + band];
            const patch& east = patches_[beside[1] * down_ + band];
            here.east = (west.east >> western_width & western_margin) |
                        (here.east & part.own_cells) | (east.east & first_cells) << part.width;
            here.south = (west.south >> western_width & western_margin) |
                         (here.south & part.own_cells) | (east.south & first_cells) << part.width;
            here.free = ~(here.east | here.south);
        }
    }

    constexpr bool step_panel(size_t x) {
        patch* const column = &patches_[x * down_];
        const Tile own_cells = panels_[x].own_cells;
        const size_t last = down_ - 1;
        bool moved = false;
        for (size_t band = 0; band <= last; ++band) {
            patch& here = column[band];
            // Adding a mover's bit to itself carries it into the free cell ahead.
            const Tile movers = here.east & here.free >> 1;
            here.east = here.east + movers;
            here.free = here.free - movers;
            moved = moved || Lanes::any(movers & own_cells);
        }
        const size_t wrapped = down_ * rows % height_;
        const Tile below = Lanes::repeated(Lanes::at(column[wrapped / rows].free, wrapped % rows));
        Tile above = Lanes::repeated(Lanes::at(column[last].south, (height_ - 1) % rows) &
                                     Lanes::at(column[0].free, 0));
        for (size_t band = 0; band <= last; ++band) {
            patch& here = column[band];
            const Tile& next = band < last ? column[band + 1].free : below;
            const Tile movers = here.south & Lanes::template window<1>(here.free, next);
            const Tile changes = movers ^ Lanes::template window<rows - 1>(above, movers);
            here.south = here.south ^ changes;
            here.free = here.free ^ changes;
            moved = moved || Lanes::any(movers & own_cells);
            above = movers;
        }
        return moved;
    }

    size_t width_ = 0;
    size_t height_ = 0;
    size_t across_ = 0; // panels
    size_t down_ = 0;   // tiles in a panel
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
