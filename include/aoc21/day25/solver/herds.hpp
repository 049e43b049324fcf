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
public:
    constexpr progress load(const grid<S>& start, work_meter& work) {
        width_ = start.width;
        height_ = start.height;
        across_ = (width_ - 1) / widest_panel + 1;
        down_ = (height_ - 1) / rows + 1;
        const size_t spare = (columns - (width_ + across_ - 1) / across_) / 2;
        margin_ = spare < width_ ? spare : width_;
        return work.for_each(mark_, across_ * down_, rows * per_row, [&](size_t index) {
            if (const size_t x = index / down_; x == panels_.size()) {
                const size_t left = x * width_ / across_;
                const size_t own = (x + 1) * width_ / across_ - left;
                panels_.push_back({Lanes::repeated(ones(own) << margin_), left, own, 0, true});
            }
            word east[rows]{};
            word south[rows]{};
            for_each_piece(index, [&](size_t y, size_t at, size_t in_strip, size_t in_word) {
                east[y] |= word{start.strips.at(at).east >> in_strip} << in_word;
                south[y] |= word{start.strips.at(at).south >> in_strip} << in_word;
            });
            patches_.push_back(patch{Lanes::of(east), Lanes::of(south), {}, {}});
            remembered_.push_back(both_herds{Lanes::of(east), Lanes::of(south)});
        });
    }

    /// Writes the floor as it is, or as it was before the last step that moved anything.
    constexpr progress save(grid<S>& to, bool undone, work_meter& work) {
        return work.for_each(mark_, patches_.size(), rows * per_row, [&](size_t index) {
            if (index == 0) {
                to = {width_, height_, (width_ + 63) / 64, {}};
                to.strips.assign_zeros(to.across * height_);
            }
            const patch& now = patches_[index];
            const both_herds moves = undone ? now.moves[steps_ % 2] : both_herds{};
            const Tile east =
                (now.east ^ moves.east ^ moves.east << 1) & panels_[index / down_].own_cells;
            const Tile south = (now.south ^ moves.south) & panels_[index / down_].own_cells;
            for_each_piece(index, [&](size_t y, size_t at, size_t in_strip, size_t in_word) {
                strip& cells = to.strips[at];
                cells.east |= static_cast<uint64_t>(Lanes::at(east, y) >> in_word) << in_strip;
                cells.south |= static_cast<uint64_t>(Lanes::at(south, y) >> in_word) << in_strip;
            });
        });
    }

    /// A step in which nothing moves is not counted, and must be the last.
    [[nodiscard]] constexpr uint64_t steps() const { return steps_; }

    constexpr progress step(work_meter& work) {
        const uint64_t tile_price = across_ * height_ < cached_rows ? per_tile : per_uncached_tile;
        const size_t renewals = steps_ % margin_ == 0 ? across_ : 0;
        const progress status = work.for_each(mark_, renewals + across_, 1, [&](size_t turn) {
            if (turn < renewals ? wakes(turn) : panels_[turn - renewals].is_awake) {
                turn < renewals ? renew_margins(turn) : step_panel(turn - renewals);
                work.spend(down_ * tile_price + per_panel);
                work.strain(down_ * statements_per_tile);
            }
        });
        steps_ = status.is_done() ? moved_at_ : steps_;
        alike_ = 0;
        return status;
    }

    constexpr progress remember(work_meter& work) {
        return work.for_each(mark_, patches_.size(), per_tile, [&](size_t index) {
            remembered_[index] = both_herds{patches_[index].east, patches_[index].south};
        });
    }

    /// Starts where the last difference was, which is nearly always still one.
    constexpr progress compare(work_meter& work) {
        const auto is_alike = [&] {
            const auto& [east, south] = remembered_[differing_];
            const patch& now = patches_[differing_];
            return alike_ < patches_.size() &&
                   !Lanes::any(((now.east ^ east) | (now.south ^ south)) &
                               panels_[differing_ / down_].own_cells);
        };
        return work.as_long_as(mark_, is_alike, [&] {
            ++alike_;
            differing_ = (differing_ + 1) % patches_.size();
            work.spend(per_tile);
            work.strain(statements_per_tile);
        });
    }

    [[nodiscard]] constexpr bool is_as_remembered() const { return alike_ == patches_.size(); }

private:
    using word = typename Lanes::word;

    static constexpr size_t rows = Lanes::count;
    static constexpr size_t columns = 8 * sizeof(word);
    static constexpr size_t widest_panel = columns - 16;

    static constexpr uint64_t per_row = 3;
    static constexpr uint64_t per_tile = price<S>(sizeof(Tile) / 17 + 1, 2);
    static constexpr uint64_t per_uncached_tile = price<S>(per_tile, 3 * rows);
    static constexpr size_t cached_rows = 100'000;
    static constexpr uint64_t per_panel = price<S>(12, 8);
    static constexpr uint64_t statements_per_tile = price<S>(4, 0);

    struct panel {
        Tile own_cells;
        size_t left;
        size_t width;
        uint64_t moved_at;
        bool is_awake;
    };

    struct both_herds {
        Tile east;
        Tile south;
    };

    struct patch {
        Tile east;
        Tile south;
        Tile free;
        /// The east herd's movers and the south herd's changes, of even and odd steps, so that a
        /// still step erases no witness.
        both_herds moves[2];
    };

    static constexpr word ones(size_t count) { return (word{1} << count) - 1; }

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

    /// A panel sleeps until the next renewal if nothing has moved in or beside it for two steps,
    /// which also cleared both of its records.
    constexpr bool wakes(size_t x) {
        const auto is_lively = [&](size_t at) {
            return panels_[at % across_].moved_at + 2 > steps_;
        };
        return panels_[x].is_awake = is_lively(x + across_ - 1) || is_lively(x) || is_lively(x + 1);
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

    constexpr void step_panel(size_t x) {
        patch* const column = &patches_[x * down_];
        const Tile own_cells = panels_[x].own_cells;
        const size_t last = down_ - 1;
        const size_t parity = (steps_ + 1) % 2;
        bool moved = false;
        for (size_t band = 0; band <= last; ++band) {
            patch& here = column[band];
            // Adding a mover's bit to itself carries it into the free cell ahead.
            const Tile movers = here.moves[parity].east = here.east & here.free >> 1;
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
            const Tile changes = here.moves[parity].south =
                movers ^ Lanes::template window<rows - 1>(above, movers);
            here.south = here.south ^ changes;
            here.free = here.free ^ changes;
            moved = moved || Lanes::any(movers & own_cells);
            above = movers;
        }
        if (moved) {
            panels_[x].moved_at = moved_at_ = steps_ + 1;
        }
    }

    static constexpr size_t most_panels = longest_side / widest_panel + 1;
    static constexpr size_t most_tiles = S == storage::fixed
                                             ? 2 * most_strips_while_compiling / rows + most_panels
                                             : (longest_side / rows + 1) * most_panels;

    bookmark mark_;
    size_t width_ = 0;
    size_t height_ = 0;
    size_t across_ = 0; // panels
    size_t down_ = 0;   // tiles in a panel
    size_t margin_ = 0;
    list<S, panel, most_panels, most_panels> panels_;
    list<S, patch, most_tiles, most_tiles> patches_;
    uint64_t steps_ = 0;
    uint64_t moved_at_ = 0;

    list<S, both_herds, most_tiles, most_tiles> remembered_;
    size_t differing_ = 0;
    size_t alike_ = 0;
};

} // namespace aoc21::detail::seafloor
