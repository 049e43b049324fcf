// What the explorer's units evaluate. The result lands in the object file as text.
#pragma once

// A link that meets a limit must draw the compiler's own message.
#ifndef AOC21_SHOW_LINK_ERRORS
#define AOC21_SHOW_LINK_ERRORS
#endif

#include <aoc21/diagnostics/ruling.hpp>

#include <string_view>

namespace aoc21::detail {

/// The work, the links and the answers. After a fallback there are no answers.
template <class Problem>
consteval message facts_of() {
    constexpr const result& outcome = result_for<Problem>;
    if constexpr (outcome) {
        constexpr size_t links =
            last_index<chain_of<Problem, 0>>() + last_index<chain_of<Problem, 1>>();
        return message::of("facts: ", outcome.work, ' ', links, ' ', outcome.part1.text(), ' ',
                           outcome.part2.text());
    } else if constexpr (outcome.error.kind == error_kind::limit) {
        return message::of("facts: 0 0 ");
    } else {
        return message::of("facts: 0 0 ", outcome.error.cause);
    }
}

/// Parses and solves in one evaluation, as a program without the chain would.
template <class Day, size_t Index = 0>
consteval uint64_t unsplit(dossier<Day, storage::fixed> so_far) {
    if constexpr (Index == first_check) {
        return so_far.spent.on_solving;
    } else {
        using stage = stage_at<Day, storage::fixed, Index>;
        typename stage::job job{};
        job_run run;
        stage::take_steps(so_far, job, run, no_limit);
        stage::hear(so_far, job, run);
        return unsplit<Day, Index + 1>(so_far);
    }
}

} // namespace aoc21::detail
