#pragma once

#include <aoc21/day24/dead_ends.hpp>
#include <aoc21/day24/lookahead.hpp>

namespace aoc21::detail::alu {

/// The exact search for any program: digit by digit, best first, leaving out every prefix that is
/// a known dead end or that the lookahead refutes.
template <storage S>
class search {
public:
    /// Valid once `advance` is done.
    answer found;

    /// `favourite` is the digit to try first, 9 or 1. Dead ends stay known from search to search.
    constexpr void start(int favourite) {
        favourite_ = favourite;
        choices_.truncate(0);
        run_ = {};
        stage_ = stage::running;
    }

    constexpr progress advance(const puzzle<S>& program, work_meter& work) {
        const instruction* const code = program.code.begin();
        const size_t size = program.code.size();
        if (!work.resume_loop(traced_, size, 2, [&](size_t done) {
                trace_liveness(code[size - 1 - done], program.digits);
            })) {
            return progress::paused();
        }
        while (work.has_time()) {
            if (stage_ == stage::running) {
                run_to_input(code, size, work);
            } else if (stage_ == stage::looking_ahead) {
                look_ahead(code, size, work);
            } else if (stage_ == stage::choosing && !choices_.empty()) {
                choose_next_digit(code);
                work.spend(10);
            } else {
                return conclude();
            }
        }
        return progress::paused();
    }

private:
    enum class stage : uint8_t { running, looking_ahead, choosing, may_be_valid };

    struct choice {
        machine before; // about to run an `inp`
        int tried;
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

    constexpr void run_to_input(const instruction* code, size_t size, work_meter& work) {
        const size_t start = run_.next;
        bool crashed = false;
        while (!crashed && run_.next < size && code[run_.next].what != operation::inp &&
               run_.next - start < 500) {
            crashed = run_.execute(code[run_.next]) == machine::event::crash;
        }
        run_.charge(work);
        if (crashed) {
            stage_ = stage::choosing;
        } else if (run_.next == size) {
            stage_ = run_.values[z].may_be(0) ? stage::may_be_valid : stage::choosing;
        } else if (code[run_.next].what == operation::inp) {
            const bool dead = dead_ends_.contains(run_, live_at_[choices_.size()]);
            stage_ = dead ? stage::choosing : stage::looking_ahead;
            lookahead_.start(run_, 2 * (static_cast<size_t>(inputs_traced_) - choices_.size()));
        }
    }

    constexpr void look_ahead(const instruction* code, size_t size, work_meter& work) {
        const lookahead::outcome outcome = lookahead_.advance(code, size, work);
        if (outcome == lookahead::outcome::hopeful) {
            choices_.push_back({run_, 0});
        } else if (outcome == lookahead::outcome::hopeless) {
            dead_ends_.add(run_, live_at_[choices_.size()]);
        }
        stage_ = outcome == lookahead::outcome::paused ? stage_ : stage::choosing;
    }

    constexpr void choose_next_digit(const instruction* code) {
        choice& last = choices_.back();
        if (last.tried == 9) {
            dead_ends_.add(last.before, live_at_[choices_.size() - 1]);
            choices_.pop_back();
            return;
        }
        ++last.tried;
        run_ = last.before;
        run_.values[code[run_.next++].target] = range::of(digit_of(last));
        stage_ = stage::running;
    }

    [[nodiscard]] constexpr int digit_of(const choice& made) const {
        return favourite_ == 9 ? 10 - made.tried : made.tried;
    }

    constexpr progress conclude() {
        if (stage_ != stage::may_be_valid) {
            found = none;
            return progress::done();
        }
        if (!run_.values[z].is_exact() || run_.may_have_crashed) {
            return progress::stuck("the answer hangs on a value past the limit of 128 bits");
        }
        uint128 number = 0;
        for (const choice& made : choices_) {
            number = number * 10 + static_cast<uint128>(digit_of(made));
        }
        found = number;
        return progress::done();
    }

    size_t traced_ = 0;
    int inputs_traced_ = 0;
    unsigned live_ = 1U << z;
    unsigned live_at_[most_digits]{};

    int favourite_ = 9;
    stage stage_ = stage::running;
    machine run_{};
    fixed_list<choice, most_digits> choices_;
    lookahead lookahead_;
    dead_ends<S> dead_ends_;
};

} // namespace aoc21::detail::alu
