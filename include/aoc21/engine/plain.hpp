// A plain day as the jobs that the pipeline runs: its puzzle is the text, and its solver calls
// `solve` in a single step.
#pragma once

#include <aoc21/text/decoder.hpp>

#include <string_view>

namespace aoc21::detail {

/// Defined in exceptions.hpp, which needs <string>. The calendar's units do without both.
template <class Action>
error bad_input_thrown_by(const Action& action); // NOLINT(readability-redundant-declaration)

template <class Day, storage S>
struct plain_solver {
    struct {
        answer answers[2];
    } solution;
    error thrown;

    constexpr progress step(std::string_view text, work_meter& /*work*/) {
        if constexpr (S == storage::fixed) {
            take(Day::solve(text));
        } else {
            thrown = bad_input_thrown_by([&] { take(Day::solve(text)); });
        }
        return progress::done();
    }

    constexpr void take(const answers& found) { solution = {{found.part1, found.part2}}; }
};

template <plain_day Day, storage S>
struct jobs_of<Day, S> {
    struct parser {
        whole_text<S> puzzle;
    };
    using solver = plain_solver<Day, S>;
};

} // namespace aoc21::detail
