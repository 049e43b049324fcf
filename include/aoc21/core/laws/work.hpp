// Solvers and checks both run on the meter's loops, so one that skipped a turn could fool both.
// They are tried here, in every compilation.
#pragma once

#include <aoc21/core/work.hpp>

namespace aoc21::detail::laws {

/// Calls `advance` with a new meter for as long as it pauses.
template <class Advance>
constexpr progress::state ending_of(uint64_t slice, const Advance& advance) {
    progress status;
    for (int calls = 0; status.is_paused() && calls < 30; ++calls) {
        work_meter work{slice, 100};
        status = advance(work);
    }
    return status.now;
}

/// Runs nested loops, a slice at a time, and spells each turn as a digit. In the third turn of the
/// outer loop, the last step fails.
consteval uint64_t trace_of_loops(uint64_t slice) {
    bookmark mark;
    uint64_t trace = 0;
    const auto advance = [&](work_meter& work) {
        const auto note = [&](uint64_t digit) {
            trace = 10 * trace + digit;
            work.spend(1);
        };
        const auto is_below_four = [&] { return trace % 10 < 4; };
        const auto count_up = [&] {
            note(trace % 10 + 1);
            return progress::done();
        };
        return work.for_each(mark, 5, 1, [&](size_t turn) {
            return work.in_order(
                mark, [&] { note(turn + 1); },
                [&] { return work.as_long_as(mark, is_below_four, count_up); },
                [&] { return progress::verdict(turn < 2); });
        });
    };
    return ending_of(slice, advance) == progress::state::refuted ? trace : 0;
}

/// The same for bodies that return nothing, and for loops that run to their end.
consteval uint64_t trace_of_plain_loops(uint64_t slice) {
    bookmark mark;
    uint64_t trace = 0;
    const auto advance = [&](work_meter& work) {
        const auto note = [&](uint64_t turn) { trace = 10 * trace + turn + 1; };
        const auto is_below_five = [&] { return trace % 10 < 5; };
        const auto count_up = [&] {
            note(trace % 10);
            work.spend(1);
        };
        return work.for_each(mark, 2, 1, [&](size_t /*turn*/) {
            return work.in_order(
                mark, [&] { return work.for_each(mark, 0, 1, note); },
                [&] { return work.for_each(mark, 3, 1, note); },
                [&] { return work.as_long_as(mark, is_below_five, count_up); });
        });
    };
    return ending_of(slice, advance) == progress::state::done ? trace : 0;
}

static_assert(trace_of_loops(0) == 1234'234'34 && trace_of_loops(100) == 1234'234'34 &&
                  trace_of_plain_loops(0) == 12345'12345 &&
                  trace_of_plain_loops(100) == 12345'12345,
              "the laws of work.hpp are broken, so nothing can be proved");

} // namespace aoc21::detail::laws
