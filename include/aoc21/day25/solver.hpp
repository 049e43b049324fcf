// With one bit for each cell, eight operations move a whole tile of sea cucumbers. A floor that
// never settles must repeat itself, which Brent's method notices with one remembered floor. Herds
// that are too few to jam need no simulation at all.
#pragma once

#include <aoc21/day25/solver/census.hpp>
#include <aoc21/day25/solver/cycle_finder.hpp>
#include <aoc21/day25/solver/herds.hpp>

namespace aoc21::detail::seafloor {

template <storage S>
class AOC21_TAGGED_BY_LANES solver {
public:
    seafloor::solution solution;

    constexpr progress step(const grid<S>& start, work_meter& work) {
        if (floor_.is_loaded()) {
            return move_the_herds(work);
        }
        if (!may_settle_) {
            may_settle_ = may_settle(start, work);
            if (!may_settle_) {
                solution.answers[0] = none;
                return progress::done();
            }
        }
        floor_.load_a_tile(start, work);
        return progress::more();
    }

private:
    constexpr progress move_the_herds(work_meter& work) {
        solution.period = cycle_.period_ending_with(floor_, work);
        if (solution.period != 0) {
            solution.answers[0] = none;
            return progress::done();
        }
        if (!floor_.step(work)) {
            solution.answers[0] = solution.last_move + 1;
            return progress::done();
        }
        ++solution.last_move;
        return progress::more();
    }

    bool may_settle_ = false;
    herds<S> floor_;
    cycle_finder<herds<S>> cycle_;
};

} // namespace aoc21::detail::seafloor
