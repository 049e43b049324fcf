#pragma once

#include <aoc21/day24/solver/dead_ends.hpp>
#include <aoc21/day24/solver/lookahead.hpp>

#include <utility>

namespace aoc21::detail::alu {

/// The exact search for any program: digit by digit, best first, leaving out every prefix that is
/// a known dead end or that the lookahead refutes.
template <storage S>
class search {
public:
    /// Sets the largest and the smallest, unless they are known. Dead ends serve both searches.
    constexpr progress find(const puzzle<S>& program, answer (&found)[2], work_meter& work) {
        const size_t size = program.code.size();
        const auto trace = [&](size_t done) { trace_liveness(program, size - 1 - done); };
        const auto is_open = [&] { return found[1].is_absent(); };
        const auto run = [&] { crashed_ = run_.run(program, event::plain, work) == event::crash; };
        const auto runs_on = [&] {
            return !crashed_ && run_.next < size && program.code[run_.next].what != inp;
        };
        const auto try_prefix = [&] {
            return work.in_order(
                mark_, [&] { return work.as_long_as(mark_, runs_on, run); },
                [&] { return run_.next < size ? look_ahead(program, work) : progress::done(); },
                [&] { return work.spend(per_choice), go_on(program, found); });
        };
        return work.in_order(
            mark_,
            [&] { return work.for_each(mark_, is_open() ? size : 0, per_traced_line, trace); },
            [&] { return work.as_long_as(mark_, is_open, try_prefix); });
    }

private:
    static constexpr uint64_t per_traced_line = 3;
    static constexpr uint64_t per_choice = price<S>(40, 60);

    struct choice {
        machine before; // about to run an `inp`
        int digit;
    };

    /// Walks the program backwards. Every `div` and `mod` counts as a use, since it may crash.
    constexpr void trace_liveness(const puzzle<S>& program, size_t at) {
        const instruction line = program.code.at(at);
        const unsigned target = 1U << line.target;
        const unsigned source = line.source == immediate ? 0 : 1U << line.source;
        if (line.what == inp) {
            live_at_[program.digits - ++inputs_traced_] = live_ &= ~target;
        } else if (line.what == mul && line.source == immediate && line.number == 0) {
            live_ &= ~target;
        } else if ((live_ & target) != 0 || line.what == div || line.what == mod) {
            live_ |= target | source;
        }
    }

    /// Makes the next digit a choice, unless none of them can lead anywhere.
    constexpr progress look_ahead(const puzzle<S>& program, work_meter& work) {
        const size_t read = choices_.size();
        if (crashed_ || dead_ends_.contains(run_, live_at_[read])) {
            return progress::done();
        }
        const size_t forks = 2 * (static_cast<size_t>(program.digits) - read);
        const progress status = lookahead_.judge(program, run_, forks, work);
        if (status.is_done()) {
            lookahead_.is_hopeless ? dead_ends_.add(run_, live_at_[read])
                                   : choices_.push_back({run_, 0});
        }
        return status;
    }

    /// Takes a valid number, or else moves to the next prefix: 9 first for the largest.
    constexpr progress go_on(const puzzle<S>& program, answer (&found)[2]) {
        const bool descends = found[0].is_absent();
        if (!std::exchange(crashed_, false) && run_.next == program.code.size() &&
            run_.values[z].may_be(0)) {
            if (!run_.values[z].is_exact() || run_.may_have_crashed) {
                return progress::stuck("the answer hangs on a value past the limit of 128 bits");
            }
            uint128 number = 0;
            for (const choice& made : choices_) {
                number = number * 10 + static_cast<uint128>(made.digit);
            }
            found[descends ? 0 : 1] = number;
            choices_.truncate(0);
            run_ = {};
            return progress::done();
        }
        while (!choices_.empty() && choices_.back().digit == (descends ? 1 : 9)) {
            const choice spent = choices_.pop_back();
            dead_ends_.add(spent.before, live_at_[choices_.size()]);
        }
        if (choices_.empty()) {
            found[0] = found[1] = none;
            return progress::done();
        }
        auto& [before, digit] = choices_.back();
        digit = descends ? (digit + 9) % 10 : digit + 1; // from 0, which is none yet
        run_ = before;
        run_.values[program.code[run_.next++].target] = range::of(digit);
        return progress::done();
    }

    bookmark mark_;
    int inputs_traced_ = 0;
    unsigned live_ = 1U << z;
    unsigned live_at_[most_digits]{};

    machine run_{};
    bool crashed_ = false;
    list<S, choice, most_digits, most_digits> choices_;
    lookahead<S> lookahead_;
    dead_ends<S> dead_ends_;
};

} // namespace aoc21::detail::alu
