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

// A chain starts with `Link::after(nullptr, 1)`. While its last link `goes_on()`, it grows by
// `Link::after(&previous, slice)`, which does a slice of work: from 1 to `Link::longest_slice`.
template <class Link, std::size_t Index>
using pointer_before = std::conditional_t<Index == 0, std::nullptr_t, const Link*>;

template <class Link, std::size_t Index>
constexpr pointer_before<Link, Index> link_before();

template <class Link, std::size_t Index, std::size_t Slice>
inline constexpr Link link_at = Link::after(link_before<Link, Index>(), Slice);

template <class Link, std::size_t Index, std::size_t Slice>
concept can_be_made = requires {
    typename std::bool_constant<(Link::after(link_before<Link, Index>(), Slice), true)>;
};

/// Lets heap memory show as a leak.
template <class Link>
union undestroyed {
    Link link;
    constexpr ~undestroyed() {}
};

template <class Link, std::size_t Index, std::size_t Slice>
concept can_be_kept = std::is_trivially_destructible_v<Link> || requires {
    typename std::bool_constant<(undestroyed<Link>{Link::after(link_before<Link, Index>(), Slice)},
                                 true)>;
};

// A link *holds* if it is a constant. Each compiler is asked that in the way that fails quietly and
// evaluates only once.
#ifdef AOC21_SHOW_LINK_ERRORS
template <class Link, std::size_t Index, std::size_t Slice>
concept link_holds = true;
#elif !defined(__clang__)
/// GCC remembers what the call returned.
template <class Link, std::size_t Index, std::size_t Slice>
concept link_holds = can_be_made<Link, Index, Slice> && can_be_kept<Link, Index, Slice>;
#else
/// Clang remembers no call, but a variable that is not constexpr may fail to be a constant. It
/// would then be computed when the program starts, unless that is known to have no effect.
template <class Link, std::size_t Index>
[[gnu::pure]] constexpr Link made_with_no_effect(std::size_t slice) {
    return Link::after(link_before<Link, Index>(), slice);
}

template <class Link, std::size_t Index, std::size_t Slice>
    requires std::is_trivially_destructible_v<Link>
inline const Link& link_at<Link, Index, Slice> = made_with_no_effect<Link, Index>(Slice);

/// With a destructor, such a variable is never a constant. That link is evaluated more than once.
template <class Link, std::size_t Index, std::size_t Slice>
concept link_holds =
    (std::is_trivially_destructible_v<Link> ||
     (can_be_made<Link, Index, Slice> && can_be_kept<Link, Index, Slice>)) &&
    requires { typename std::bool_constant<link_at<Link, Index, Slice>.goes_on()>; };
#endif

/// A try that fails can cost a whole limit's time and memory, so a slice shrinks by much at once.
inline constexpr std::size_t shrinking = 16;

/// `Slice`, or the first smaller one with which the link holds. 0 if not even the least will do.
template <class Link, std::size_t Index, std::size_t Slice>
consteval auto fitting_slice() {
    if constexpr (link_holds<Link, Index, Slice>) {
        return Slice;
    } else if constexpr (link_holds<Link, Index, 1>) {
        return fitting_slice<Link, Index, (Slice + shrinking - 1) / shrinking>();
    } else {
        return std::size_t{0};
    }
}

/// A slice stays as small as it was. But the dear steps may be over, so a larger one is tried each
/// time that a long chain has doubled.
constexpr std::size_t slice_to_try(std::size_t index, std::size_t before, std::size_t longest) {
    const bool is_a_power_of_two = (index & (index - 1)) == 0;
    if (index >= 64 && is_a_power_of_two) {
        return before < longest / shrinking ? before * shrinking : longest;
    }
    return index == 1 ? longest : before;
}

template <class Link, std::size_t Index>
inline constexpr std::size_t slice_at =
    fitting_slice<Link, Index,
                  slice_to_try(Index, slice_at<Link, Index - 1>, Link::longest_slice)>();

template <class Link>
inline constexpr std::size_t slice_at<Link, 0> = fitting_slice<Link, 0, 1>();

template <class Link, std::size_t Index>
constexpr pointer_before<Link, Index> link_before() {
    if constexpr (Index == 0) {
        return nullptr;
    } else {
        return &link_at<Link, Index - 1, slice_at<Link, Index - 1>>;
    }
}

template <class Link, std::size_t Index>
concept link_goes_on =
    slice_at<Link, Index> != 0 && link_at<Link, Index, slice_at<Link, Index>>.goes_on();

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
        return extend<Link, extend<Link, From, Count / 2>(), Count - Count / 2>();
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
concept chain_holds = slice_at<Link, last_index<Link>()> != 0;

template <class Link, std::size_t Last = last_index<Link>()>
inline constexpr const Link& last_link = link_at<Link, Last, slice_at<Link, Last>>;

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
        return steps_per_link<Job> <= 1'048'576 / links ? links * steps_per_link<Job> : 1'048'576;
    }
}

template <class Job>
struct stepping_link {
    static_assert(steps_per_link<Job> > 0, "steps_per_link must be at least 1");
    static constexpr std::size_t longest_slice = steps_per_link<Job>;

    Job job{};
    std::size_t steps_left = max_steps<Job>();
    bool ended = false;

    static constexpr stepping_link after(std::nullptr_t, std::size_t /*slice*/) {
        Job fresh{}; // so that a pointer into it dangles at once, and is not read when it is stale
        return {fresh};
    }

    static constexpr stepping_link after(const stepping_link* previous, std::size_t slice) {
        Job copy = previous->job; // a compiler reaches a local up to twice as fast as a member
        const std::size_t left = previous->steps_left;
        const std::size_t allowed = left < slice ? left : slice;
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

/// A name for an error to show the number in.
template <class Job, std::size_t MaxSteps>
inline constexpr bool ends_within_max_steps = last_link<stepping_link<Job>>.ended;

template <class Link, std::size_t Index>
constexpr bool make_and_destroy(std::size_t slice) {
    [[maybe_unused]] const Link link = Link::after(link_before<Link, Index>(), slice);
    return true;
}

/// For a link that does not hold.
template <class Link, std::size_t Index>
concept keeps_heap_memory = !std::is_trivially_destructible_v<Link> && requires {
    typename std::bool_constant<make_and_destroy<Link, Index>(1)>;
};

template <class Job, std::size_t MaxSteps = max_steps<Job>()>
consteval auto finish() {
    using link = stepping_link<Job>;
    constexpr bool holds = chain_holds<link>;
    if constexpr (holds) {
        static_assert(ends_within_max_steps<Job, MaxSteps>,
                      "the job has not ended after max_steps steps. If it does end, give it a "
                      "larger static constexpr max_steps");
        return last_link<link>.job;
    } else if constexpr (constexpr std::size_t last = last_index<link>();
                         keeps_heap_memory<link, last>) {
        static_assert(holds, "a job cannot keep heap memory between steps: use an array in place "
                             "of a vector or a string");
        return Job{};
    } else {
        // This draws the compiler's own reason. GCC would evaluate a static_assert twice, and a
        // further try can succeed by the calls that it remembers.
        enum : bool { one_step_of_the_job = make_and_destroy<link, last>(1) };
        static_assert(!one_step_of_the_job,
                      "a step passes a limit, or leaves a pointer into the job");
        return Job{};
    }
}

// GCC frees its garbage only after a function's definition, and never within a template. So a macro
// defines many functions, or *rounds*, and each names a few more links. That changes no result.
// A *cursor* is a type that says how far the rounds have got. `further()` gives the next one.
struct all_links_made {
    static all_links_made further();
};

/// `Then` is the cursor for what follows this chain.
template <class Link, class Then = all_links_made, std::size_t Index = 0>
struct chain_cursor {
    static auto further() {
        if constexpr (link_goes_on<Link, Index>) {
            // Growing with the chain, the rounds last for 100,000 links.
            return chain_cursor<Link, Then, extend<Link, Index, 1 + Index / 64>()>{};
        } else {
            return std::conditional_t<slice_at<Link, Index> != 0, Then, all_links_made>{};
        }
    }
};

template <class Start, std::size_t Rounds>
struct after_rounds {
    using cursor = decltype(after_rounds<Start, Rounds - 1>::cursor::further());
};

template <class Start>
struct after_rounds<Start, 0> {
    using cursor = Start;
};

} // namespace detail

/// A `Job{}` whose `constexpr bool step()` was called until it returned false.
template <class Job>
inline constexpr auto finished = detail::finish<Job>();

} // namespace aoc21

/// `AOC21_FINISHED(name, Job);` at namespace scope makes `name` a reference to `finished<Job>`, for
/// which GCC then needs less memory.
#define AOC21_FINISHED(name, ...)                                                                  \
    using aoc21_job_of_##name = __VA_ARGS__;                                                       \
    AOC21_ROUNDS(                                                                                  \
        name, ::aoc21::detail::chain_cursor<::aoc21::detail::stepping_link<aoc21_job_of_##name>>)  \
    [[maybe_unused]] static constexpr const auto& name = ::aoc21::finished<aoc21_job_of_##name>

#ifdef __clang__
#define AOC21_ROUNDS(name, ...)
#else
/// 512 rounds from a cursor on. Their numbers are put together from three octal digits.
#define AOC21_ROUNDS(name, ...)                                                                    \
    namespace aoc21_rounds_of_##name {                                                             \
        using aoc21_start = __VA_ARGS__;                                                           \
        AOC21_64_ROUNDS(00)                                                                        \
        AOC21_64_ROUNDS(01)                                                                        \
        AOC21_64_ROUNDS(02)                                                                        \
        AOC21_64_ROUNDS(03)                                                                        \
        AOC21_64_ROUNDS(04)                                                                        \
        AOC21_64_ROUNDS(05)                                                                        \
        AOC21_64_ROUNDS(06)                                                                        \
        AOC21_64_ROUNDS(07)                                                                        \
    }
#define AOC21_64_ROUNDS(n)                                                                         \
    AOC21_8_ROUNDS(n##0)                                                                           \
    AOC21_8_ROUNDS(n##1)                                                                           \
    AOC21_8_ROUNDS(n##2)                                                                           \
    AOC21_8_ROUNDS(n##3)                                                                           \
    AOC21_8_ROUNDS(n##4)                                                                           \
    AOC21_8_ROUNDS(n##5)                                                                           \
    AOC21_8_ROUNDS(n##6)                                                                           \
    AOC21_8_ROUNDS(n##7)
#define AOC21_8_ROUNDS(n)                                                                          \
    AOC21_ROUND(n##0)                                                                              \
    AOC21_ROUND(n##1)                                                                              \
    AOC21_ROUND(n##2)                                                                              \
    AOC21_ROUND(n##3)                                                                              \
    AOC21_ROUND(n##4)                                                                              \
    AOC21_ROUND(n##5)                                                                              \
    AOC21_ROUND(n##6)                                                                              \
    AOC21_ROUND(n##7)
#define AOC21_ROUND(n)                                                                             \
    [[maybe_unused]] static inline void round_##n(                                                 \
        ::aoc21::detail::after_rounds<aoc21_start, n>::cursor) {}
#endif
