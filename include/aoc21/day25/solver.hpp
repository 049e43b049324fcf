// With one bit for each cell, a few operations move a whole tile of sea cucumbers. A floor that
// never settles must repeat itself, which Brent's method notices with one remembered floor.
#pragma once

#include <aoc21/day25/herds.hpp>

namespace aoc21::detail::seafloor {

template <storage S>
class solver {
public:
    seafloor::solution<S> solution;

    constexpr progress advance(const grid<S>& start, work_meter& work) {
        if (!floor_.load(start, work)) {
            return progress::paused();
        }
        while (solution.answers[0].is_absent()) {
            if (!work.has_time()) {
                return progress::paused();
            }
            step(work);
        }
        if (!undone_) {
            if (!floor_.save(solution.after, work) || !work.has_time()) {
                return progress::paused();
            }
            solution.last_move = floor_.steps();
            floor_.undo(work);
            undone_ = true;
        }
        return floor_.save(solution.before, work) ? progress::done() : progress::paused();
    }

private:
    constexpr void step(work_meter& work) {
        if (floor_.steps() == next_reminder_) {
            floor_.remember(work);
            remembered_at_ = next_reminder_;
            next_reminder_ = 2 * next_reminder_ + 16;
        }
        if (!floor_.step(work)) {
            solution.answers[0] = floor_.steps() + 1;
        } else if (floor_.is_as_remembered(work)) {
            solution.answers[0] = none;
            solution.period = floor_.steps() - remembered_at_;
        }
    }

    herds<S> floor_;
    uint64_t remembered_at_ = 0;
    uint64_t next_reminder_ = 0;
    bool undone_ = false;
};

} // namespace aoc21::detail::seafloor
