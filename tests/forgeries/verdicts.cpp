// Compiled once for each day, which AOC21_DAY and AOC21_DAY_HEADER name.
#include "verdicts.hpp"

#include <aoc21/engine/job_run.hpp>

#include <boost/hana/for_each.hpp>

#include <memory>

#include AOC21_DAY_HEADER

namespace aoc21::testing {

template <class Day, storage S>
standing ending_of(std::string_view check, const detail::puzzle_of<Day, S>& puzzle,
                   const detail::solution_of<Day, S>& claimed) {
    constexpr std::uint64_t most_work = 50'000'000;

    detail::job_run run;
    boost::hana::for_each(Day::checks, [&]<class Tag>(Tag) {
        using job = typename Tag::template job<S>;
        if (check == job::name) {
            run.take_steps<verdict>(*std::make_unique<job>(), detail::no_limit, most_work, puzzle,
                                    claimed);
        }
    });
    return run.now;
}

template standing
ending_of<AOC21_DAY, storage::growing>(std::string_view,
                                       const detail::puzzle_of<AOC21_DAY, storage::growing>&,
                                       const detail::solution_of<AOC21_DAY, storage::growing>&);

} // namespace aoc21::testing
