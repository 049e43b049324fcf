// The compile-time driver. It runs each stage of pipeline.hpp as a chain of <aoc21/split.hpp>. All
// here is a template, and costs nothing until it is named.
#pragma once

#include <aoc21/engine/compiler.hpp>
#include <aoc21/engine/pipeline.hpp>
#include <aoc21/split.hpp>

#include <string_view>
#include <type_traits>

namespace aoc21::detail {

/// The work of one link. With its last step it stays near half of the stock limit: 33,554,432
/// operations on GCC, 1,048,576 steps on Clang.
inline constexpr uint64_t link_work = compiler_is_gcc ? 80'000 : 50'000;

template <puzzle_day Day, const std::string_view& Text, compile_options Options,
          uint64_t LinkWork = link_work>
struct problem {
    using day = Day;

    static constexpr size_t first_stage = 0;
    static constexpr dossier<Day, storage::fixed> asked{Text, Options}; // before that stage
    static constexpr uint64_t work_of_a_link = LinkWork;
};

/// A stage's job after some slices of its work.
template <class Stage, const auto& SoFar, uint64_t LinkWork>
struct link {
    using stage = Stage;

    static constexpr size_t longest_slice = LinkWork;

    typename Stage::job job{};
    job_run run{};

    static constexpr link after(std::nullptr_t, size_t /*slice*/) {
        // NOLINTNEXTLINE(misc-const-correctness)
        typename Stage::job fresh{}; // a local, as in split.hpp
        return {fresh};
    }

    static constexpr link after(const link* previous, size_t slice) {
        typename Stage::job copy = previous->job; // a compiler reaches a local faster than a member
        job_run further = previous->run;
        Stage::take_steps(SoFar, copy, further, slice);
        return {copy, further};
    }

    [[nodiscard]] constexpr bool goes_on() const { return run.goes_on(); }
};

template <class Problem, size_t Index>
using stage_of = stage_at<typename Problem::day, storage::fixed, Index>;

template <class Problem, size_t Index>
consteval dossier<typename Problem::day, storage::fixed> hear_stages_before();

template <class Problem, size_t Index>
inline constexpr auto dossier_before = hear_stages_before<Problem, Index>();

template <class Problem, size_t Index>
concept is_due = stage_of<Problem, Index>::is_due(dossier_before<Problem, Index>);

/// Each step of a plain day is an evaluation of its own.
template <class Stage, class Day>
concept calls_solve = plain_day<Day> && std::is_same_v<Stage, solving<Day, storage::fixed>>;

template <class Problem, size_t Index, class Stage = stage_of<Problem, Index>>
using chain_of = link<Stage, dossier_before<Problem, Index>,
                      calls_solve<Stage, typename Problem::day> ? 1 : Problem::work_of_a_link>;

template <class Problem, size_t Index>
consteval dossier<typename Problem::day, storage::fixed> hear_stages_before() {
    if constexpr (Index == Problem::first_stage) {
        return Problem::asked;
    } else {
        auto so_far = dossier_before<Problem, Index - 1>;
        if constexpr (is_due<Problem, Index - 1>) {
            const auto& [job, run] = last_link<chain_of<Problem, Index - 1>>;
            stage_of<Problem, Index - 1>::hear(so_far, job, run);
        }
        return so_far;
    }
}

/// Not even one step of a job was a constant. Run time is no way out, for the job may have
/// undefined behaviour.
template <class Link>
struct breakdown : result {
    using chain = Link;
};

template <class Day, class Link>
constexpr breakdown<Link> broken() {
    const std::string_view fault =
        keeps_heap_memory<Link, last_index<Link>()>
            ? " keeps heap memory between steps: use an aoc21::list in place of a vector"
            : " is no constant expression; a later error has the compiler's reason";
    const message cause = message::of("day ", Day::number, ": ", Link::stage::culprit, fault);
    return {{.error = {error_kind::limit, {}, cause}}};
}

template <class Problem, size_t Index>
concept breaks = is_due<Problem, Index> && !chain_holds<chain_of<Problem, Index>>;

/// It returns `auto` for the reason that `extend` does.
template <class Problem, size_t Index = Problem::first_stage>
consteval auto evaluate() {
    if constexpr (Index == stage_count<typename Problem::day>) {
        return dossier_before<Problem, Index>.outcome();
    } else if constexpr (breaks<Problem, Index>) {
        return broken<typename Problem::day, chain_of<Problem, Index>>();
    } else {
        return evaluate<Problem, Index + 1>();
    }
}

template <class Problem>
inline constexpr auto result_for = evaluate<Problem>();

} // namespace aoc21::detail
