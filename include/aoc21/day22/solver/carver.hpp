#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day22/solver/geometry.hpp>

namespace aoc21::detail::reactor {

/// Measures what shows of each of a few steps, by cutting every later step out of it.
template <storage S>
class carver {
public:
    static constexpr size_t most_steps = 84;

    /// Latest step first.
    cuboid cubes[most_steps]{};
    /// The result of the latest `measure`.
    uint128 showing = 0;

    constexpr progress measure(size_t index, uint64_t& pieces_carved, work_meter& work) {
        if (pending_ == 0) {
            find_blockers(index);
            work.spend(index * per_comparison + blocker_count_ * per_piece);
        }
        for (; pending_ != 0 && work.has_time(); ++pieces_carved) {
            work.spend(carve_piece() * per_comparison + per_piece);
        }
        return pending_ == 0 ? progress::done() : progress::paused();
    }

private:
    static constexpr uint64_t per_comparison = 1;
    static constexpr uint64_t per_piece = price<S>(5, 7);

    struct piece {
        cuboid cubes;
        size_t first_blocker; // the blockers before it miss this piece
    };

    constexpr void find_blockers(size_t index) {
        const cuboid whole = cubes[index];
        size_t count = 0;
        uint128 largest = 0;
        for (size_t later = 0; later < index; ++later) {
            if (overlap<S>(whole, cubes[later])) {
                // The largest bite goes first: the small ones inside it then cut nothing.
                const cuboid bite = common(whole, cubes[later]);
                const uint128 size = volume(bite);
                blockers_[count++] = size > largest ? blockers_[0] : bite;
                if (size > largest) {
                    largest = size;
                    blockers_[0] = bite;
                }
            }
        }
        blocker_count_ = count;
        showing = 0;
        pieces_[pending_++] = {whole, 0};
    }

    /// Returns how many blockers it looked at.
    constexpr size_t carve_piece() {
        auto [rest, start] = pieces_[--pending_];
        const size_t first = next_blocker(rest, start);
        const size_t second = next_blocker(rest, first + 1);
        if (second >= blocker_count_) {
            showing += volume(rest) -
                       (first < blocker_count_ ? volume(common(rest, blockers_[first])) : 0);
            return second - start;
        }
        const cuboid cut = blockers_[first];
        for (int axis = 0; axis < axes; ++axis) {
            if (rest.low[axis] < cut.low[axis]) {
                pieces_[pending_] = {rest, second};
                pieces_[pending_++].cubes.high[axis] = rest.low[axis] = cut.low[axis];
            }
            if (cut.high[axis] < rest.high[axis]) {
                pieces_[pending_] = {rest, second};
                pieces_[pending_++].cubes.low[axis] = rest.high[axis] = cut.high[axis];
            }
        }
        return second - start;
    }

    [[nodiscard]] constexpr size_t next_blocker(const cuboid& rest, size_t from) const {
        while (from < blocker_count_ && !overlap<S>(rest, blockers_[from])) {
            ++from;
        }
        return from;
    }

    cuboid blockers_[most_steps]{}; // the later steps that overlap the one being measured
    size_t blocker_count_ = 0;
    piece pieces_[most_steps * 2 * axes]{};
    size_t pending_ = 0;
};

} // namespace aoc21::detail::reactor
