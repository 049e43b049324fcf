#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day25/puzzle.hpp>

namespace aoc21::detail::seafloor {

/// The rule as the puzzle states it, for one sea cucumber at a time.
template <storage S>
class last_steps_replayed : public proving<parts::first> {
public:
    static constexpr std::string_view name = "last-steps-replayed";
    static constexpr std::string_view claim =
        "cell by cell, a step leads to the last floor, which is still only if the herds settle";

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        const grid<S>& before = claimed.before;
        const grid<S>& after = claimed.after;
        const bool settles = claimed.answers[0] != none;
        if (before.strips.size() != start.strips.size() ||
            after.strips.size() != start.strips.size() || !claimed.answers[1].is_absent() ||
            (settles && claimed.answers[0] != claimed.last_move + 1)) {
            return progress::verdict(false);
        }
        const auto replay = [&](size_t at) {
            // The south herd finds the east herd moved.
            moves_ += move(start, at, &strip::east, before, before, after) +
                      move(start, at, &strip::south, after, before, after);
            changes_ += count_ones(before.strips[at].east ^ after.strips[at].east) +
                        count_ones(before.strips[at].south ^ after.strips[at].south);
            later_moves_ += move(start, at, &strip::east, after, after, after) +
                            move(start, at, &strip::south, after, after, after);
        };
        return work.in_order(
            mark_, [&] { return work.for_each(mark_, start.strips.size(), per_strip, replay); },
            [&] {
                return progress::verdict(arrivals_ == moves_ && changes_ == 2 * moves_ &&
                                         (moves_ == 0) == (claimed.last_move == 0) &&
                                         (later_moves_ == 0) == settles && !strayed_);
            });
    }

private:
    static constexpr uint64_t per_strip = price<S>(80, 50);

    /// Counts a herd's members in one strip of `old` who face a cell that `easts` has no '>' in and
    /// `old` no 'v'. Each of them should be in that cell, and not in its own, in `next`.
    constexpr int move(const grid<S>& shape, size_t at, uint64_t strip::* herd,
                       const grid<S>& easts, const grid<S>& old, const grid<S>& next) {
        const size_t east = herd == &strip::east ? 1 : 0;
        const size_t x = at % shape.across;
        const uint64_t last_cell = uint64_t{1}
                                   << (x + 1 < shape.across ? 63 : (shape.width - 1) % 64);
        const size_t ahead = (at + (1 - east) * shape.across) % shape.strips.size();
        const size_t beyond = east == 1 ? at - x + (x + 1) % shape.across : ahead;
        const uint64_t taken = easts.strips.at(ahead).east | old.strips.at(ahead).south;
        const bool edge_is_free =
            (easts.strips.at(beyond).east | old.strips.at(beyond).south) % 2 == 0;
        const uint64_t edge = last_cell * east; // whose neighbour is the first cell of `beyond`
        int movers = 0;
        for (uint64_t rest = old.strips.at(at).*herd; rest != 0; rest &= rest - 1) {
            if (const uint64_t cell = rest & -rest;
                cell == edge ? edge_is_free : (taken & cell << east) == 0) {
                const uint64_t arrival = cell == edge ? next.strips[beyond].*herd & 1U
                                                      : next.strips[ahead].*herd & cell << east;
                ++movers;
                arrivals_ += arrival != 0 && (next.strips[at].*herd & cell) == 0 ? 1 : 0;
            }
        }
        strayed_ |= old.strips.at(at).*herd / 2 >= last_cell;
        return movers;
    }

    bookmark mark_;
    int64_t moves_ = 0;
    int64_t arrivals_ = 0;
    int64_t changes_ = 0;
    int64_t later_moves_ = 0;
    bool strayed_ = false; // a bit past the end of a row is set
};

} // namespace aoc21::detail::seafloor
