// Counts the cubes that a few steps leave on.
//
// A cube ends as the last step that holds it says. So the cubes that are left on are, for each `on`
// step, those of its box that no later step holds.
//
// Lemma (overlaps): let held_by_none(W; B1 ... Bn) count the cubes of the box W that are in none of
// the boxes B. Let O1 ... Om be W's overlaps with those that it meets, in any order. Then
//
//     held_by_none(W; B1 ... Bn) = cubes_in(W) - the sum over k of held_by_none(Ok; O1 ... Ok-1)
//
// For a cube of W that some B holds is taken off just once: for the first overlap that it is in.
// An overlap whose term is 0 lies within those before it, so the later terms can do without it.
#pragma once

#include <aoc21/day22/checks/boxes.hpp>

namespace aoc21::detail::reactor::checks {

class inclusion_exclusion {
public:
    static constexpr size_t most_steps = 72;

    constexpr void begin() {
        steps_ = 0;
        lit_ = 0;
        work_ = 0;
    }

    /// Takes up to `most_steps` steps one by one, the latest first.
    constexpr void add_earlier_step(const box& cubes, bool on) {
        if (on) {
            lit_ += held_by_none(cubes, 0, steps_);
        }
        boxes_[steps_++] = cubes;
    }

    /// The work can double with each step, so at some point it is cut short.
    [[nodiscard]] constexpr bool gave_up() const { return work_ > patience; }

    /// It means nothing once the count was given up.
    [[nodiscard]] constexpr int128 lit() const { return lit_; }
    [[nodiscard]] constexpr uint64_t work() const { return work_; }

private:
    static constexpr uint64_t patience = 25'000;
    static constexpr uint64_t per_comparison = 1;
    static constexpr uint64_t per_call = 5;

    /// How many cubes of `whole` are in none of the boxes from `first` up to `end`. The places from
    /// `end` on are not in use, and take its overlaps with those boxes.
    constexpr int128 held_by_none(box whole, size_t first, size_t end) {
        work_ += per_call + (end - first) * per_comparison;
        int128 rest = cubes_in(whole);
        size_t end_of_overlaps = end;
        for (size_t at = end; at > first; --at) { // any order is right; this one is quick
            if (const box other = boxes_[at - 1]; meet(whole, other)) {
                if (covers(other, whole)) {
                    return 0;
                }
                const box overlap = overlap_of(whole, other);
                if (const int128 term = held_by_none(overlap, end, end_of_overlaps); term != 0) {
                    rest -= term;
                    boxes_[end_of_overlaps++] = overlap;
                }
                // No term is negative, so once nothing is left, the other terms are 0.
                if (rest == 0 || gave_up()) {
                    break;
                }
            }
        }
        return rest;
    }

    // The steps so far, and then the overlaps of each open call of `held_by_none`. With n for
    // `most_steps`, those are at most n - 1 steps, n - 1 overlaps, and one fewer for each further
    // call.
    box boxes_[most_steps * (most_steps + 1) / 2]{};
    size_t steps_ = 0;
    int128 lit_ = 0;
    uint64_t work_ = 0;
};

} // namespace aoc21::detail::reactor::checks
