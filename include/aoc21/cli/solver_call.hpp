// The one call from the program, which is not optimised, into a day's unit, which is.
#pragma once

#include <aoc21/engine/run_time.hpp>

#include <string_view>

namespace aoc21::detail {

struct explanation;

template <puzzle_day Day>
error read_only(std::string_view text) {
    reader_of<Day, storage::growing> job;
    work_meter work = work_meter::unlimited();
    while (job.advance(text, work).is_paused()) {
    }
    return job.failure;
}

struct solver_call {
    std::string_view text;
    run_options options{};
    explanation* why = nullptr;
    /// Untyped, since a day in an unnamed namespace is another type in each unit.
    void (*explain)(explanation& why, const void* puzzle, const void* solution) = nullptr;
    uint64_t slice = slice_for(options);
    bool only_reads = false;
    result outcome{};

    template <puzzle_day Day>
    void answer_with() {
        if (only_reads) {
            outcome.error = read_only<Day>(text);
            return;
        }
        const run_time_evaluation<Day> run{text, options, slice};
        outcome = run.outcome();
        if (outcome && why != nullptr) {
            explain(*why, &run.puzzle(), &run.solution());
        }
    }
};

} // namespace aoc21::detail
