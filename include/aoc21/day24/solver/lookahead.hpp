#pragma once

#include <aoc21/day24/solver/machine.hpp>

namespace aoc21::detail::alu {

/// Tries to show that no choice of the remaining digits ends with z = 0. Ranges blur at each `eql`
/// that could go both ways, so when a run proves nothing, both outcomes of its first such `eql`
/// are tried apart. In a program that is nearly a MONAD, one of the two is then refuted at once.
template <storage S>
class lookahead {
public:
    enum class finding : uint8_t { none_yet, hopeless, hopeful };

    [[nodiscard]] constexpr bool is_busy() const { return !runs_.empty(); }

    constexpr void begin(const machine& from, size_t digits_left) {
        runs_.push_back(from);
        forks_left_ = forks_per_digit * digits_left;
    }

    /// Takes the newest run a batch of lines further.
    constexpr finding step(const puzzle<S>& program, work_meter& work) {
        machine& now = runs_.back();
        const event last = now.run(program, has_fork_ ? until::end : until::open_comparison, work);
        if (last == event::open_comparison && !has_fork_) {
            fork_ = now;
            has_fork_ = true;
        }
        if (last != event::crash && now.next < program.code.size()) {
            return finding::none_yet;
        }
        const bool may_be_valid = last != event::crash && now.values[z].may_be(0);
        const bool can_fork = has_fork_ && forks_left_ != 0;
        has_fork_ = false;
        runs_.truncate(runs_.size() - 1);
        if (!may_be_valid) {
            return runs_.empty() ? finding::hopeless : finding::none_yet;
        }
        if (!can_fork) {
            runs_.truncate(0);
            return finding::hopeful;
        }
        take_both_ways(program.code[fork_.next - 1]);
        return finding::none_yet;
    }

private:
    /// How many comparisons may be taken apart. Each adds one run.
    static constexpr size_t forks_per_digit = 2;
    static constexpr size_t most_runs = forks_per_digit * most_digits + 1;

    constexpr void take_both_ways(const instruction& comparison) {
        --forks_left_;
        for (int result = 0; result <= 1; ++result) {
            fork_.values[comparison.target] = range::of(result);
            runs_.push_back(fork_);
        }
    }

    list<S, machine, most_runs, most_runs> runs_;
    machine fork_{}; // the newest run just after its first open comparison
    bool has_fork_ = false;
    size_t forks_left_ = 0;
};

} // namespace aoc21::detail::alu
