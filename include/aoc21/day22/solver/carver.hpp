#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day22/solver/cells.hpp>

#include <utility>

namespace aoc21::detail::reactor {

/// Measures what shows of each `on` step of a cell, by cutting the later steps out of it. Those
/// that overlap it are its *blockers*.
template <storage S>
class carver {
public:
    /// Each pair of steps is compared, so with more it is quicker to cut the cell in two.
    static constexpr size_t most_steps = 84;

    [[nodiscard]] constexpr bool is_busy() const { return pending_ != 0 || unmeasured_ != 0; }

    constexpr void take(const cell& here, work_meter& work) {
        for (size_t at = 0; at < here.count; ++at) {
            const uint32_t index = here.members[at];
            cubes_[at] = common(here.steps[index].cubes, here.space);
            if (here.steps[index].on) {
                lit_[unmeasured_++] = {at, index};
            }
        }
        work.spend(here.count * per_member);
    }

    /// Carves one step, or goes on with one that falls into very many pieces.
    constexpr void carve(tally<S>& lit, work_meter& work) {
        if (pending_ == 0) {
            begin_the_next_step(work);
        }
        uint128 showing = 0;
        for (int turn = 0; turn < most_pieces_at_once && pending_ != 0; ++turn) {
            showing += measure_or_cut(pieces_[--pending_], work);
        }
        add_to(lit, index_, showing);
    }

private:
    static constexpr int most_pieces_at_once = 32; // so that a call fits a compiler's limits

    static constexpr uint64_t per_member = price<S>(6, 10);
    static constexpr uint64_t per_comparison = 1;
    static constexpr uint64_t per_piece = price<S>(4, 6);

    struct lit_step {
        size_t at;      // in `cubes_`
        uint32_t index; // in the puzzle
    };

    struct piece {
        cuboid cubes;
        size_t first_blocker; // the blockers before it miss this piece
    };

    /// Finds its blockers, and makes it the one piece.
    constexpr void begin_the_next_step(work_meter& work) {
        const auto [at, index] = lit_[--unmeasured_];
        const cuboid whole = cubes_[at];
        size_t count = 0;
        size_t largest = 0;
        uint128 its_volume = 0;
        for (size_t later = 0; later < at; ++later) {
            if (overlap<S>(whole, cubes_[later])) {
                const cuboid bite = common(whole, cubes_[later]);
                if (const uint128 size = volume(bite); size > its_volume) {
                    its_volume = size;
                    largest = count;
                }
                blockers_[count++] = bite;
            }
        }
        // The largest goes first, so that the small ones inside it cut nothing. That saves a
        // quarter of the run time, and nearly all of it on nested cuboids.
        std::swap(blockers_[0], blockers_[largest]);
        index_ = index;
        blocker_count_ = count;
        pieces_[pending_++] = {whole, 0};
        work.spend(at * per_comparison + count * per_piece);
    }

    /// Returns what shows of the piece. Or 0, and leaves smaller pieces to be measured in its
    /// place.
    constexpr uint128 measure_or_cut(piece next, work_meter& work) {
        const cuboid rest = next.cubes;
        const size_t first = next_blocker(rest, next.first_blocker);
        const size_t second = next_blocker(rest, first + 1);
        work.spend((second - next.first_blocker) * per_comparison + per_piece);
        if (first == blocker_count_) {
            return volume(rest);
        }
        if (second == blocker_count_) {
            // What one blocker takes is a cuboid, and needs no cut. That saves a quarter, too.
            return volume(rest) - volume(common(rest, blockers_[first]));
        }
        cut_out(blockers_[first], rest, second);
        return 0;
    }

    /// Slices off what sticks out of the blocker: along x, then what is left along y, then along z.
    constexpr void cut_out(const cuboid& blocker, cuboid whole, size_t next) {
        const auto [x0, x1, y0, y1, z0, z1] = common(blocker, whole);
        if (whole.x0 < x0) {
            pieces_[pending_++] = {{whole.x0, x0, whole.y0, whole.y1, whole.z0, whole.z1}, next};
        }
        if (x1 < whole.x1) {
            pieces_[pending_++] = {{x1, whole.x1, whole.y0, whole.y1, whole.z0, whole.z1}, next};
        }
        if (whole.y0 < y0) {
            pieces_[pending_++] = {{x0, x1, whole.y0, y0, whole.z0, whole.z1}, next};
        }
        if (y1 < whole.y1) {
            pieces_[pending_++] = {{x0, x1, y1, whole.y1, whole.z0, whole.z1}, next};
        }
        if (whole.z0 < z0) {
            pieces_[pending_++] = {{x0, x1, y0, y1, whole.z0, z0}, next};
        }
        if (z1 < whole.z1) {
            pieces_[pending_++] = {{x0, x1, y0, y1, z1, whole.z1}, next};
        }
    }

    [[nodiscard]] constexpr size_t next_blocker(const cuboid& rest, size_t from) const {
        while (from < blocker_count_ && !overlap<S>(rest, blockers_[from])) {
            ++from;
        }
        return from;
    }

    cuboid cubes_[most_steps]{}; // the cell's steps within the cell, the latest first
    lit_step lit_[most_steps]{};
    size_t unmeasured_ = 0;

    // The step that is being measured.
    uint32_t index_ = 0;
    cuboid blockers_[most_steps]{}; // its overlaps with later steps
    size_t blocker_count_ = 0;
    piece pieces_[most_steps * 2 * axes]{};
    size_t pending_ = 0;
};

} // namespace aoc21::detail::reactor
