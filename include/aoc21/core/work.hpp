// A *job* is a value with a function `step`, which is called until it ends the job. Each call runs
// to its end. A compiler's evaluation may end between any two, but a job has no way to tell.
#pragma once

#include <aoc21/core/list.hpp>

namespace aoc21 {
namespace detail {

struct job_run;

/// Where a job stands after a step.
enum class standing : uint8_t { going, done, stuck, refuted, vacuous };

} // namespace detail

/// What a solver's step returns.
class [[nodiscard]] progress {
public:
    static constexpr progress more() { return {detail::standing::going, ""}; }
    static constexpr progress done() { return {detail::standing::done, ""}; }
    /// More work would not help.
    static constexpr progress stuck(const char* why) { return {detail::standing::stuck, why}; }

    [[nodiscard]] constexpr bool is_more() const { return now_ == detail::standing::going; }

private:
    friend detail::job_run;

    constexpr progress(detail::standing now, const char* reason) : now_{now}, reason_{reason} {}

    detail::standing now_;
    [[maybe_unused]] const char* reason_; // until a driver is instantiated
};

/// What a check's step returns. Only `of(true)` passes.
class [[nodiscard]] verdict {
public:
    static constexpr verdict open() { return {detail::standing::going, ""}; }
    static constexpr verdict of(bool holds) {
        return {holds ? detail::standing::done : detail::standing::refuted, ""};
    }
    /// More work would not help.
    static constexpr verdict stuck(const char* why) { return {detail::standing::stuck, why}; }
    /// There is nothing to check.
    static constexpr verdict vacuous(const char* why) { return {detail::standing::vacuous, why}; }

private:
    friend detail::job_run;

    constexpr verdict(detail::standing now, const char* reason) : now_{now}, reason_{reason} {}

    [[maybe_unused]] detail::standing now_;
    [[maybe_unused]] const char* reason_;
};

/// Counts a job's work. One unit is about one turn of a short loop: at most ten statements. Nothing
/// can be read from it, so no answer depends on it.
class work_meter {
public:
    constexpr work_meter() = default;
    work_meter(const work_meter&) = delete; // what was spent on a copy would be lost
    work_meter& operator=(const work_meter&) = delete;

    constexpr void spend(std::uint64_t units) { spent_ += units; }

    /// Says that so much more will be needed. If it cannot be had, the job ends after this step.
    constexpr void expect(std::uint64_t units) {
        needed_ = spent_ + units > needed_ ? spent_ + units : needed_;
    }

private:
    friend detail::job_run;

    uint128 spent_ = 0; // so wide that no sum wraps round
    uint128 needed_ = 0;
};

/// The units of work that something costs in a compiler and on a processor. The two are good at
/// different things, and a unit is to take about the same time in every job.
template <storage S>
consteval std::uint64_t price(std::uint64_t compiling, std::uint64_t running) {
    return S == storage::fixed ? compiling : running;
}

} // namespace aoc21
