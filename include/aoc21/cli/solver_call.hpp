// The one call from the program, which is not optimised, into a day's unit, which is.
#pragma once

#include <aoc21/engine/run_time.hpp>

#include <string_view>

namespace aoc21::detail {

struct explanation;

struct solver_call {
    std::string_view text;
    run_options options{};
    explanation* why = nullptr;
    /// Untyped, since a day in an unnamed namespace is another type in each unit.
    void (*explain)(explanation& why, const void* puzzle, const void* solution) = nullptr;
    bool only_reads = false;
    result outcome{};

    template <puzzle_day Day>
    void answer_with() {
        if (only_reads) {
            dossier<Day, storage::growing> so_far{text, options};
            run_stages<0, 1>(so_far, options,
                             [this](const auto& read) { outcome.error = read.failure; });
            return;
        }
        run_day<Day>(text, options, [this](const auto& all) {
            outcome = all.outcome();
            if (outcome && why != nullptr) {
                explain(*why, all.puzzle, all.solution);
            }
        });
    }
};

} // namespace aoc21::detail
