// The forgeries reach the checks through this one function. So the mutation tool compiles only it
// again for each change to a check.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/core/growing_list.hpp>
#include <aoc21/engine/job_run.hpp>

#include <boost/hana/for_each.hpp>

#include <memory>
#include <string_view>

namespace aoc21::testing {

using detail::standing;

template <class Day>
struct verdicts {
    using puzzle = detail::puzzle_of<Day, storage::growing>;
    using solution = detail::solution_of<Day, storage::growing>;

    /// How the check of that name ends: `going` if it takes too long.
    static standing ending_of(std::string_view check, const puzzle& given, const solution& claimed);
};

// Not inline, so that `extern template` keeps it out of a unit.
template <class Day>
standing verdicts<Day>::ending_of(std::string_view check, const puzzle& given,
                                  const solution& claimed) {
    constexpr std::uint64_t most_work = 50'000'000;

    detail::job_run run;
    boost::hana::for_each(Day::checks, [&]<class Tag>(Tag) {
        using job = typename Tag::template job<storage::growing>;
        if (check == job::name) {
            run.take_steps<verdict>(*std::make_unique<job>(), detail::no_limit, most_work, given,
                                    claimed);
        }
    });
    return run.now;
}

} // namespace aoc21::testing
