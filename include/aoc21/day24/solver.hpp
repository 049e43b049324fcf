// A MONAD keeps a stack of digits in z, and empties it only if every pop matches its push. That
// ties the digits in pairs, and each pair is settled alone. A program that is not shown to be of
// this form gets a search.
#pragma once

#include <aoc21/day24/solver/monad.hpp>
#include <aoc21/day24/solver/search.hpp>

namespace aoc21::detail::alu {

template <storage S>
class solver {
public:
    alu::solution solution;

    constexpr progress step(const puzzle<S>& program, work_meter& work) {
        if (is_searching_) {
            return search_.step(program, solution.answers, work);
        }
        work.spend(per_monad);
        if (monad pairs; pairs.recognise(program.code.begin(), program.code.size())) {
            solution = {{pairs.extreme(9), pairs.extreme(1)}};
            return progress::done();
        }
        search_.begin(program, work);
        is_searching_ = true;
        return progress::more();
    }

private:
    static constexpr uint64_t per_monad = price<S>(2'000, 300);

    bool is_searching_ = false;
    search<S> search_;
};

} // namespace aoc21::detail::alu
