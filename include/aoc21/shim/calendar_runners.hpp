#pragma once

#include <aoc21/calendar.hpp>
#include <aoc21/engine/run_time.hpp>
#include <aoc21/shim/runner.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <string_view>

namespace aoc21::detail {

template <puzzle_day Day>
error read_only(std::string_view text) {
    reader<Day, storage::growing> job;
    work_meter work = work_meter::unlimited();
    job.advance(text, work);
    return job.failure;
}

template <puzzle_day Day>
result solve_and_explain(std::string_view text, const run_options& options, canvas* explanation) {
    const run_time_evaluation<Day> run{text, options};
    if (run.outcome() && explanation != nullptr) {
        explainer<Day>::explain(*explanation, run.puzzle(), run.solution());
    }
    return run.outcome();
}

/// Needs each day's explain.hpp.
template <const auto& Days = calendar>
inline constexpr auto calendar_runners = boost::hana::unpack(Days, []<class... Day>(Day...) {
    return std::array{runner{Day::number, Day::title, read_only<Day>, solve_and_explain<Day>}...};
});

} // namespace aoc21::detail
