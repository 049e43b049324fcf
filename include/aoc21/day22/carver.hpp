#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor {

/// Measures what shows of each `on` step among a few, by cutting every later step out of it.
template <storage S>
class carver {
public:
    static constexpr size_t most_steps = 56;

    constexpr void clear() { count_ = next_ = 0; }

    /// Latest step first.
    constexpr void add(const cuboid& cubes, bool on, uint32_t index) {
        cubes_[count_] = cubes;
        on_[count_] = on;
        index_[count_++] = index;
    }

    /// Calls `credit(index, volume)` for each `on` step. True when all are measured.
    template <class Credit>
    constexpr bool advance(work_meter& work, Credit credit) {
        for (; next_ < count_; ++next_) {
            if (!on_[next_]) {
                continue;
            }
            if (pending_ == 0) {
                begin_step(work);
            }
            while (pending_ != 0) {
                if (!work.has_time()) {
                    return false;
                }
                work.spend(carve_piece());
            }
            credit(index_[next_], showing_);
        }
        return true;
    }

private:
    struct piece {
        cuboid cubes;
        size_t first_blocker; // the blockers before it miss this piece
    };

    constexpr void begin_step(work_meter& work) {
        const cuboid& whole = cubes_[next_];
        blocker_count_ = 0;
        uint128 largest = 0;
        for (size_t later = 0; later < next_; ++later) {
            if (whole.overlaps<S>(cubes_[later])) {
                // The largest bite goes first: the small ones inside it then cut nothing.
                const cuboid bite = whole.clipped_to(cubes_[later]);
                const uint128 volume = bite.volume();
                blockers_[blocker_count_++] = volume > largest ? blockers_[0] : bite;
                if (volume > largest) {
                    largest = volume;
                    blockers_[0] = bite;
                }
            }
        }
        showing_ = 0;
        pieces_[pending_++] = {whole, 0};
        work.spend(next_ + 4 * blocker_count_);
    }

    /// Returns the work that it took.
    constexpr uint64_t carve_piece() {
        const size_t start = pieces_[--pending_].first_blocker;
        cuboid rest = pieces_[pending_].cubes;
        const size_t first = next_blocker(rest, start);
        if (first == blocker_count_) {
            showing_ += rest.volume();
            return 3 + first - start;
        }
        const cuboid& cut = blockers_[first];
        const size_t second = next_blocker(rest, first + 1);
        if (second == blocker_count_) {
            showing_ += rest.volume() - rest.clipped_to(cut).volume();
            return 6 + second - start;
        }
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
        return 8 + second - start;
    }

    [[nodiscard]] constexpr size_t next_blocker(const cuboid& cubes, size_t from) const {
        while (from < blocker_count_ && !cubes.overlaps<S>(blockers_[from])) {
            ++from;
        }
        return from;
    }

    cuboid cubes_[most_steps]{};
    bool on_[most_steps]{};
    uint32_t index_[most_steps]{};
    size_t count_ = 0;

    size_t next_ = 0;               // the step being measured
    cuboid blockers_[most_steps]{}; // the later steps that overlap it
    size_t blocker_count_ = 0;
    piece pieces_[most_steps * 2 * axes]{};
    size_t pending_ = 0;
    uint128 showing_ = 0;
};

} // namespace aoc21::detail::reactor
