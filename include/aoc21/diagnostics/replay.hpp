// Has the compiler say why a chain broke, by taking the step that broke it once more.
//
// An error is printed with the arguments of every template that it is in, and a link's arguments
// may hold the whole input. So the step is taken outside our templates, through types that name
// no constant.
#pragma once

#include <aoc21/engine/compile_time.hpp>

namespace aoc21::detail {

template <class Stage, class Dossier>
constexpr auto one_step_of(const Dossier* so_far, const typename Stage::job* job, job_run run) {
    return [=] {
        typename Stage::job copy = *job;
        job_run further = run;
        Stage::take_steps(*so_far, copy, further, 1);
    };
}

template <class Job>
constexpr auto making_of() {
    return [] { return Job{}; };
}

/// A function that returns the step that broke the chain.
template <class Link>
struct failed_step;

template <class Stage, const auto& SoFar, uint64_t LinkWork>
struct failed_step<link<Stage, SoFar, LinkWork>> {
    constexpr auto operator()() const {
        using chain = link<Stage, SoFar, LinkWork>;
        if constexpr (constexpr size_t index = last_index<chain>(); index == 0) {
            return making_of<typename Stage::job>();
        } else {
            const chain& previous = *link_before<chain, index>();
            return one_step_of<Stage>(&SoFar, &previous.job, previous.run);
        }
    }
};

/// To make one is to have the reason shown. A virtual function is instantiated at the end of the
/// file, outside all other templates.
template <class FailedStep>
struct reason {
    virtual void show() {
        constexpr auto step = FailedStep{}();
        // GCC would evaluate a static_assert twice, and a further try can succeed by the calls that
        // it remembers.
        enum : bool { one_step = (static_cast<void>(step()), true) };
        static_assert(!one_step,
                      "a step passes -fconstexpr-ops-limit, or leaves a pointer into the job");
    }
};

} // namespace aoc21::detail
