#pragma once

#include <aoc21/core/integers.hpp>

namespace aoc21 {

/// What a job reports when its `advance` returns.
struct progress {
    enum class state : std::uint8_t { paused, done, stuck, refuted, vacuous };

    state now = state::paused;
    const char* reason = "";

    /// The meter ran out: call again.
    static constexpr progress paused() { return {}; }
    static constexpr progress done() { return {state::done}; }
    /// More work would not help.
    static constexpr progress stuck(const char* why) { return {state::stuck, why}; }
    /// How a check ends.
    static constexpr progress verdict(bool holds) { return {holds ? state::done : state::refuted}; }
    /// How a check ends that has nothing to check.
    static constexpr progress vacuous(const char* why) { return {state::vacuous, why}; }

    [[nodiscard]] constexpr bool is_paused() const { return now == state::paused; }
    [[nodiscard]] constexpr bool is_done() const { return now == state::done; }
};

/// Counts a job's work and tells it when to pause. One unit is about one turn of a short loop: at
/// most ten statements. A job spends at most 30,000 units between two looks at `has_time()`.
class work_meter {
public:
    constexpr work_meter(std::uint64_t slice, std::uint64_t allowance)
        : slice_{slice < allowance ? slice : allowance}, allowance_{allowance} {}

    static constexpr work_meter unlimited() { return {~std::uint64_t{0}, ~std::uint64_t{0}}; }

    [[nodiscard]] constexpr bool has_time() const { return spent_ + strain_ <= slice_; }
    [[nodiscard]] constexpr std::uint64_t spent() const { return spent_; }

    constexpr void spend(std::uint64_t units) { spent_ += units; }

    /// Brings the pause nearer without counting as work: for what is slow in a compiler only.
    constexpr void strain(std::uint64_t units) { strain_ += units; }

    /// Lets a job that knows its cost give up at once. If it is told no, it must pause.
    constexpr bool affords(std::uint64_t units) {
        if (spent_ + units <= allowance_) {
            return true;
        }
        spent_ += units;
        return false;
    }

    /// Calls `body(cursor)` up to `end`, as far as time allows. True when the end is reached.
    template <class Body>
    constexpr bool resume_loop(std::size_t& cursor, std::size_t end, std::uint64_t units_each,
                               Body body) {
        for (; cursor < end && spent_ + strain_ <= slice_; ++cursor) {
            spent_ += units_each;
            body(cursor);
        }
        return cursor >= end;
    }

private:
    std::uint64_t slice_;
    std::uint64_t allowance_;
    std::uint64_t spent_ = 0;
    std::uint64_t strain_ = 0;
};

} // namespace aoc21
