// A cube shows the last step that touched it. So split space into cells, each with its own steps,
// latest first, and drop whatever lies under a step that covers the cell. A cell is measured once
// it has few steps, or only slabs: steps that span it on two axes.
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
            carver_.carve_a_piece(solution.lit_by[part_].begin(), work);
            ++solution.pieces;
            return progress::more();
        }
        if (!cells_.empty()) {
            return visit_a_cell(reboot, work);
        }
        if (part_ < 1) {
            begin_the_next_part(reboot, work);
            return progress::more();
        }
        solution.answers[0] = sum_of(solution.lit_by[0]);
        solution.answers[1] = sum_of(solution.lit_by[1]);
        return progress::done();
    }

private:
    static constexpr uint64_t per_listing = price<S>(3, 5);

    /// The two parts differ only in their first cell.
    constexpr void begin_the_next_part(const puzzle<S>& reboot, work_meter& work) {
        ++part_;
        cells_.begin_with(part_ == 0 ? region : extent_of(reboot), reboot.steps.size());
        for (size_t count = reboot.steps.size(); count != 0; --count) {
            solution.lit_by[part_].push_back(0);
        }
        solution.pieces = 0;
        work.spend(reboot.steps.size() * per_listing);
    }

    constexpr progress visit_a_cell(const puzzle<S>& reboot, work_meter& work) {
        if (!cells_.has_room()) {
            return progress::stuck("the limit of 100,000,000 steps in open cells (200,000 while "
                                   "compiling) was reached");
        }
        const cell here = cells_.open_the_next(reboot.steps.begin(), work);
        if (slab_sweep<S>::suits(here)) {
            slabs_.measure(here, solution.lit_by[part_].begin(), work);
        } else if (here.count <= carver<S>::most_steps) {
            carver_.take(here, work);
        } else {
            cells_.cut_in_two(here);
        }
        return progress::more();
    }

    static constexpr uint128 sum_of(const per_step<S, uint128>& shares) {
        uint128 sum = 0;
        for (const uint128 share : shares) {
            sum += share;
        }
        return sum;
    }

    int part_ = -1; // the one that is being solved: 0 or 1
    cell_stack<S> cells_;
    carver<S> carver_;
    slab_sweep<S> slabs_;
};

} // namespace aoc21::detail::reactor
