// With one bit for each cell, eight operations move a whole tile of sea cucumbers. A floor that
// never settles must repeat itself, which Brent's method notices with one remembered floor. Herds
// that are too few to jam need no simulation at all.
#pragma once

#include <aoc21/day25/solver/census.hpp>
#include <aoc21/day25/solver/herds.hpp>

namespace aoc21::detail::seafloor {

template <storage S>
class AOC21_TAGGED_BY_LANES solver {
public:
    seafloor::solution<S> solution;

    constexpr progress advance(const grid<S>& start, work_meter& work) {
        const auto is_open = [&] { return solution.answers[0].is_absent(); };
        return work.in_order(
            mark_, [&] { return census_.take(start, work); },
            [&] { return floor_.load(start, work); },
            [&] { return work.as_long_as(mark_, is_open, [&] { return step(start, work); }); },
            [&] { return floor_.save(solution.before, true, work); },
            [&] { return floor_.save(solution.after, false, work); });
    }

private:
    static constexpr uint64_t per_step = price<S>(40, 15);

    constexpr progress step(const grid<S>& start, work_meter& work) {
        const bool reminds = solution.last_move == 2 * remembered_at_ + 16;
        return work.in_order(
            mark_, [&] { return reminds ? floor_.remember(work) : progress::done(); },
            [&] { return floor_.step(work); }, [&] { return floor_.compare(work); },
            [&] {
                work.spend(per_step);
                remembered_at_ = reminds ? solution.last_move : remembered_at_;
                if (floor_.steps() == solution.last_move) {
                    solution.answers[0] = floor_.steps() + 1;
                } else if (!census_.may_jam(start) || floor_.is_as_remembered()) {
                    solution.answers[0] = none;
                    solution.period = census_.may_jam(start) ? floor_.steps() - remembered_at_ : 0;
                }
                solution.last_move = floor_.steps();
            });
    }

    bookmark mark_;
    census<S> census_;
    herds<S> floor_;
    uint64_t remembered_at_ = 0;
};

} // namespace aoc21::detail::seafloor
