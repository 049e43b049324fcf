// Runs a long computation while compiling, under the compiler's stock limits. Needs no other
// header.
//
// The limits apply to each constant evaluation, not to their sum. So a job runs as a chain of
// constants, each a copy of the one before, advanced a little further.
#pragma once

#include <cstddef>
#include <type_traits>

namespace aoc21 {
namespace detail {

// A chain starts with `Link{}`, and grows by `Link::after(&previous)` while a link `goes_on()`.
//
// A constant that fails draws pages of notes. So each compiler is asked whether a link holds, in
// the way that fails quietly and evaluates only once.
#if defined(__clang__) && !defined(AOC21_SHOW_LINK_ERRORS)
template <class Link, std::size_t Index>
inline const Link& link_at = Link::after(&link_at<Link, Index - 1>);

template <class Link, std::size_t Index>
concept link_holds = requires { typename std::bool_constant<link_at<Link, Index>.goes_on()>; };
#else
template <class Link, std::size_t Index>
inline constexpr Link link_at = Link::after(&link_at<Link, Index - 1>);

/// Lets heap memory show as a leak.
template <class Link>
union undestroyed {
    Link link;
    constexpr ~undestroyed() {}
};

/// GCC remembers what the call returned.
template <class Link, const Link* Previous>
concept can_follow =
    requires { typename std::bool_constant<(Link::after(Previous), true)>; } &&
    (std::is_trivially_destructible_v<Link> ||
     requires { typename std::bool_constant<(undestroyed<Link>{Link::after(Previous)}, true)>; });

template <class Link, std::size_t Index>
#ifdef AOC21_SHOW_LINK_ERRORS
concept link_holds = true;
#else
concept link_holds = Index == 0 || can_follow<Link, &link_at<Link, Index - 1>>;
#endif
#endif

template <class Link>
inline constexpr Link link_at<Link, 0>{};

template <class Link, std::size_t Index>
concept link_goes_on = link_holds<Link, Index> && link_at<Link, Index>.goes_on();

/// Adds up to `Count` links after link `From`, and returns the last one's index. Halving keeps the
/// template depth logarithmic: each link finds the one before it instantiated. With `auto`, GCC
/// instantiates before it calls: it forgets what calls return when they are eight deep.
template <class Link, std::size_t From, std::size_t Count>
consteval auto extend() {
    if constexpr (!link_goes_on<Link, From>) {
        return From;
    } else if constexpr (Count == 1) {
        return From + 1;
    } else {
        return extend<Link, extend<Link, From, Count / 2>(), Count / 2>();
    }
}

/// Doubles the chain until its job ends or a link breaks.
template <class Link, std::size_t From = 0>
consteval auto last_index() {
    if constexpr (link_goes_on<Link, From>) {
        return last_index<Link, extend<Link, From, From + 1>()>();
    } else {
        return From;
    }
}

template <class Link>
concept chain_holds = link_holds<Link, last_index<Link>()>;

template <class Link>
inline constexpr const Link& last_link = link_at<Link, last_index<Link>()>;

/// Of Clang's stock limit, the tighter one, that leaves 500 statements to a step.
template <class Job>
inline constexpr std::size_t steps_per_link = 2'000;

template <class Job>
    requires requires { Job::steps_per_link; }
inline constexpr std::size_t steps_per_link<Job> = Job::steps_per_link;

/// The compiler keeps every link, so the larger the job, the fewer it gets: from 32,768 to 128.
template <class Job>
consteval std::size_t max_steps() {
    if constexpr (requires { Job::max_steps; }) {
        return Job::max_steps;
    } else {
        const std::size_t links = sizeof(Job) < 130'000 ? 16'777'216 / (sizeof(Job) + 512) : 128;
        return links * steps_per_link<Job> < 1'048'576 ? links * steps_per_link<Job> : 1'048'576;
    }
}

template <class Job, std::size_t MaxSteps = max_steps<Job>()>
struct stepping_link {
    static_assert(steps_per_link<Job> > 0, "steps_per_link must be at least 1");

    Job job{};
    std::size_t steps_left = MaxSteps;
    bool ended = false;

    static constexpr stepping_link after(const stepping_link* previous) {
        Job copy = previous->job; // a compiler reaches a local up to twice as fast as a member
        const std::size_t left = previous->steps_left;
        const std::size_t allowed = left < steps_per_link<Job> ? left : steps_per_link<Job>;
        std::size_t steps = allowed;
        bool more = true;
        // Counting a short step costs a good part of taking it, so count by eights.
        for (; more && steps >= 8; steps -= 8) {
            more = copy.step() && copy.step() && copy.step() && copy.step() && copy.step() &&
                   copy.step() && copy.step() && copy.step();
        }
        for (; more && steps != 0; --steps) {
            more = copy.step();
        }
        return {copy, left - allowed, !more};
    }

    [[nodiscard]] constexpr bool goes_on() const { return !ended && steps_left != 0; }
};

template <class Job, std::size_t MaxSteps = max_steps<Job>()>
consteval auto finish() {
    using link = stepping_link<Job>;
    if constexpr (chain_holds<link>) {
        constexpr std::size_t steps_needed = MaxSteps + (last_link<link>.ended ? 0 : 1);
        static_assert(steps_needed <= MaxSteps,
                      "the job has not ended after max_steps steps (1,048,576, or fewer for a "
                      "large job or short links). If it does end, give it a larger static "
                      "constexpr max_steps");
        return last_link<link>.job;
    } else {
        // One of the two fails. A job with a destructor is taken to own heap memory.
        constexpr bool owns_no_memory = std::is_trivially_destructible_v<Job>;
        constexpr bool steps_are_cheap = !owns_no_memory;
        static_assert(owns_no_memory, "a job cannot keep heap memory between steps: use an array "
                                      "in place of a vector or a string");
        static_assert(steps_are_cheap,
                      "step() is too dear: give the job a smaller static constexpr steps_per_link "
                      "(2,000 by default), or do less in a step. If step() may be at fault in "
                      "another way, -DAOC21_SHOW_LINK_ERRORS shows it");
        return Job{};
    }
}

} // namespace detail

/// A `Job{}` whose `constexpr bool step()` was called until it returned false.
template <class Job>
inline constexpr auto finished = detail::finish<Job>();

} // namespace aoc21
