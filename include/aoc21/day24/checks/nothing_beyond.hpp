#pragma once

#include <aoc21/day24/checks/every_family_run.hpp>

namespace aoc21::detail::alu {

/// A program that meets the conditions of the lemma of the stack accepts just the numbers in which
/// each pair of digits fits. For any other program, every family is run.
template <storage S>
class nothing_beyond : public proving<parts::both> {
public:
    static constexpr std::string_view name = "nothing-beyond";
    static constexpr std::string_view claim = "no larger or smaller model number is valid";

    constexpr progress advance(const puzzle<S>& program, const solution& claimed,
                               work_meter& work) {
        const auto try_lemma = [&] {
            work.spend(per_monad);
            is_stack_ = keeps_a_stack(program);
            return progress::verdict(!is_stack_ || are_extremes(program, claimed));
        };
        return work.in_order(mark_, try_lemma, [&] {
            return is_stack_ ? progress::done() : families_.advance(program, claimed, work);
        });
    }

private:
    static constexpr uint64_t per_monad = price<S>(3'000, 1'200);

    /// Operation, target and operand. B is the base and b one less; D, P and Q are any numbers.
    static constexpr std::string_view block =
        "iw0 *x0 +xz %xB /zD +xP =xw =x0 *y0 +yb *yx +y1 *zy *y0 +yw +yQ *yx +zy ";

    constexpr bool keeps_a_stack(const puzzle<S>& program) {
        const size_t size = program.code.size();
        const int128 base =
            size == 18 * static_cast<size_t>(program.digits) ? program.code[3].number : 0;
        size_t stack[most_digits]{};
        size_t depth = 0;
        for (size_t at = 0; at < size && base >= 10; ++at) {
            const auto [what, target, source, number] = program.code.at(at);
            const char* const wanted = &block[at % 18 * 4];
            const char operand = wanted[2];
            const bool pops = program.code[at / 18 * 18 + 4].number != 1;
            if (wanted[0] != "i+*/%="[static_cast<int>(what)] || wanted[1] != 'w' + target ||
                (operand >= 'w' ? operand != 'w' + source : source != immediate) ||
                (operand <= '1' && number != operand - '0') || (operand == 'B' && number != base) ||
                (operand == 'b' && number != base - 1) ||
                (operand == 'D' && pops && (number != base || depth == 0)) ||
                (operand == 'P' && !pops && number <= 9 && number > 1 - base) ||
                (operand == 'Q' && (number < 0 || number >= base - 9))) {
                return false;
            }
            if (operand == 'D' && pops) {
                pushed_by_[at / 18] = stack[--depth] + 1;
            } else if (operand == 'D') {
                stack[depth++] = at / 18;
            }
        }
        return base >= 10 && depth == 0;
    }

    /// Tries all 81 choices for each pair. The earlier digit weighs more, so it decides the order.
    [[nodiscard]] constexpr bool are_extremes(const puzzle<S>& program,
                                              const solution& claimed) const {
        const auto largest = model_number::of(claimed.answers[0], program.digits);
        const auto smallest = model_number::of(claimed.answers[1], program.digits);
        bool holds = largest.well_formed && smallest.well_formed;
        for (size_t pop = 0; pop < most_digits; ++pop) {
            const size_t push = pushed_by_[pop] - 1;
            bool any_fits = pushed_by_[pop] == 0;
            for (int choice = 0; pushed_by_[pop] != 0 && choice < 81; ++choice) {
                const int first = choice / 9 + 1;
                const int128 pushed = first + program.code[18 * push + 15].number;
                if (choice % 9 + 1 - pushed == program.code[18 * pop + 5].number) {
                    any_fits = true;
                    holds &= first <= largest.digits[push] && first >= smallest.digits[push];
                }
            }
            if (!any_fits) {
                return claimed.answers[0] == none && claimed.answers[1] == none;
            }
        }
        return holds;
    }

    bookmark mark_;
    bool is_stack_ = false;
    size_t pushed_by_[most_digits]{}; // for a block that pops: its partner, counted from 1
    every_family_run<S> families_;
};

} // namespace aoc21::detail::alu
