// A day's solver alone, which is all that most mutants need compiled again.
#include "solver.hpp"

bool aoc21::mutation::run_solver(const puzzle& given, solution& found) {
    constexpr std::uint64_t slice = 40; // short, so that the code that resumes is tried too
    constexpr std::uint64_t most_work = 5'000'000;

    detail::solver_of<day, storage::growing> solver{};
    progress status;
    for (std::uint64_t spent = 0; status.is_paused() && spent < most_work;) {
        work_meter work{slice, most_work};
        status = solver.advance(given, work);
        spent += work.spent() + slice;
    }
    found = solver.solution;
    return status.is_done();
}
