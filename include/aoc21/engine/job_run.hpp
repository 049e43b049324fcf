// The one loop that calls a job's steps, for both drivers.
#pragma once

#include <aoc21/core/work.hpp>

namespace aoc21::detail {

/// As a slice or an allowance.
inline constexpr uint64_t no_limit = ~uint64_t{0};

/// How far a job has got. It comes out the same however the steps are cut into slices.
struct job_run {
    standing now = standing::going;
    const char* reason = "";
    uint64_t work = 0;
    /// It has spent more than its allowance, or has said that it would.
    bool out_of_work = false;

    [[nodiscard]] constexpr bool goes_on() const { return now == standing::going && !out_of_work; }
    [[nodiscard]] constexpr bool succeeded() const { return now == standing::done && !out_of_work; }

    /// Takes steps until the job ends, or `slice` more units are spent. Each step counts as one
    /// besides what it spends, so a slice of 1 is one step. `Said` is `progress` or `verdict`.
    template <class Said, class Job, class... Inputs>
    constexpr void take_steps(Job& job, uint64_t slice, uint64_t allowance,
                              const Inputs&... inputs) {
        const uint64_t left = allowance - work;
        const uint128 pause = slice <= left ? slice : uint128{left} + 1;
        for (work_meter meter;;) {
            const Said said = job.step(inputs..., meter);
            if (++meter.spent_ >= pause || said.now_ != standing::going || meter.needed_ > left) {
                return take_note(said.now_, said.reason_, meter, left);
            }
        }
    }

private:
    constexpr void take_note(standing said, const char* why, const work_meter& meter,
                             uint64_t left) {
        // A job that is refused what it expects cannot pass, but what it has refuted stays so.
        const bool is_refused = meter.needed_ > left;
        now = is_refused && said != standing::refuted ? standing::going : said;
        reason = why;
        work += meter.spent_ < left ? static_cast<uint64_t>(meter.spent_) : left;
        out_of_work = is_refused || meter.spent_ > left;
    }
};

} // namespace aoc21::detail
