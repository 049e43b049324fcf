// The exact search, for any program. It tries prefixes of the model number depth first, the best
// digit first, so the first valid number that it meets is the answer. Two things cut it short:
//
//     run the program on the prefix, up to its next `inp`
//        |-- it crashes, or is in a known dead end (dead_ends.hpp)     -> the next prefix
//        |-- no digits can end with z = 0 from here (lookahead.hpp)    -> the next prefix
//        '-- otherwise                                                 -> one more digit
//
// It finds the largest number and then the smallest, and the dead ends serve both.
#pragma once

#include <aoc21/day24/solver/dead_ends.hpp>
#include <aoc21/day24/solver/lookahead.hpp>

namespace aoc21::detail::alu {

template <storage S>
class search {
public:
    constexpr void begin(const puzzle<S>& program, work_meter& work) {
        dead_ends_.trace_liveness(program, work);
    }

    constexpr progress step(const puzzle<S>& program, solution& found, work_meter& work) {
        if (lookahead_.is_busy()) {
            return look_ahead(program, found, work);
        }
        if (run_.run(program, until::next_input, work) == event::crash) {
            return try_the_next_prefix(program, found, work);
        }
        if (run_.next == program.code.size()) {
            return run_.values[z].may_be(0) ? take_the_number(found)
                                            : try_the_next_prefix(program, found, work);
        }
        if (program.code[run_.next].what != inp) {
            return progress::more(); // a long stretch of lines takes several steps
        }
        if (const uint128 spared = dead_ends_.prefixes_behind(run_, digits_left(program))) {
            found.prefixes += spared;
            return try_the_next_prefix(program, found, work);
        }
        lookahead_.begin(run_, digits_left(program));
        return progress::more();
    }

private:
    static constexpr uint64_t per_choice = price<S>(40, 60);

    /// A digit of the prefix.
    struct choice {
        machine before;          // about to run its `inp`
        int tried;               // how many of the nine digits, the present one among them
        uint128 prefixes_before; // the solution's count at that time
    };

    /// The largest number comes first, and for that the largest digit.
    static constexpr int digit_of(const choice& made, const solution& found) {
        return found.answers[0].is_absent() ? 10 - made.tried : made.tried;
    }

    [[nodiscard]] constexpr size_t digits_left(const puzzle<S>& program) const {
        return static_cast<size_t>(program.digits) - choices_.size();
    }

    /// The prefix gets one more digit, unless none can lead anywhere.
    constexpr progress look_ahead(const puzzle<S>& program, solution& found, work_meter& work) {
        using finding = typename lookahead<S>::finding;
        const finding outlook = lookahead_.step(program, work);
        if (outlook == finding::none_yet) {
            return progress::more();
        }
        if (outlook == finding::hopeful) {
            choices_.push_back({run_, 0, found.prefixes});
        } else {
            dead_ends_.add(run_, digits_left(program), 1);
        }
        return try_the_next_prefix(program, found, work);
    }

    /// Counts on like an odometer. A place that has had all its digits is a dead end.
    constexpr progress try_the_next_prefix(const puzzle<S>& program, solution& found,
                                           work_meter& work) {
        work.spend(per_choice);
        while (!choices_.empty() && choices_.back().tried == 9) {
            const choice spent = choices_.pop_back();
            dead_ends_.add(spent.before, digits_left(program),
                           found.prefixes - spent.prefixes_before);
        }
        if (choices_.empty()) {
            found.answers[0] = found.answers[1] = none;
            return progress::done();
        }
        choice& last = choices_.back();
        ++last.tried;
        ++found.prefixes;
        run_ = last.before;
        run_.values[program.code[run_.next++].target] = range::of(digit_of(last, found));
        return progress::more();
    }

    constexpr progress take_the_number(solution& found) {
        if (!run_.values[z].is_exact() || run_.may_have_crashed) {
            return progress::stuck("the answer hangs on a value past the limit of 128 bits");
        }
        uint128 number = 0;
        for (const choice& made : choices_) {
            number = number * 10 + static_cast<uint128>(digit_of(made, found));
        }
        if (!found.answers[0].is_absent()) {
            found.answers[1] = number;
            return progress::done();
        }
        found.answers[0] = number;
        choices_.truncate(0);
        run_ = {};
        return progress::more();
    }

    machine run_{}; // on the prefix
    list<S, choice, most_digits, most_digits> choices_;
    lookahead<S> lookahead_;
    dead_ends<S> dead_ends_;
};

} // namespace aoc21::detail::alu
