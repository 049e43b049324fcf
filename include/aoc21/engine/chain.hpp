// A compiler's limits apply to each constant evaluation, not to their sum. So a long job runs as a
// chain of constants, each a copy of the one before, advanced by a slice of work.
#pragma once

#include <aoc21/engine/result.hpp>

namespace aoc21::detail {

/// The work of one link. With a job's overshoot it stays near half of the stock limit: 1,048,576
/// steps on Clang, 33,554,432 operations on GCC.
#ifdef __clang__
inline constexpr uint64_t link_work = 50'000;
#else
inline constexpr uint64_t link_work = 80'000;
#endif

/// A job, with the work that it is allowed and the constants that it reads.
template <class Job, uint64_t LinkWork, uint64_t Allowance, const auto&... Inputs>
struct link {
    Job job{};
    job_run run{};

    // Advancing in a constructor saves the copy that returning the state would make.
    constexpr link() { run.advance(job, LinkWork, Allowance, Inputs...); }

    constexpr explicit link(const link* previous) : job{previous->job}, run{previous->run} {
        run.advance(job, LinkWork, Allowance, Inputs...);
    }
};

template <class Link, size_t Index>
inline constexpr Link link_at{&link_at<Link, Index - 1>};

template <class Link>
inline constexpr Link link_at<Link, 0>{};

/// Extends the chain from link `From` by up to `Count` links and returns the last one's index.
/// Halving keeps the template depth logarithmic: each link finds its predecessor instantiated.
template <class Link, size_t From, size_t Count>
consteval size_t extend() {
    if constexpr (!link_at<Link, From>.run.goes_on()) {
        return From;
    } else if constexpr (Count == 1) {
        return From + 1;
    } else {
        return extend<Link, extend<Link, From, Count / 2>(), Count / 2>();
    }
}

/// Doubles the chain until its job ends.
template <class Link, size_t From = 0>
consteval size_t last_index() {
    if constexpr (link_at<Link, From>.run.goes_on()) {
        return last_index<Link, extend<Link, From, From + 1>()>();
    } else {
        return From;
    }
}

template <class Link>
inline constexpr const Link& last_link = link_at<Link, last_index<Link>()>;

} // namespace aoc21::detail
