#pragma once

#include <aoc21/day24/solver/dead_ends.hpp>
#include <aoc21/day24/solver/lookahead.hpp>

namespace aoc21::detail::alu {

/// The exact search for any program: digit by digit, best first, leaving out every prefix that is
/// a known dead end or that the lookahead refutes.
template <storage S>
class search {
public:
    /// Sets the largest and the smallest. Dead ends stay known from the one search to the other.
    constexpr progress find(const puzzle<S>& program, answer (&found)[2], work_meter& work) {
        const size_t size = program.code.size();
        const auto trace = [&](size_t done) {
            trace_liveness(program.code[size - 1 - done], program.digits);
        };
        const auto find_part = [&](size_t part) {
            const auto begin = [&] {
                choices_.truncate(0);
                run_ = {};
                found[part] = found[0] == none ? none : answer{};
            };
            const auto try_prefix = [&] {
                return work.in_order(
                    mark_, [&] { return run_to_input(program, work); },
                    [&] {
                        return run_.next < size ? look_ahead(program, work) : conclude(found[part]);
                    },
                    [&] {
                        choose_next_digit(program, part == 0 ? 9 : 1, found[part]);
                        work.spend(per_choice);
                    });
            };
            return work.in_order(mark_, begin, [&] {
                return work.as_long_as(mark_, [&] { return found[part].is_absent(); }, try_prefix);
            });
        };
        return work.in_order(
            mark_, [&] { return work.for_each(mark_, size, per_traced_line, trace); },
            [&] { return work.for_each(mark_, 2, 1, find_part); });
    }

private:
    static constexpr uint64_t per_traced_line = 3;
    static constexpr uint64_t per_choice = price<S>(40, 60);

    struct choice {
        machine before; // about to run an `inp`
        int digit;
    };

    /// Walks the program backwards. Every `div` and `mod` counts as a use, since it may crash.
    constexpr void trace_liveness(const instruction& line, int digits) {
        const unsigned target = 1U << line.target;
        const unsigned source = line.source == immediate ? 0 : 1U << line.source;
        if (line.what == operation::inp) {
            live_ &= ~target;
            live_at_[digits - ++inputs_traced_] = live_;
        } else if (line.what == operation::mul && line.source == immediate && line.number == 0) {
            live_ &= ~target;
        } else if ((live_ & target) != 0 || line.what == operation::div ||
                   line.what == operation::mod) {
            live_ |= target | source;
        }
    }

    constexpr progress run_to_input(const puzzle<S>& program, work_meter& work) {
        crashed_ = false;
        const auto goes_on = [&] {
            return !crashed_ && run_.next < program.code.size() &&
                   program.code[run_.next].what != operation::inp;
        };
        return work.as_long_as(mark_, goes_on, [&] {
            crashed_ = run_.run(program, machine::event::plain, work) == machine::event::crash;
        });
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

    constexpr progress conclude(answer& found) const {
        if (crashed_ || !run_.values[z].may_be(0)) {
            return progress::done();
        }
        if (!run_.values[z].is_exact() || run_.may_have_crashed) {
            return progress::stuck("the answer hangs on a value past the limit of 128 bits");
        }
        uint128 number = 0;
        for (const choice& made : choices_) {
            number = number * 10 + static_cast<uint128>(made.digit);
        }
        found = number;
        return progress::done();
    }

    /// Starts at `favourite`, 9 or 1, and goes back from a digit that has had all its values.
    constexpr void choose_next_digit(const puzzle<S>& program, int favourite, answer& found) {
        while (found.is_absent() && !choices_.empty()) {
            auto& [before, digit] = choices_.back();
            if (digit != 10 - favourite) {
                digit = digit == 0 ? favourite : digit + (favourite == 9 ? -1 : 1);
                run_ = before;
                run_.values[program.code[run_.next++].target] = range::of(digit);
                return;
            }
            dead_ends_.add(before, live_at_[choices_.size() - 1]);
            choices_.truncate(choices_.size() - 1);
        }
        found = found.is_absent() ? none : found;
    }

    bookmark mark_;
    int inputs_traced_ = 0;
    unsigned live_ = 1U << z;
    unsigned live_at_[most_digits]{};

    machine run_{};
    bool crashed_ = false;
    fixed_list<choice, most_digits> choices_;
    lookahead lookahead_;
    dead_ends<S> dead_ends_;
};

} // namespace aoc21::detail::alu
