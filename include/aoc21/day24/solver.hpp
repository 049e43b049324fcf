// Day 24, Arithmetic Logic Unit.
//
// The usual program, a MONAD, is one block of 18 lines for each digit. The blocks differ in three
// numbers, and each does just this (solver/monad.hpp decodes it line by line):
//
//     top = z % 26
//     z = z / divisor                          // 1 or 26
//     if (top + offset != digit)
//         z = z * 26 + (digit + addend)
//
// `digit + addend` is always from 1 to 25. So z is a stack, with an entry in each place of base 26,
// and is 0 only when that is empty. A block with the divisor 1 has an offset that no digit can
// match, and always *pushes*. One with 26 *pops*, and pushes again unless its digit matches. There
// are as many of each, so z ends as 0 only if every pop matches:
//
//     digit   divisor  offset  addend      the stack after it
//       a        1       12       4        a+4
//       b        1       11       9        a+4  b+9
//       c       26       -6       3        a+4              if c = b + 9 - 6
//       d       26       -7       1                         if d = a + 4 - 7
//
// That ties the digits in pairs, like brackets: here c = b + 3 and d = a - 3. No pair depends on
// another, so each is made as large or as small as it can be. The largest number is 9696, and the
// smallest 4141.
//
// A program that is not shown to be of this form gets a search: see solver/search.hpp.
// For `step`, `work` and `price`, see core/work.hpp.
#pragma once

#include <aoc21/day24/solver/monad.hpp>
#include <aoc21/day24/solver/search.hpp>

namespace aoc21::detail::alu {

/// digit[later] = digit[earlier] + difference
struct equation {
    size_t earlier;
    size_t later;
    int128 difference;
};

using equation_list = fixed_list<equation, most_digits / 2>;

/// Pairs each pop of a MONAD with the push whose entry it takes.
template <storage S>
constexpr equation_list equations_of(const puzzle<S>& monad) {
    equation_list equations;
    fixed_list<size_t, most_digits> unpopped;
    for (size_t digit = 0; digit < static_cast<size_t>(monad.digits); ++digit) {
        if (const block here = block_of(monad, digit); here.pushes()) {
            unpopped.push_back(digit);
        } else {
            const size_t earlier = unpopped.pop_back();
            equations.push_back({earlier, digit, block_of(monad, earlier).addend + here.offset});
        }
    }
    return equations;
}

/// The valid number whose digits lie as near to `favourite` (9 or 1) as they can. In each pair one
/// of the two is that favourite: the earlier, unless the later would then be no digit.
constexpr answer extreme_of(const equation_list& equations, int favourite) {
    int digits[most_digits]{};
    for (const auto& [earlier, later, difference] : equations) {
        if (difference < -8 || difference > 8) {
            return none;
        }
        const int rise = static_cast<int>(difference);
        const bool fits = favourite + rise >= 1 && favourite + rise <= 9;
        digits[earlier] = fits ? favourite : favourite - rise;
        digits[later] = digits[earlier] + rise;
    }
    int128 number = 0;
    for (size_t at = 0; at < 2 * equations.size(); ++at) {
        number = number * 10 + digits[at];
    }
    return number;
}

template <storage S>
class solver {
public:
    alu::solution solution;

    constexpr progress step(const puzzle<S>& program, work_meter& work) {
        if (is_searching_) {
            return search_.step(program, solution, work);
        }
        work.spend(per_monad);
        if (is_a_monad(program)) {
            const equation_list equations = equations_of(program);
            solution.answers[0] = extreme_of(equations, 9);
            solution.answers[1] = extreme_of(equations, 1);
            return progress::done();
        }
        search_.begin(program, work);
        is_searching_ = true;
        return progress::more();
    }

private:
    static constexpr uint64_t per_monad = price<S>(2'000, 300);

    bool is_searching_ = false;
    search<S> search_;
};

} // namespace aoc21::detail::alu
