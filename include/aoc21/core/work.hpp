#pragma once

#include <aoc21/core/list.hpp>

#include <type_traits>

namespace aoc21 {

/// What a job reports when its `advance` returns. A step that drops one would go on as if done.
struct [[nodiscard]] progress {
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

    static constexpr std::size_t deepest = 32;

    std::size_t turns_[deepest]{}; // counted from 1; 0 where no loop has paused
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

    static constexpr work_meter unlimited() { return {endless, endless}; }

    [[nodiscard]] constexpr bool has_time() const { return load_ <= deadline_; }
    [[nodiscard]] constexpr std::uint64_t spent() const { return load_ - strain_; }

    constexpr void spend(std::uint64_t units) { load_ += units; }

    /// Brings the pause nearer without counting as work: for what is slow in a compiler only.
    constexpr void strain(std::uint64_t units) {
        load_ += units;
        strain_ += units;
    }

    /// Lets a job that knows its cost give up at once. If it is told no, it must pause.
    constexpr bool affords(std::uint64_t units) {
        if (spent() + units <= allowance_) {
            return true;
        }
        load_ += units;
        return false;
    }

    /// `affords`, as a step for `in_order`.
    constexpr progress afford(std::uint64_t units) {
        return affords(units) ? progress::done() : progress::paused();
    }

    template <class... Steps>
    constexpr progress in_order(bookmark& mark, const Steps&... steps) {
        if (mark.depth_ == bookmark::deepest) {
            return too_deep;
        }
        const std::size_t first = enter(mark);
        std::size_t begun = 0;
        progress status;
        const bool ended = ((begun++ < first || (status = outcome_of(steps)).is_done()) && ...);
        return leave(mark, begun - 1, ended ? progress::done() : status);
    }

    /// Calls `body(0)` to `body(count - 1)`, and spends `units_each` on each.
    template <class Body>
    constexpr progress for_each(bookmark& mark, std::size_t count, std::uint64_t units_each,
                                const Body& body) {
        if (mark.depth_ == bookmark::deepest) {
            return too_deep;
        }
        std::size_t turn = enter(mark);
        for (; turn < count && load_ <= deadline_; ++turn, load_ += units_each) {
            if constexpr (std::is_void_v<decltype(body(turn))>) {
                body(turn);
            } else if (const progress status = body(turn); status.now != progress::state::done) {
                return leave(mark, turn, status);
            }
        }
        return leave(mark, turn, turn < count ? progress::paused() : progress::done());
    }

    /// The condition is asked before a turn, and not again when a paused turn goes on.
    template <class Condition, class Body>
    constexpr progress as_long_as(bookmark& mark, const Condition& condition, const Body& body) {
        if (mark.depth_ == bookmark::deepest) {
            return too_deep;
        }
        bool is_open = enter(mark) != 0 || condition();
        for (; is_open && load_ <= deadline_; is_open = condition()) {
            if constexpr (std::is_void_v<decltype(body())>) {
                body();
            } else if (const progress status = body(); status.now != progress::state::done) {
                return leave(mark, 1, status);
            }
        }
        return leave(mark, 1, is_open ? progress::paused() : progress::done());
    }

    /// Calls `body(cursor)` up to `end`, as far as time allows. True when the end is reached.
    template <class Body>
    constexpr bool resume_loop(std::size_t& cursor, std::size_t end, std::uint64_t units_each,
                               Body body) {
        for (; cursor < end && load_ <= deadline_; ++cursor) {
            load_ += units_each;
            body(cursor);
        }
        return cursor >= end;
    }

private:
    static constexpr std::uint64_t endless = ~std::uint64_t{0};
    static constexpr progress too_deep = progress::stuck("a job's loops nest more than 32 deep");

    /// The turn that a loop starts with. One that has paused gets a whole slice, whatever was spent
    /// on the way back to it. Else a short slice could leave a job where it was, for ever.
    constexpr std::size_t enter(bookmark& mark) {
        const std::size_t paused_in = mark.turns_[mark.depth_++];
        if (paused_in == 0) {
            return 0;
        }
        deadline_ = slice_ < endless - load_ ? load_ + slice_ : endless;
        return paused_in - 1;
    }

    static constexpr progress leave(bookmark& mark, std::size_t turn, progress status) {
        mark.turns_[--mark.depth_] = status.now == progress::state::paused ? turn + 1 : 0;
        return status;
    }

    template <class Step>
    constexpr progress outcome_of(const Step& step) const {
        if (load_ > deadline_) {
            return progress::paused();
        }
        if constexpr (std::is_void_v<decltype(step())>) {
            step();
            return progress::done();
        } else {
            return step();
        }
    }

    std::uint64_t slice_;
    std::uint64_t allowance_;
    std::uint64_t deadline_ = slice_; // the most load with which there is time left
    std::uint64_t load_ = 0;          // the work that was spent, and the strain
    std::uint64_t strain_ = 0;
};

} // namespace aoc21
