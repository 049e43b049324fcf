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

    /// A step runs one number.
    constexpr verdict step(const puzzle<S>& program, const solution& claimed, work_meter& work) {
        if (says_that_none_is_valid(claimed)) {
            return verdict::vacuous("there are no numbers to run");
        }
        if (part_ == 2) {
            return verdict::of(true);
        }
        work.spend(per_number + program.code.size() * per_line);
        const outcome ending = run(program, digits_of(claimed.answers[part_++], program.digits));
        if (ending == outcome::too_large) {
            return verdict::stuck("a value passes 128 bits");
        }
        return ending == outcome::fine ? verdict::open() : verdict::of(false);
    }

private:
    static constexpr uint64_t per_number = 50;
    static constexpr uint64_t per_line = price<S>(5, 3);

    enum class outcome : uint8_t { fine, invalid, too_large };

    struct state {
        int128 values[registers]{}; // all 0 at first
        int digits_read = 0;
    };

    /// A number is valid if the program does not crash, and ends with z = 0.
    static constexpr outcome run(const puzzle<S>& program, const model_number& number) {
        if (!number.is_well_formed) {
            return outcome::invalid;
        }
        state alu;
        for (const instruction line : program.code) {
            if (const outcome ending = execute(line, number, alu); ending != outcome::fine) {
                return ending;
            }
        }
        return alu.values[z] == 0 ? outcome::fine : outcome::invalid;
    }

    static constexpr outcome execute(const instruction& line, const model_number& number,
                                     state& alu) {
        int128& a = alu.values[line.target];
        const int128 b = line.source == immediate ? line.number : alu.values[line.source];
        switch (line.what) {
        case inp:
            a = number.digits[alu.digits_read++];
            break;
        case add:
            if (!sum_fits(a, b)) {
                return outcome::too_large;
            }
            a += b;
            break;
        case mul:
            if (!product_fits(a, b)) {
                return outcome::too_large;
            }
            a *= b;
            break;
        case div:
            if (b == 0) {
                return outcome::invalid; // it crashes
            }
            if (!quotient_fits(a, b)) {
                return outcome::too_large;
            }
            a /= b; // C++ rounds toward zero too
            break;
        case mod:
            if (a < 0 || b <= 0) {
                return outcome::invalid; // it crashes
            }
            a %= b;
            break;
        case eql:
            a = a == b ? 1 : 0;
            break;
        }
        return outcome::fine;
    }

    int part_ = 0; // the next to be run
};

} // namespace aoc21::detail::alu::checks
