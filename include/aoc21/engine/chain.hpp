// The links by which a metered job runs on the chain of <aoc21/split.hpp>.
#pragma once

#include <aoc21/engine/compiler.hpp>
#include <aoc21/engine/result.hpp>
#include <aoc21/split.hpp>

namespace aoc21::detail {

/// The work of one link. With a job's overshoot it stays near half of the stock limit: 33,554,432
/// operations on GCC, 1,048,576 steps on Clang.
inline constexpr uint64_t link_work = compiler_is_gcc ? 80'000 : 50'000;

/// A job, with the work that it is allowed and the constants that it reads.
template <class Job, uint64_t LinkWork, uint64_t Allowance, const auto&... Inputs>
struct link {
    static constexpr size_t longest_slice = LinkWork;

    Job job{};
    job_run run{};

    static constexpr link after(std::nullptr_t, size_t /*slice*/) {
        Job fresh{}; // a local, as in split.hpp
        return {fresh};
    }

    static constexpr link after(const link* previous, size_t slice) {
        Job copy = previous->job; // a compiler reaches a local faster than a member
        job_run further = previous->run;
        // The least slice is one step, which is what a meter allows before anything is spent.
        further.advance(copy, slice == 1 ? 0 : slice, Allowance, Inputs...);
        return {copy, further};
    }

    [[nodiscard]] constexpr bool goes_on() const { return run.goes_on(); }
};

} // namespace aoc21::detail
