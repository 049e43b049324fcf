#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day24/puzzle.hpp>
#include <aoc21/day24/solver/range.hpp>

namespace aoc21::detail::alu {

enum class event : uint8_t { plain, crash, open_comparison };

/// The ALU on ranges: one run stands for all choices of the digits that are still open.
struct machine {
    range values[registers];
    size_t next; // the instruction to run
    bool may_have_crashed;

    /// Runs a batch of instructions. It stops early at the end, after an event that is `awaited` or
    /// a crash, and, if no event is awaited, before an `inp`.
    template <storage S>
    constexpr event run(const puzzle<S>& program, event awaited, work_meter& work) {
        constexpr size_t batch = 500;
        constexpr uint64_t per_plain_line = price<S>(4, 9);
        constexpr uint64_t per_wide_line = price<S>(16, 12); // signed or huge ranges take longer

        const size_t stop = program.code.size() - next < batch ? program.code.size() : next + batch;
        uint64_t units = per_wide_line;
        event last = event::plain;
        while (next < stop && last != event::crash && (last == event::plain || last != awaited)) {
            const instruction line = program.code.at(next);
            if (line.what == inp && awaited == event::plain) {
                break;
            }
            last = execute(line);
            const range result = values[line.target];
            units += result.low >= 0 && result.high <= INT64_MAX ? per_plain_line : per_wide_line;
        }
        work.spend(units);
        return last;
    }

    constexpr event execute(const instruction& line) {
        ++next;
        range& target = values[line.target];
        const range source =
            line.source == immediate ? range{line.number, line.number} : values[line.source];
        if ((line.what == div && source.is_exact() && source.low == 0) ||
            (line.what == mod && (target.high < 0 || source.high <= 0))) {
            return event::crash;
        }
        may_have_crashed = may_have_crashed || (line.what == div && source.may_be(0)) ||
                           (line.what == mod && (target.low < 0 || source.low <= 0));
        if (line.what == eql) {
            return compare(target, source, line.target == line.source);
        }
        target = line.what == mul   ? target.times(source)
                 : line.what == add ? target.plus(source)
                 : line.what == div ? target.divided_by(source)
                 : line.what == mod ? target.modulo(source)
                                    : range{1, 9};
        return event::plain;
    }

    static constexpr event compare(range& target, const range& source, bool itself) {
        const bool may_match = target.low <= source.high && source.low <= target.high;
        const bool must_match = itself || (may_match && target.is_exact() && source.is_exact());
        target = {must_match ? 1 : 0, may_match ? 1 : 0};
        return may_match && !must_match ? event::open_comparison : event::plain;
    }
};

} // namespace aoc21::detail::alu
