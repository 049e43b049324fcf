#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day22/solver/cells.hpp>

namespace aoc21::detail::reactor {

/// Measures what shows of each `on` step of a cell, by cutting every later step out of it.
template <storage S>
class carver {
public:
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

    /// Measures one piece, and adds it to its step's entry of `lit_by`. Or cuts it into more.
    constexpr void carve_a_piece(uint128* lit_by, work_meter& work) {
        if (pending_ == 0) {
            begin_the_next_step(work);
        }
        auto [rest, start] = pieces_[--pending_];
        const size_t first = next_blocker(rest, start);
        const size_t second = next_blocker(rest, first + 1);
        if (second >= blocker_count_) { // what one blocker takes is a cuboid, and needs no cut
            const uint128 taken =
                first < blocker_count_ ? volume(common(rest, blockers_[first])) : 0;
            lit_by[index_] += volume(rest) - taken;
        } else {
            cut_out(blockers_[first], rest, second);
        }
        work.spend((second - start) * per_comparison + per_piece);
    }

private:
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
        uint128 largest = 0;
        for (size_t later = 0; later < at; ++later) {
            if (overlap<S>(whole, cubes_[later])) {
                // The largest bite goes first: the small ones inside it then cut nothing.
                const cuboid bite = common(whole, cubes_[later]);
                const uint128 size = volume(bite);
                blockers_[count++] = size > largest ? blockers_[0] : bite;
                if (size > largest) {
                    largest = size;
                    blockers_[0] = bite;
                }
            }
        }
        index_ = index;
        blocker_count_ = count;
        pieces_[pending_++] = {whole, 0};
        work.spend(at * per_comparison + count * per_piece);
    }

    /// Slices off what sticks out of the hole, on each side of each axis. The rest is the hole's.
    constexpr void cut_out(cuboid hole, cuboid rest, size_t next_blocker) {
        for (int axis = 0; axis < axes; ++axis) {
            if (rest.low[axis] < hole.low[axis]) {
                pieces_[pending_] = {rest, next_blocker};
                pieces_[pending_++].cubes.high[axis] = rest.low[axis] = hole.low[axis];
            }
            if (hole.high[axis] < rest.high[axis]) {
                pieces_[pending_] = {rest, next_blocker};
                pieces_[pending_++].cubes.low[axis] = rest.high[axis] = hole.high[axis];
            }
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
