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
            last_index<typename Problem::reading>() + last_index<solving<Problem>>();
        return message::of("facts: ", outcome.work, ' ', links, ' ', outcome.part1.text(), ' ',
                           outcome.part2.text());
    } else if constexpr (outcome.error.kind == error_kind::limit) {
        return message::of("facts: 0 0 ");
    } else {
        return message::of("facts: 0 0 ", outcome.error.cause);
    }
}

/// Parses and solves in one evaluation, as a program without the engine would.
template <class Day>
consteval uint64_t unsplit(std::string_view text) {
    work_meter work = work_meter::unlimited();
    reader<Day, storage::fixed> reading{};
    static_cast<void>(reading.advance(text, work));
    solver_of<Day, storage::fixed> solver{};
    static_cast<void>(solver.advance(reading.parser.puzzle, work));
    return work.spent();
}

} // namespace aoc21::detail
