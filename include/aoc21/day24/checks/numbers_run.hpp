#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu {

struct model_number {
    int digits[most_digits];
    bool well_formed; // as many digits as the program reads, none of them 0

    static constexpr model_number of(answer claimed, int length) {
        model_number number{{}, true};
        uint128 rest = claimed.number();
        for (int at = length - 1; at >= 0; --at, rest /= 10) {
            number.digits[at] = static_cast<int>(rest % 10);
            number.well_formed &= number.digits[at] != 0 && (at != 0 || rest < 10);
        }
        return number;
    }
};

/// False, with `a` left as it was, if the product passes 128 bits.
constexpr bool multiply(int128& a, int128 b) {
    const auto size = [](int128 n) {
        return n < 0 ? ~static_cast<uint128>(n) + 1 : static_cast<uint128>(n);
    };
    uint128 product = 0;
    if (product_overflows(size(a), size(b), product) ||
        product > size((a < 0) == (b < 0) ? int128_max : int128_min)) {
        return false;
    }
    a *= b;
    return true;
}

/// A literal ALU.
template <storage S>
class numbers_run : public proving<parts::both> {
public:
    static constexpr std::string_view name = "numbers-run";
    static constexpr std::string_view claim = "the program accepts both model numbers";

    constexpr progress advance(const puzzle<S>& program, const solution& claimed,
                               work_meter& work) {
        if (claimed.answers[0] == none && claimed.answers[1] == none) {
            return progress::vacuous("there are no numbers to run");
        }
        const bool are_in_order = claimed.answers[0].number() >= claimed.answers[1].number();
        return work.for_each(mark_, 2, per_number, [&](size_t part) {
            const auto number = model_number::of(claimed.answers[part], program.digits);
            const auto run = [&](size_t at) { return execute(program.code.at(at), number); };
            const auto reset = [&] {
                values_[w] = values_[x] = values_[y] = values_[z] = digits_read_ = 0;
            };
            return work.in_order(
                mark_, reset, [&] { return progress::verdict(number.well_formed && are_in_order); },
                [&] { return work.for_each(mark_, program.code.size(), per_line, run); },
                [&] { return progress::verdict(values_[z] == 0); });
        });
    }

private:
    static constexpr uint64_t per_number = 50;
    static constexpr uint64_t per_line = price<S>(5, 3);

    constexpr progress execute(const instruction& line, const model_number& number) {
        int128& a = values_[line.target];
        const int128 b = line.source == immediate ? line.number : values_[line.source];
        if ((line.what == div && b == 0) || (line.what == mod && (a < 0 || b <= 0))) {
            return progress::verdict(false);
        }
        if ((line.what == add && sum_overflows(a, b, a)) || (line.what == mul && !multiply(a, b)) ||
            (line.what == div && a == int128_min && b == -1)) {
            return progress::stuck("a value passes 128 bits");
        }
        a = line.what == inp   ? number.digits[digits_read_++]
            : line.what == div ? a / b
            : line.what == mod ? a % b
            : line.what == eql ? int128{a == b}
                               : a;
        return progress::done();
    }

    bookmark mark_;
    int128 values_[registers]{};
    int digits_read_ = 0;
};

} // namespace aoc21::detail::alu
