// The one call from the program, which is not optimised, into a day's unit, which is.
#pragma once

#include <aoc21/engine/run_time.hpp>

#include <string_view>

namespace aoc21::detail {

struct explanation;

struct solver_call {
    std::string_view text;
    run_options options;
    explanation* why;
    /// Untyped, since a day in an unnamed namespace is another type in each unit.
    void (*explain)(explanation& why, const void* puzzle, const void* solution);
    uint64_t slice = slice_for(options);
    result outcome{};

    template <puzzle_day Day>
    void answer_with() {
        const run_time_evaluation<Day> run{text, options, slice};
        outcome = run.outcome();
        if (outcome && why != nullptr) {
            explain(*why, &run.puzzle(), &run.solution());
        }
    }
};

} // namespace aoc21::detail
