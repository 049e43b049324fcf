#pragma once

#include <aoc21/day24/solver/machine.hpp>

namespace aoc21::detail::alu {

/// Tries to show that no choice of the remaining digits ends with z = 0. Ranges blur at each `eql`
/// that could go both ways, so when a run proves nothing, both outcomes of its first such `eql`
/// are tried apart. In a MONAD, one of the two is then refuted at once.
template <storage S>
class lookahead {
public:
    /// The outcome of the latest `judge`.
    bool is_hopeless = false;

    /// At most `forks` comparisons are taken apart.
    constexpr progress judge(const puzzle<S>& program, const machine& from, size_t forks,
                             work_meter& work) {
        const auto begin = [&] {
            pending_.truncate(0);
            pending_.push_back(from);
            forks_left_ = forks;
            has_fork_ = false;
            is_hopeless = true;
        };
        const auto is_open = [&] { return is_hopeless && !pending_.empty(); };
        const auto run = [&] { follow(program, work); };
        return work.in_order(mark_, begin, [&] { return work.as_long_as(mark_, is_open, run); });
    }

private:
    constexpr void follow(const puzzle<S>& program, work_meter& work) {
        machine& now = pending_.back();
        const event last =
            now.run(program, has_fork_ ? event::crash : event::open_comparison, work);
        if (last == event::open_comparison && !has_fork_) {
            fork_ = now;
            has_fork_ = true;
        }
        if (last != event::crash && now.next < program.code.size()) {
            return;
        }
        const bool may_be_valid = last != event::crash && now.values[z].may_be(0);
        pending_.truncate(pending_.size() - 1);
        is_hopeless = !may_be_valid || (has_fork_ && forks_left_-- != 0);
        for (int result = 0; may_be_valid && is_hopeless && result <= 1; ++result) {
            fork_.values[program.code[fork_.next - 1].target] = range::of(result);
            pending_.push_back(fork_);
        }
        has_fork_ = false;
    }

    bookmark mark_;
    machine fork_{}; // the run just after its first open comparison
    bool has_fork_ = false;
    list<S, machine, 2 * most_digits + 2, 2 * most_digits + 2> pending_;
    size_t forks_left_ = 0;
};

} // namespace aoc21::detail::alu
