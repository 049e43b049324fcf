#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day24/puzzle.hpp>
#include <aoc21/day24/range.hpp>

namespace aoc21::detail::alu {

/// The ALU on ranges: one run stands for all choices of the digits that are still open.
struct machine {
    range values[registers];
    size_t next; // the instruction to run
    uint32_t unpaid_work;
    bool may_have_crashed;

    enum class event : uint8_t { plain, crash, open_comparison };

    /// Hands on the work of the instructions run so far.
    constexpr void charge(work_meter& work) {
        work.spend(unpaid_work + 8);
        unpaid_work = 0;
    }

    constexpr event execute(const instruction& line) {
        ++next;
        range& target = values[line.target];
        const range source =
            line.source == immediate ? range{line.number, line.number} : values[line.source];
        // Signed or huge ranges take the long way through the arithmetic.
        unpaid_work +=
            (target.low | source.low) >= 0 && (target.high | source.high) <= INT64_MAX ? 3 : 24;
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
