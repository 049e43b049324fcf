#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/core/lanes.hpp>
#include <aoc21/day25/puzzle.hpp>

namespace aoc21::detail::seafloor {

/// Takes as many steps as the solver claims, with no look at them, and compares the floors. With
/// `last-steps-replayed` that is a proof, by the lemmas of stillness, of locality and of the ring.
template <storage S, class Lanes = lanes_for<S>, class Tile = typename Lanes::value>
class second_simulation : public proving<parts::first> {
public:
    static constexpr std::string_view name = "whole-run-replayed";
    static constexpr std::string_view claim =
        "a second simulation from the start ends the same way";

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        const bool settles = claimed.answers[0] != none;
        if (!settles && claimed.period == 0) {
            return has_no_ring(start, work);
        }
        // The floor is cut into upright slices, each of which sees `reach_` cells to each side.
        width_ = start.width;
        height_ = start.height;
        slices_ = (width_ - 1) / (bits - 16) + 1;
        bands_ = (height_ - 1) / rows + 1;
        reach_ = 3 * width_ < bits ? width_ : (bits - 1 - (width_ - 1) / slices_) / 2;
        const bool is_well_formed = claimed.period <= claimed.last_move &&
                                    claimed.last_move < years_of_steps &&
                                    claimed.before.strips.size() == start.strips.size() &&
                                    claimed.after.strips.size() == start.strips.size();
        const uint64_t to_before = claimed.last_move == 0 ? 0 : claimed.last_move - 1;
        const auto each_tile = [&](const auto& visit) {
            return work.for_each(mark_, slices_ * bands_, rows * per_row, visit);
        };
        const auto is_now = [&](const grid<S>& floor) {
            return each_tile([&](size_t at) {
                const planes wanted = cut(floor, at);
                const Tile errors = (now_[at].east ^ wanted.east) | (now_[at].south ^ wanted.south);
                return progress::verdict(!Lanes::any(errors & own_cells(at / bands_)));
            });
        };
        return work.in_order(
            mark_, [&] { return progress::verdict(is_well_formed); },
            [&] { return work.afford(to_before * slices_ * bands_ * per_tile); },
            [&] { return each_tile([&](size_t at) { now_.push_back(cut(start, at)); }); },
            [&] { return run_to(settles ? 0 : claimed.last_move - claimed.period, work); },
            [&] { return settles ? progress::done() : is_now(claimed.after); },
            [&] { return run_to(to_before, work); }, [&] { return is_now(claimed.before); });
    }

private:
    using word = typename Lanes::word;

    static constexpr uint64_t years_of_steps = uint64_t{1} << 52U;
    static constexpr size_t rows = Lanes::count;
    static constexpr size_t bits = 8 * sizeof(word);
    static constexpr uint64_t per_tile = price<S>(sizeof(Tile) / 17 + 1, 2);
    static constexpr uint64_t per_slice = price<S>(8, 6);
    static constexpr uint64_t per_row = price<S>(4, 5);
    static constexpr uint64_t statements_per_tile = price<S>(3, 0);

    struct planes {
        Tile east;
        Tile south;
        Tile free;
    };

    constexpr progress has_no_ring(const grid<S>& floor, work_meter& work) {
        const auto count_row = [&](size_t y) {
            size_t in_row = 0;
            uint64_t unbroken = 0;
            for (size_t x = 0; x < floor.across; ++x) {
                const auto [east, south] = floor.strips[y * floor.across + x];
                in_row += static_cast<size_t>(count_ones(east));
                souths_ += static_cast<size_t>(count_ones(south));
                unbroken |= columns_[x] = y == 0 ? south : columns_[x] & south;
            }
            easts_ += in_row;
            return progress::verdict(
                in_row < floor.width &&
                (y + 1 < floor.height || (unbroken == 0 && easts_ + souths_ != 0 &&
                                          (easts_ < floor.width || souths_ < floor.height))));
        };
        return work.for_each(mark_, floor.height, floor.across * per_row, count_row);
    }

    [[nodiscard]] constexpr size_t breadth(size_t slice) const {
        return (slice + 1) * width_ / slices_ - slice * width_ / slices_;
    }

    [[nodiscard]] constexpr Tile own_cells(size_t slice) const {
        return Lanes::repeated(((word{1} << breadth(slice)) - 1) << reach_);
    }

    /// A slice's own cells, and anything beside them. Rows past the last start from the top again.
    [[nodiscard]] constexpr planes cut(const grid<S>& floor, size_t at) const {
        const size_t left = at / bands_ * width_ / slices_;
        const size_t right = left + breadth(at / bands_);
        word east[rows]{};
        word south[rows]{};
        for (size_t y = 0; y < rows; ++y) {
            const size_t row = (at % bands_ * rows + y) % height_ * ((width_ + 63) / 64);
            for (size_t x = left; x < right; x = (x | 63U) + 1) {
                const strip& cells = floor.strips[row + x / 64];
                east[y] |= word{cells.east >> x % 64} << (reach_ + x - left);
                south[y] |= word{cells.south >> x % 64} << (reach_ + x - left);
            }
        }
        return planes{Lanes::of(east), Lanes::of(south), {}};
    }

    constexpr progress run_to(uint64_t end, work_meter& work) {
        const auto is_early = [&] { return steps_ < end; };
        return work.as_long_as(mark_, is_early, [&] {
            const size_t looks = steps_ % reach_ == 0 ? slices_ : 0;
            return work.for_each(mark_, looks + slices_, bands_ * per_tile + per_slice,
                                 [&](size_t turn) {
                                     turn < looks ? look_around(turn) : step(turn - looks);
                                     steps_ += turn + 1 == looks + slices_ ? 1 : 0;
                                     work.strain(bands_ * statements_per_tile);
                                 });
        });
    }

    /// Copies the cells within reach from the slices on both sides.
    constexpr void look_around(size_t slice) {
        const size_t west = (slice + slices_ - 1) % slices_;
        const size_t east = (slice + 1) % slices_;
        const size_t breadths[] = {breadth(west), breadth(slice)};
        const Tile own = own_cells(slice);
        const Tile edge = Lanes::repeated((word{1} << reach_) - 1);
        const Tile inner_edge = edge << reach_;
        for (size_t band = 0; band < bands_; ++band) {
            planes& here = now_[slice * bands_ + band];
            for (const auto herd : {&planes::east, &planes::south}) {
                here.*herd = (now_[west * bands_ + band].*herd >> breadths[0] & edge) |
                             (here.*herd & own) |
                             (now_[east * bands_ + band].*herd & inner_edge) << breadths[1];
            }
            here.free = ~(here.east | here.south);
        }
    }

    constexpr void step(size_t slice) {
        planes* const column = &now_[slice * bands_];
        const size_t last = bands_ - 1;
        for (size_t band = 0; band <= last; ++band) {
            planes& here = column[band];
            const Tile going = here.east & here.free >> 1;
            here.east = here.east + going; // each carries into the cell ahead
            here.free = here.free - going;
        }
        const size_t next_row = bands_ * rows % height_;
        const Tile beyond =
            Lanes::repeated(Lanes::at(column[next_row / rows].free, next_row % rows));
        Tile coming = Lanes::repeated(Lanes::at(column[last].south, (height_ - 1) % rows) &
                                      Lanes::at(column[0].free, 0));
        for (size_t band = 0; band <= last; ++band) {
            planes& here = column[band];
            const Tile& below = band < last ? column[band + 1].free : beyond;
            const Tile going = here.south & Lanes::template window<1>(here.free, below);
            const Tile flips = going | Lanes::template window<rows - 1>(coming, going);
            here.south = here.south ^ flips;
            here.free = here.free ^ flips;
            coming = going;
        }
    }

    bookmark mark_;
    size_t width_ = 0;
    size_t height_ = 0;
    size_t slices_ = 0;
    size_t bands_ = 0;
    size_t reach_ = 0;
    list<S, planes, 2 * most_strips_while_compiling / rows + 200, 1'000'000> now_;
    uint64_t steps_ = 0;

    size_t easts_ = 0;
    size_t souths_ = 0;
    uint64_t columns_[longest_side / 64]{}; // those that hold only 'v' so far
};

template <storage S>
struct whole_run_replayed : second_simulation<S> {};

} // namespace aoc21::detail::seafloor
