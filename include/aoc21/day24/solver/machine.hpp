#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day24/puzzle.hpp>
#include <aoc21/day24/solver/range.hpp>

namespace aoc21::detail::alu {

/// An *open comparison* is an `eql` that could go both ways.
enum class event : uint8_t { plain, crash, open_comparison };

enum class until : uint8_t { next_input, open_comparison, end };

/// The ALU on ranges: one run stands for all choices of the digits that are still open.
struct machine {
    range values[registers];
    size_t next; // the instruction to run
    bool may_have_crashed;

    /// Runs a batch of instructions, or fewer if it crashes or reaches its `goal`.
    template <storage S>
    constexpr event run(const puzzle<S>& program, until goal, work_meter& work) {
        constexpr size_t batch = 500;
        constexpr uint64_t per_batch = price<S>(16, 12);

        const size_t stop = program.code.size() - next < batch ? program.code.size() : next + batch;
        uint64_t units = per_batch;
        event last = event::plain;
        while (next < stop && last != event::crash &&
               (last != event::open_comparison || goal != until::open_comparison)) {
            const instruction line = program.code.at(next);
            if (line.what == inp && goal == until::next_input) {
                break;
            }
            const range source = source_of(line);
            units += price_of<S>(line.what, values[line.target], source);
            last = execute(line, source);
        }
        work.spend(units);
        return last;
    }

    [[nodiscard]] constexpr range source_of(const instruction& line) const {
        return line.source == immediate ? range{line.number, line.number} : values[line.source];
    }

    /// With a signed or a huge operand, a line looks at up to eight corners of the two ranges.
    template <storage S>
    static constexpr uint64_t price_of(operation what, range target, range source) {
        constexpr uint64_t per_plain_line = price<S>(5, 9);
        constexpr uint64_t per_corner = price<S>(6, 8);
        if (target.low >= 0 && target.high <= INT64_MAX && source.high <= INT64_MAX &&
            source.low >= (what == div ? 1 : 0)) {
            return per_plain_line;
        }
        return per_plain_line + per_corner * (what == div ? 8 : what == mul ? 4 : 1);
    }

    constexpr event execute(const instruction& line, const range& source) {
        ++next;
        range& target = values[line.target];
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
