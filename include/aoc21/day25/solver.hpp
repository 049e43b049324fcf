// Day 25, Sea Cucumber.
//
// Keep the east herd, the south herd and the free cells as three planes of bits. Then a few
// operations on wide values serve hundreds or thousands of cells at once. Here is a row, with bit 0
// at the left, so that a shift towards bit 0 looks one cell to the east:
//
//     the row                        > > . > v . > .
//     east                           1 1 0 1 0 0 1 0
//     free                           0 0 1 0 0 1 0 1
//     movers = east & (free >> 1)    0 1 0 0 0 0 1 0      those with a free cell ahead
//     east + movers                  1 0 1 1 0 0 0 1      a bit plus itself carries into that cell
//     free - movers                  0 1 0 0 0 1 1 0      and there it is borrowed from
//     the row after it               > . > > v . . >
//
// The south herd then moves, and looks at the row below in place of the next bit. No carry leads
// there, so each cell that is left or entered is flipped. Here is a column:
//
//     the column   south   free below   movers   movers above   left or entered   the column after
//         v          1         0          0           0                0                  v
//         v          1         1          1           0                1                  .
//         .          0         0          0           1                1                  v
//
// How a whole floor that wraps round is cut into such values is drawn in solver/herds.hpp.
//
// The answer is the first step in which nobody moves. Some floors have none:
// - Herds that are too few to jam never settle, which counting shows (solver/census.hpp).
// - Any other floor that never settles must come back to an earlier one (solver/cycle_finder.hpp).
//
// The function `step` is no step of the herds: for it, `work` and `price`, see core/work.hpp.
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
        if (floor_.tiles() == 0 && !may_settle(start, work)) {
            solution.answers[0] = none;
            return progress::done();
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

    herds<S> floor_;
    cycle_finder<herds<S>> cycle_;
};

} // namespace aoc21::detail::seafloor
