// A plain day as the jobs that the pipeline runs: its puzzle is the text, and each step of its
// solver calls one of its functions.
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
    parts next = parts::first;

    constexpr progress step(std::string_view text, work_meter& /*work*/) {
        if constexpr (S == storage::fixed) {
            find(next, text);
        } else {
            thrown = bad_input_thrown_by([&] { find(next, text); });
        }
        const bool goes_on = has_parts<Day> && next == parts::first && !thrown;
        next = parts::second;
        return goes_on ? progress::more() : progress::done();
    }

    /// `solve` gives both, whichever is wanted.
    constexpr void find(parts wanted, std::string_view text) {
        if constexpr (has_solve<Day>) {
            const answers found = Day::solve(text);
            solution = {{found.part1, found.part2}};
        } else {
            if (includes(wanted, 0)) {
                solution.answers[0] = Day::part1(text);
            }
            if constexpr (has_part2<Day>) {
                if (includes(wanted, 1)) {
                    solution.answers[1] = Day::part2(text);
                }
            }
        }
    }
};

template <plain_day Day, storage S>
struct jobs_of<Day, S> {
    struct parser {
        whole_text<S> puzzle;
    };
    using solver = plain_solver<Day, S>;
};

} // namespace aoc21::detail
