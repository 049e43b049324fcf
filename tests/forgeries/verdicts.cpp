// Compiled once for each day, which AOC21_DAY and AOC21_DAY_HEADER name.
#include "verdicts.hpp"

#include <aoc21/engine/result.hpp>

#include <boost/hana/for_each.hpp>

#include <memory>

#include AOC21_DAY_HEADER

namespace aoc21::testing {

template <class Day, storage S>
progress::state ending_of(std::string_view check, const detail::puzzle_of<Day, S>& puzzle,
                          const detail::solution_of<Day, S>& claimed) {
    constexpr std::uint64_t slice = 200; // short, so that the code that resumes is tried too
    constexpr std::uint64_t most_work = 50'000'000;

    detail::job_run run;
    boost::hana::for_each(Day::checks, [&]<class Tag>(Tag) {
        using job = typename Tag::template job<S>;
        if (check == job::name) {
            for (const auto running = std::make_unique<job>(); run.goes_on();) {
                run.advance(*running, slice, most_work, puzzle, claimed);
            }
        }
    });
    return run.status.now;
}

template progress::state
ending_of<AOC21_DAY, storage::growing>(std::string_view,
                                       const detail::puzzle_of<AOC21_DAY, storage::growing>&,
                                       const detail::solution_of<AOC21_DAY, storage::growing>&);

} // namespace aoc21::testing
