// Shows that both claimed numbers are valid, by running the program on each as the puzzle says.
// nothing_beyond.hpp shows that no valid number is larger than the first or smaller than the
// second, or for "none" that there is no valid number at all. Together they leave one answer to
// each part.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day24/checks/model_number.hpp>
#include <aoc21/day24/checks/overflow.hpp>

namespace aoc21::detail::alu::checks {

template <storage S>
class numbers_run : public proving<parts::both> {
public:
    static constexpr std::string_view name = "numbers-run";
    static constexpr std::string_view claim = "the program accepts both model numbers";

    constexpr progress advance(const puzzle<S>& program, const solution& claimed,
                               work_meter& work) {
        if (says_that_none_is_valid(claimed)) {
            return progress::vacuous("there are no numbers to run");
        }
        return work.for_each(mark_, 2, per_number, [&](size_t part) {
            return run(program, digits_of(claimed.answers[part], program.digits), work);
        });
    }

private:
    static constexpr uint64_t per_number = 50;
    static constexpr uint64_t per_line = price<S>(5, 3);

    static constexpr progress crash = progress::verdict(false);
    static constexpr progress too_large = progress::stuck("a value passes 128 bits");

    /// A number is valid if the program does not crash, and ends with z = 0.
    constexpr progress run(const puzzle<S>& program, const model_number& number, work_meter& work) {
        const auto next_line = [&](size_t at) { return execute(program.code.at(at), number); };
        return work.in_order(
            mark_, [&] { return progress::verdict(number.is_well_formed); }, [&] { alu_ = {}; },
            [&] { return work.for_each(mark_, program.code.size(), per_line, next_line); },
            [&] { return progress::verdict(alu_.values[z] == 0); });
    }

    constexpr progress execute(const instruction& line, const model_number& number) {
        int128& a = alu_.values[line.target];
        const int128 b = line.source == immediate ? line.number : alu_.values[line.source];
        switch (line.what) {
        case inp:
            a = number.digits[alu_.digits_read++];
            break;
        case add:
            if (!sum_fits(a, b)) {
                return too_large;
            }
            a += b;
            break;
        case mul:
            if (!product_fits(a, b)) {
                return too_large;
            }
            a *= b;
            break;
        case div:
            if (b == 0) {
                return crash;
            }
            if (!quotient_fits(a, b)) {
                return too_large;
            }
            a /= b; // C++ rounds toward zero too
            break;
        case mod:
            if (a < 0 || b <= 0) {
                return crash;
            }
            a %= b;
            break;
        case eql:
            a = a == b ? 1 : 0;
            break;
        }
        return progress::done();
    }

    struct state {
        int128 values[registers]{}; // all 0 at first
        int digits_read = 0;
    };

    bookmark mark_;
    state alu_;
};

} // namespace aoc21::detail::alu::checks
