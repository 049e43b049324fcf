#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day24/puzzle.hpp>
#include <aoc21/day24/solver/range.hpp>

namespace aoc21::detail::alu {

/// The ALU on ranges: one run stands for all choices of the digits that are still open.
struct machine {
    range values[registers];
    size_t next; // the instruction to run
    bool may_have_crashed;

    enum class event : uint8_t { plain, crash, open_comparison };

    /// Runs a batch of instructions. It stops early at the end, after an event that is `awaited` or
    /// a crash, and, if no event is awaited, before an `inp`.
    template <storage S>
    constexpr event run(const puzzle<S>& program, event awaited, work_meter& work) {
        constexpr size_t batch = 500;
        constexpr uint64_t per_batch = price<S>(8, 12);
        constexpr uint64_t per_plain_line = 3;
        constexpr uint64_t per_wide_line = price<S>(16, 12); // signed or huge ranges take longer

        const size_t stop = program.code.size() - next < batch ? program.code.size() : next + batch;
        uint64_t units = per_batch;
        event last = event::plain;
        while (next < stop && last != event::crash && (last == event::plain || last != awaited)) {
            const instruction line = program.code.at(next);
            if (line.what == operation::inp && awaited == event::plain) {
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
        switch (line.what) {
        case operation::inp:
            target = {1, 9};
            break;
        case operation::add:
            target = target.plus(source);
            break;
        case operation::mul:
            target = target.times(source);
            break;
        case operation::div:
            if (source.low == 0 && source.high == 0) {
                return event::crash;
            }
            may_have_crashed = may_have_crashed || source.may_be(0);
            target = target.divided_by(source);
            break;
        case operation::mod:
            if (target.high < 0 || source.high <= 0) {
                return event::crash;
            }
            may_have_crashed = may_have_crashed || target.low < 0 || source.low <= 0;
            target = target.modulo(source);
            break;
        case operation::eql:
            return compare(target, source, line.target == line.source);
        }
        return event::plain;
    }

private:
    static constexpr event compare(range& target, const range& source, bool with_itself) {
        const bool may_match = target.low <= source.high && source.low <= target.high;
        const bool must_match =
            with_itself || (may_match && target.is_exact() && source.is_exact());
        target = {must_match ? 1 : 0, may_match ? 1 : 0};
        return may_match && !must_match ? event::open_comparison : event::plain;
    }
};

} // namespace aoc21::detail::alu
