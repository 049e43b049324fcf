#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day24/machine.hpp>

namespace aoc21::detail::alu {

/// Tries to show that no choice of the remaining digits ends with z = 0. Ranges blur at each `eql`
/// that could go both ways, so when a run proves nothing, both outcomes of its first such `eql`
/// are tried apart. In a MONAD, one of the two is then refuted at once.
class lookahead {
public:
    enum class outcome : uint8_t { paused, hopeless, hopeful };

    /// At most `forks` comparisons are taken apart.
    constexpr void start(const machine& from, size_t forks) {
        pending_.truncate(0);
        forks_left_ = forks;
        run_ = from;
        has_fork_ = false;
    }

    constexpr outcome advance(const instruction* code, size_t size, work_meter& work) {
        while (work.has_time()) {
            const bool crashed = !run_batch(code, size, work);
            if (!crashed && run_.next < size) {
                continue;
            }
            if (!crashed && run_.values[z].may_be(0)) {
                if (!has_fork_ || forks_left_ == 0) {
                    return outcome::hopeful;
                }
                --forks_left_;
                for (const int result : {0, 1}) {
                    fork_.values[code[fork_.next - 1].target] = range::of(result);
                    pending_.push_back(fork_);
                }
            } else if (pending_.empty()) {
                return outcome::hopeless;
            }
            run_ = pending_.pop_back();
            has_fork_ = false;
        }
        return outcome::paused;
    }

    static constexpr size_t most_forks = size_t{2} * most_digits;

private:
    /// False if the run is sure to crash.
    constexpr bool run_batch(const instruction* code, size_t size, work_meter& work) {
        const size_t stop = size - run_.next < 500 ? size : run_.next + 500;
        machine::event event = machine::event::plain;
        while (run_.next < stop && event != machine::event::crash) {
            event = run_.execute(code[run_.next]);
            if (event == machine::event::open_comparison && !has_fork_) {
                run_.charge(work);
                has_fork_ = true;
                fork_ = run_;
            }
        }
        run_.charge(work);
        return event != machine::event::crash;
    }

    machine run_{};
    machine fork_{}; // the run just after its first open comparison
    bool has_fork_ = false;
    fixed_list<machine, most_forks + 2> pending_;
    size_t forks_left_ = 0;
};

} // namespace aoc21::detail::alu
