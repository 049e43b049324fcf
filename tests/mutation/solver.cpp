// A day's solver alone, which is all that most mutants need compiled again.
#include "solver.hpp"

#include <aoc21/engine/job_run.hpp>

bool aoc21::mutation::run_solver(const puzzle& given, solution& found) {
    constexpr std::uint64_t most_work = 5'000'000;

    detail::solver_of<day, storage::growing> solver{};
    detail::job_run run;
    run.take_steps<progress>(solver, detail::no_limit, most_work, given);
    found = solver.solution;
    return run.succeeded();
}
