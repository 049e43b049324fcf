#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day24/nothing_beyond.hpp>

#include <string_view>

namespace aoc21::detail::alu {

/// A literal ALU.
template <storage S>
class numbers_run {
public:
    static constexpr std::string_view name = "numbers-run";
    static constexpr std::string_view claim = "the program accepts both model numbers";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const puzzle<S>& program, const solution& claimed,
                               work_meter& work) {
        const auto [largest, smallest] = claimed.answers;
        if (largest == none && smallest == none) {
            return progress::vacuous("there are no numbers to run");
        }
        for (; part_ < 2; ++part_, run_ = {}) {
            const model_number number{claimed.answers[part_], program.digits};
            if (!number.well_formed || largest.number() < smallest.number()) {
                return progress::verdict(false);
            }
            if (!work.resume_loop(run_.next, program.code.size(), 2,
                                  [&](size_t at) { execute(program.code[at], number); })) {
                return progress::paused();
            }
            if (run_.overflowed) {
                return progress::stuck("a value passes 128 bits");
            }
            if (run_.crashed || run_.values[z] != 0) {
                return progress::verdict(false);
            }
        }
        return progress::done();
    }

private:
    struct run {
        int128 values[registers];
        size_t next;
        int digits_read;
        bool crashed;
        bool overflowed;
    };

    constexpr void execute(const instruction& line, const model_number& number) {
        if (run_.crashed || run_.overflowed) {
            return;
        }
        int128& a = run_.values[line.target];
        const int128 b = line.source == immediate ? line.number : run_.values[line.source];
        switch (line.what) {
        case operation::inp:
            a = number.digits[run_.digits_read++];
            break;
        case operation::add:
            run_.overflowed = __builtin_add_overflow(a, b, &a);
            break;
        case operation::mul:
            run_.overflowed = __builtin_mul_overflow(a, b, &a);
            break;
        case operation::div:
            run_.crashed = b == 0;
            run_.overflowed = a == int128_min && b == -1;
            a = run_.crashed || run_.overflowed ? 0 : a / b;
            break;
        case operation::mod:
            run_.crashed = a < 0 || b <= 0;
            a = run_.crashed ? 0 : a % b;
            break;
        case operation::eql:
            a = a == b ? 1 : 0;
            break;
        }
    }

    int part_ = 0;
    run run_{};
};

} // namespace aoc21::detail::alu
