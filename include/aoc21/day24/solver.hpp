// A MONAD keeps a stack of digits in z, and empties it only if every pop matches its push. That
// ties the digits in pairs, and each pair is settled alone. A program that is not shown to be of
// this form gets a search.
#pragma once

#include <aoc21/day24/monad.hpp>
#include <aoc21/day24/search.hpp>

namespace aoc21::detail::alu {

template <storage S>
class solver {
public:
    alu::solution solution;

    constexpr progress advance(const puzzle<S>& program, work_meter& work) {
        if (!searching_) {
            work.spend(2'000);
            if (monad pairs; pairs.recognise(program.code.begin(), program.code.size())) {
                solution = {{pairs.extreme(9), pairs.extreme(1)}};
                return progress::done();
            }
            searching_ = true;
            search_.start(9);
        }
        while (true) {
            const progress status = search_.advance(program, work);
            if (!status.is_done()) {
                return status;
            }
            solution.answers[part_++] = search_.found;
            if (part_ == 2) {
                return progress::done();
            }
            if (solution.answers[0] == none) {
                solution.answers[1] = none;
                return progress::done();
            }
            search_.start(1);
        }
    }

private:
    search<S> search_;
    bool searching_ = false;
    int part_ = 0;
};

} // namespace aoc21::detail::alu
