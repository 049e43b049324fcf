#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu {

struct model_number {
    int digits[most_digits]{};
    bool well_formed = true; // as many digits as the program reads, none of them 0

    constexpr model_number(answer claimed, int length) {
        uint128 rest = claimed.number();
        for (int at = length - 1; at >= 0; --at, rest /= 10) {
            digits[at] = static_cast<int>(rest % 10);
            well_formed = well_formed && digits[at] != 0;
        }
        well_formed = well_formed && rest == 0;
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
class numbers_run {
public:
    static constexpr std::string_view name = "numbers-run";
    static constexpr std::string_view claim = "the program accepts both model numbers";
    static constexpr proof level = proof::standard;
    static constexpr parts proves = parts::both;

    constexpr progress advance(const puzzle<S>& program, const solution& claimed,
                               work_meter& work) {
        if (claimed.answers[0] == none && claimed.answers[1] == none) {
            return progress::vacuous("there are no numbers to run");
        }
        return work.for_each(mark_, 2, per_number, [&](size_t part) {
            const model_number number{claimed.answers[part], program.digits};
            const auto run = [&](size_t at) { return execute(program.code.at(at), number); };
            return work.in_order(
                mark_,
                [&] {
                    values_[w] = values_[x] = values_[y] = values_[z] = digits_read_ = 0;
                    return progress::verdict(number.well_formed && claimed.answers[0].number() >=
                                                                       claimed.answers[1].number());
                },
                [&] { return work.for_each(mark_, program.code.size(), per_line, run); },
                [&] { return progress::verdict(values_[z] == 0); });
        });
    }

private:
    static constexpr uint64_t per_number = 50;
    static constexpr uint64_t per_line = price<S>(5, 3);

    constexpr progress execute(const instruction& line, const model_number& number) {
        constexpr progress overflow = progress::stuck("a value passes 128 bits");
        int128& a = values_[line.target];
        const int128 b = line.source == immediate ? line.number : values_[line.source];
        if ((line.what == operation::div && b == 0) ||
            (line.what == operation::mod && (a < 0 || b <= 0))) {
            return progress::verdict(false);
        }
        switch (line.what) {
        case operation::inp:
            a = number.digits[digits_read_++];
            break;
        case operation::add:
            return sum_overflows(a, b, a) ? overflow : progress::done();
        case operation::mul:
            return multiply(a, b) ? progress::done() : overflow;
        case operation::div:
            if (a == int128_min && b == -1) {
                return overflow;
            }
            a /= b;
            break;
        case operation::mod:
            a %= b;
            break;
        case operation::eql:
            a = a == b ? 1 : 0;
            break;
        }
        return progress::done();
    }

    bookmark mark_;
    int128 values_[registers]{};
    int digits_read_ = 0;
};

} // namespace aoc21::detail::alu
