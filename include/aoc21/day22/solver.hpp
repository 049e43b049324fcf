// Day 22, Reactor Reboot.
//
// A cube shows the last step that touched it. So the cubes that are on in the end are, for each
// `on` step, what is left of it once all later steps are cut out, whether those are `on` or `off`.
// No cube is in two such remainders, so their volumes add up.
//
//     y=3    . B C C C C      A: on  x=0..4,y=0..2,z=0..0
//     y=2    A B C C C C      B: off x=1..2,y=1..3,z=0..0
//     y=1    A B B A A .      C: on  x=2..5,y=2..3,z=0..0
//     y=0    A A A A A .
//          x=0 1 2 3 4 5
//
// Nothing is later than C, so all its 8 cubes show. B and C take 6 of A's 15. The answer is 17.
//
// To cut one cuboid out of another leaves up to six pieces, from which the other later steps are
// cut in turn (solver/carver.hpp). That compares every pair of steps, so it is done for only a few:
// - Space is cut in two, again and again, into *cells* (solver/cells.hpp). A cell keeps only the
//   steps that may show in it, and is carved once they are few.
// - Thin plates that cross each other would leave a great many pieces. But in a small cell they
//   are *slabs*, which span it on two axes, and those need no cutting (solver/slabs.hpp).
//
// Part 2 starts with one cell round all the steps, and part 1 with one that is the region -50..50.
// The function `step` is no step of the puzzle: for it, `work` and `price`, see core/work.hpp.
#pragma once

#include <aoc21/day22/solver/carver.hpp>
#include <aoc21/day22/solver/cells.hpp>
#include <aoc21/day22/solver/slabs.hpp>

namespace aoc21::detail::reactor {

template <storage S>
class solver {
public:
    reactor::solution<S> solution;

    constexpr progress step(const puzzle<S>& reboot, work_meter& work) {
        if (carver_.is_busy()) {
            carver_.carve(solution.lit[part_], work);
            return progress::more();
        }
        if (!cells_.empty()) {
            return visit_a_cell(reboot, work);
        }
        if (part_ < 1) {
            begin_the_next_part(reboot, work);
            return progress::more();
        }
        solution.answers[0] = solution.lit[0].total;
        solution.answers[1] = solution.lit[1].total;
        return progress::done();
    }

private:
    static constexpr uint64_t per_listing = price<S>(3, 5);

    /// The two parts differ only in their first cell.
    constexpr void begin_the_next_part(const puzzle<S>& reboot, work_meter& work) {
        ++part_;
        cells_.begin_with(part_ == 0 ? region : extent_of(reboot), reboot.steps.size());
        solution.lit[part_].by_step.assign_zeros(reboot.steps.size());
        work.spend(reboot.steps.size() * per_listing);
    }

    constexpr progress visit_a_cell(const puzzle<S>& reboot, work_meter& work) {
        if (!cells_.has_room()) {
            return progress::stuck("the limit of 100,000,000 steps in open cells (200,000 while "
                                   "compiling) was reached");
        }
        const cell here = cells_.open_the_next(reboot.steps.begin(), work);
        if (slab_sweep<S>::suits(here)) {
            slabs_.measure(here, solution.lit[part_], work);
        } else if (here.count <= carver<S>::most_steps) {
            carver_.take(here, work);
        } else {
            cells_.cut_in_two(here);
        }
        return progress::more();
    }

    int part_ = -1; // the one that is being solved: 0 or 1
    cell_stack<S> cells_;
    carver<S> carver_;
    slab_sweep<S> slabs_;
};

} // namespace aoc21::detail::reactor
