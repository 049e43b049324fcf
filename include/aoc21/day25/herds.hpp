#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day25/puzzle.hpp>
#include <aoc21/day25/tiles.hpp>

#include <bit>

namespace aoc21::detail::seafloor {

/// The floor as bands of tiles, and the step on it.
template <storage S, class Tiles = tiles_for<S>, class Tile = typename Tiles::tile>
class herds {
public:
    /// True when the whole grid is loaded.
    constexpr bool load(const grid<S>& start, work_meter& work) {
        if (across_ == 0) {
            measure(start);
        }
        return work.resume_loop(loaded_, across_ * bands_, 3 * strips_per_tile + 4,
                                [&](size_t index) { load_patch(start, index); });
    }

    /// Appends strips to `to` until it is a copy of the floor. True when it is.
    constexpr bool save(grid<S>& to, work_meter& work) const {
        to.width = width_;
        to.height = height_;
        size_t saved = to.strips.size();
        const size_t stride = to.across();
        return work.resume_loop(saved, stride * height_, 3, [&](size_t index) {
            const size_t x = index % stride;
            const size_t y = index / stride;
            const patch& from = patches_[y / rows * across_ + x / strips_per_word];
            const size_t shift = x % strips_per_word * strip::length;
            to.strips.push_back({static_cast<uint64_t>(Tiles::row(from.east, y % rows) >> shift),
                                 static_cast<uint64_t>(Tiles::row(from.south, y % rows) >> shift)});
        });
    }

    [[nodiscard]] constexpr uint64_t steps() const { return steps_; }

    /// False if nothing moved. Such a step is not counted, so `steps()` names the last that moved.
    constexpr bool step(work_meter& work) {
        ++steps_;
        const uint64_t awake = wake_bands();
        const bool moved_east = sweep_east();
        const bool moved = sweep_south() || moved_east;
        steps_ -= moved ? 0 : 1;
        work.spend(awake * across_ * rows + bands_ + 20);
        work.strain(awake * (across_ * rows + 4) * Tiles::strain / 2 + 2 * bands_);
        return moved;
    }

    /// Takes back the last step that moved anything: making the same moves again undoes them.
    constexpr void undo(work_meter& work) {
        for (size_t band = 0, above = bands_ - 1; band < bands_; above = band++) {
            move_south(band, above);
            move_east(band);
        }
        work.spend(patches_.size() * rows);
    }

    constexpr void remember(work_meter& work) {
        remembered_ = patches_;
        work.spend(patches_.size());
    }

    /// Starts where the last difference was, which is nearly always still one.
    constexpr bool is_as_remembered(work_meter& work) {
        for (size_t compared = 0; compared < patches_.size(); ++compared) {
            const patch& now = patches_[differing_];
            const patch& then = remembered_[differing_];
            if (Tiles::any(now.east ^ then.east) || Tiles::any(now.south ^ then.south)) {
                work.spend(compared * rows);
                work.strain(compared * Tiles::strain);
                return false;
            }
            differing_ = differing_ + 1 == patches_.size() ? 0 : differing_ + 1;
        }
        return true;
    }

    /// How many moved in the last step.
    [[nodiscard]] constexpr uint64_t movers() const {
        uint64_t count = 0;
        for (const patch& part : patches_) {
            for (size_t y = 0; y < rows; ++y) {
                count += static_cast<uint64_t>(
                    std::popcount(Tiles::row(part.east_movers[steps_ % 2], y)) +
                    std::popcount(Tiles::row(part.south_movers[steps_ % 2], y)));
            }
        }
        return count;
    }

private:
    using word = typename Tiles::word;
    static constexpr size_t rows = Tiles::rows;
    static constexpr int columns = 8 * sizeof(word);
    static constexpr size_t strips_per_word = columns / strip::length;
    static constexpr size_t strips_per_tile = rows * strips_per_word;

    /// Cells past the grid's edge are in no plane, not even `free`.
    struct patch {
        Tile east;
        Tile south;
        Tile free;
        Tile east_movers[2]; // of even and odd steps, so that a still step erases no witness
        Tile south_movers[2];
    };

    constexpr void measure(const grid<S>& start) {
        width_ = start.width;
        height_ = start.height;
        across_ = (width_ + columns - 1) / columns;
        bands_ = (height_ + rows - 1) / rows;
        last_column_ = static_cast<int>((width_ - 1) % columns);
        last_row_ = (height_ - 1) % rows;
        moved_at_.assign_zeros(bands_);
        word used_columns[rows]{};
        word used_rows[rows]{};
        for (size_t y = 0; y < rows; ++y) {
            used_columns[y] = ~word{0} >> (columns - 1 - last_column_);
            used_rows[y] = y <= last_row_ ? ~word{0} : 0;
        }
        last_columns_ = Tiles::of_rows(used_columns);
        last_rows_ = Tiles::of_rows(used_rows);
    }

    constexpr void load_patch(const grid<S>& start, size_t index) {
        word east[rows]{};
        word south[rows]{};
        const size_t top = index / across_ * rows;
        const size_t left = index % across_ * strips_per_word;
        const size_t stride = start.across();
        for (size_t x = 0; x < strips_per_word && left + x < stride; ++x) {
            for (size_t y = 0; y < rows && top + y < height_; ++y) {
                const strip& cells = start.strips[(top + y) * stride + left + x];
                east[y] |= word{cells.east} << x * strip::length;
                south[y] |= word{cells.south} << x * strip::length;
            }
        }
        patch loaded{Tiles::of_rows(east), Tiles::of_rows(south), {}, {}, {}};
        loaded.free = ~(loaded.east | loaded.south);
        loaded.free = index % across_ == across_ - 1 ? loaded.free & last_columns_ : loaded.free;
        loaded.free = top + rows >= height_ ? loaded.free & last_rows_ : loaded.free;
        patches_.push_back(loaded);
    }

    /// Nothing can start to move unless something moved in its band or next to it. A band stays
    /// awake for two steps more, which clears both of its sets of movers. Returns how many are.
    constexpr size_t wake_bands() {
        const uint64_t* const moved_at = moved_at_.begin();
        const uint64_t lately = steps_ < 2 ? 0 : steps_ - 2;
        awake_.truncate(0);
        for (size_t band = 0, above = bands_ - 1; band < bands_; above = band++) {
            if (moved_at[band] >= lately || moved_at[above] >= lately ||
                moved_at[band + 1 == bands_ ? 0 : band + 1] >= lately) {
                awake_.push_back(band);
            }
        }
        return awake_.size();
    }

    constexpr bool sweep_east() {
        bool moved = false;
        for (const size_t band : awake_) {
            if (find_east_movers(band)) {
                moved = true;
                moved_at_[band] = steps_;
                move_east(band);
            }
        }
        return moved;
    }

    /// Movers cross into the band below, awake or not, so all are found before any moves.
    constexpr bool sweep_south() {
        uint64_t* const moved_at = moved_at_.begin();
        bool moved = false;
        for (const size_t band : awake_) {
            if (find_south_movers(band)) {
                moved = true;
                moved_at[band] = steps_;
            }
        }
        for (size_t band = 0, above = bands_ - 1; band < bands_; above = band++) {
            if (moved_at[band] == steps_ || moved_at[above] == steps_) {
                move_south(band, above);
            }
        }
        return moved;
    }

    constexpr bool find_east_movers(size_t band) {
        patch* const row = &patches_[band * across_];
        const size_t parity = steps_ % 2;
        const size_t last = across_ - 1;
        bool found = false;
        for (size_t x = 0; x <= last; ++x) {
            patch& here = row[x];
            here.east_movers[parity] =
                here.east & (x < last ? Tiles::from_east(here.free, row[x + 1].free, columns - 1)
                                      : Tiles::from_east(here.free, row[0].free, last_column_));
            found = found || Tiles::any(here.east_movers[parity]);
        }
        return found;
    }

    constexpr void move_east(size_t band) {
        patch* const row = &patches_[band * across_];
        const size_t parity = steps_ % 2;
        const size_t last = across_ - 1;
        for (size_t x = 0; x <= last; ++x) {
            patch& here = row[x];
            const Tile& movers = here.east_movers[parity];
            const Tile arrivals =
                x > 0 ? Tiles::from_west(movers, row[x - 1].east_movers[parity], columns - 1)
                      : Tiles::from_west(movers, row[last].east_movers[parity], last_column_);
            const Tile changes = movers ^ (x < last ? arrivals : arrivals & last_columns_);
            here.east = here.east ^ changes;
            here.free = here.free ^ changes;
        }
    }

    constexpr bool find_south_movers(size_t band) {
        const bool is_last = band + 1 == bands_;
        patch* const row = &patches_[band * across_];
        const patch* const below = is_last ? patches_.begin() : row + across_;
        const size_t edge = is_last ? last_row_ : rows - 1;
        const size_t parity = steps_ % 2;
        bool found = false;
        for (size_t x = 0, end = across_; x < end; ++x) {
            patch& here = row[x];
            here.south_movers[parity] =
                here.south & Tiles::from_south(here.free, below[x].free, edge);
            found = found || Tiles::any(here.south_movers[parity]);
        }
        return found;
    }

    constexpr void move_south(size_t band, size_t band_above) {
        const bool is_last = band + 1 == bands_;
        patch* const row = &patches_[band * across_];
        const patch* const above = &patches_[band_above * across_];
        const size_t edge = band == 0 ? last_row_ : rows - 1;
        const size_t parity = steps_ % 2;
        for (size_t x = 0, end = across_; x < end; ++x) {
            patch& here = row[x];
            const Tile& movers = here.south_movers[parity];
            const Tile arrivals = Tiles::from_north(movers, above[x].south_movers[parity], edge);
            const Tile changes = movers ^ (is_last ? arrivals & last_rows_ : arrivals);
            here.south = here.south ^ changes;
            here.free = here.free ^ changes;
        }
    }

    static constexpr size_t fixed_patches = per_strip<storage::fixed, strip>::capacity / rows + 128;
    using patch_list = list<S, patch, fixed_patches, longest_side * longest_side / strip::length>;

    Tile last_columns_{}; // the cells in use in an easternmost tile
    Tile last_rows_{};    // and in a southernmost one
    size_t width_ = 0;
    size_t height_ = 0;
    size_t across_ = 0;
    size_t bands_ = 0;
    int last_column_ = 0;
    size_t last_row_ = 0;

    size_t loaded_ = 0;
    patch_list patches_;
    list<S, uint64_t, fixed_patches, longest_side> moved_at_; // by band: the last step with movers
    list<S, size_t, fixed_patches, longest_side> awake_;
    uint64_t steps_ = 0;

    patch_list remembered_;
    size_t differing_ = 0;
};

} // namespace aoc21::detail::seafloor
