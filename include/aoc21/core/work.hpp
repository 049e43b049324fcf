#pragma once

#include <aoc21/core/list.hpp>

#include <type_traits>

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

/// The units of work that something costs in a compiler and on a processor. The two are good at
/// different things, and a unit is to take about the same time in every job.
template <storage S>
consteval std::uint64_t price(std::uint64_t compiling, std::uint64_t running) {
    return S == storage::fixed ? compiling : running;
}

/// Where a job paused: the turn of each of its open loops, the outermost first.
class bookmark {
    friend class work_meter;

    std::size_t turns_[6]{};
    std::size_t depth_ = 0;
};

/// Counts a job's work and tells it when to pause. One unit is about one turn of a short loop: at
/// most ten statements.
///
/// `in_order`, `for_each` and `as_long_as` are a block, a `for` and a `while` that can pause. They
/// nest, and share the job's one `bookmark`. A body returns nothing, or a `progress`: `done` goes
/// on, `paused` has the same body called again next time, and anything else ends the loop.
class work_meter {
public:
    /// The most that a job may spend between two looks at `has_time()`.
    static constexpr std::uint64_t longest_stride = 30'000;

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

    /// `affords`, as a step for `in_order`.
    constexpr progress afford(std::uint64_t units) {
        return affords(units) ? progress::done() : progress::paused();
    }

    template <class... Steps>
    constexpr progress in_order(bookmark& mark, const Steps&... steps) {
        return for_each(mark, sizeof...(Steps), 0, [&](std::size_t turn) {
            progress status;
            static_cast<void>(((turn-- == 0 && (status = outcome_of(steps), true)) || ...));
            return status;
        });
    }

    /// Calls `body(0)` to `body(count - 1)`, and spends `units_each` on each.
    template <class Body>
    constexpr progress for_each(bookmark& mark, std::size_t count, std::uint64_t units_each,
                                const Body& body) {
        std::size_t turn = mark.turns_[mark.depth_++];
        progress status; // NOLINT(misc-const-correctness): only some bodies set it
        for (; turn < count && spent_ + strain_ <= slice_; ++turn, spent_ += units_each) {
            if constexpr (std::is_void_v<decltype(body(turn))>) {
                body(turn);
            } else if (const progress ending = body(turn); ending.now != progress::state::done) {
                status = ending;
                break;
            }
        }
        mark.turns_[--mark.depth_] = turn < count && status.is_paused() ? turn : 0;
        return turn < count ? status : progress::done();
    }

    /// The condition is asked before a turn, and not again when a paused turn goes on.
    template <class Condition, class Body>
    constexpr progress as_long_as(bookmark& mark, const Condition& condition, const Body& body) {
        bool is_open = mark.turns_[mark.depth_++] != 0;
        progress status; // NOLINT(misc-const-correctness): only some bodies set it
        for (; (is_open = is_open || condition()) && spent_ + strain_ <= slice_; is_open = false) {
            if constexpr (std::is_void_v<decltype(body())>) {
                body();
            } else if (const progress ending = body(); ending.now != progress::state::done) {
                status = ending;
                break;
            }
        }
        mark.turns_[--mark.depth_] = is_open && status.is_paused() ? 1 : 0;
        return is_open ? status : progress::done();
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
    template <class Step>
    static constexpr progress outcome_of(const Step& step) {
        if constexpr (std::is_void_v<decltype(step())>) {
            step();
            return progress::done();
        } else {
            return step();
        }
    }

    std::uint64_t slice_;
    std::uint64_t allowance_;
    std::uint64_t spent_ = 0;
    std::uint64_t strain_ = 0;
};

} // namespace aoc21
