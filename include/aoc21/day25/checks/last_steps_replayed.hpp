// A second opinion, which no proof needs: the rule in the puzzle's words, one sea cucumber at a
// time. That is too slow for a whole run, so it takes two steps from the solver's floor `before`.
// The first must lead to its floor `after`, and move somebody just if `last_move` is not 0. The
// second must move nobody just if the herds are said to settle. whole_run_replayed.hpp has the
// proof.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day25/checks/cells.hpp>

namespace aoc21::detail::seafloor::checks {

template <storage S>
class last_steps_replayed {
public:
    static constexpr std::string_view name = "last-steps-replayed";
    static constexpr std::string_view claim =
        "cell by cell, a step leads to the last floor, which is still only if the herds settle";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        if (!have_one_shape(start, claimed.before) || !have_one_shape(start, claimed.after)) {
            return progress::verdict(false);
        }
        const bool settles = claimed.answers[0] != none;
        const bool ever_moves = claimed.last_move != 0;
        if (settles && !is_exactly(claimed.answers[0], uint128{claimed.last_move} + 1)) {
            return progress::verdict(false);
        }
        return work.in_order(
            mark_, [&] { now_ = claimed.before; }, [&] { return step(work); },
            [&] { return progress::verdict(moved_ == ever_moves); },
            [&] { return compare_with(claimed.after, work); }, [&] { return step(work); },
            [&] { return progress::verdict(moved_ != settles); });
    }

private:
    static constexpr uint64_t per_cell = 1;
    static constexpr uint64_t per_strip = 2;

    /// First the east herd moves, and then the south herd.
    constexpr progress step(work_meter& work) {
        return work.in_order(
            mark_, [&] { moved_ = false; }, [&] { return move_herd('>', work); },
            [&] { return move_herd('v', work); });
    }

    /// Every member with a free cell ahead moves there. They move all at once, so all of them look
    /// at the floor as it was. The floor wraps round at its edges.
    constexpr progress move_herd(char herd, work_meter& work) {
        const size_t width = now_.width;
        const size_t height = now_.height;
        const auto move_row = [&](size_t y) {
            const size_t y_ahead = herd == 'v' ? (y + 1) % height : y;
            const row_of_cells row_ahead = row_at(as_it_was_, y_ahead);
            for_each_member(as_it_was_, y, herd, [&](size_t x) {
                const size_t x_ahead = herd == '>' ? (x + 1) % width : x;
                if (cell_at(row_ahead, x_ahead) == '.') {
                    toggle(now_, x, y, herd);
                    toggle(now_, x_ahead, y_ahead, herd);
                    moved_ = true;
                }
            });
        };
        return work.in_order(
            mark_, [&] { as_it_was_ = now_; },
            [&] { return work.for_each(mark_, height, width * per_cell, move_row); });
    }

    constexpr progress compare_with(const grid<S>& wanted, work_meter& work) {
        return work.for_each(mark_, now_.strips.size(), per_strip, [&](size_t index) {
            const strip mine = now_.strips.at(index);
            const strip theirs = wanted.strips.at(index);
            return progress::verdict(mine.east == theirs.east && mine.south == theirs.south);
        });
    }

    bookmark mark_;
    grid<S> now_;
    grid<S> as_it_was_;
    bool moved_ = false;
};

} // namespace aoc21::detail::seafloor::checks
