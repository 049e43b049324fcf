// The run-time driver. It runs each stage of pipeline.hpp in a plain loop.
#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/core/laws/list.hpp>
#include <aoc21/engine/pipeline.hpp>

#include <string_view>

namespace aoc21::detail {

/// A job may be too large for the stack, and <memory> would cost every unit more than a small day
/// does.
template <class Job>
struct on_the_heap {
    Job* job = nullptr;

    on_the_heap() = default;
    on_the_heap(const on_the_heap&) = delete;
    on_the_heap& operator=(const on_the_heap&) = delete;
    ~on_the_heap() { delete job; }
};

template <class Stage, class Dossier>
void run_stage(Dossier& so_far, typename Stage::job& job, const run_options& reporting) {
    constexpr uint64_t work_between_reports = uint64_t{1} << 23U;
    job_run run;
    while (run.goes_on()) {
        Stage::take_steps(so_far, job, run, work_between_reports);
        if (run.goes_on() && reporting.on_progress != nullptr) {
            reporting.on_progress(reporting.context, Stage::name, run.work);
        }
    }
    Stage::hear(so_far, job, run);
}

/// Runs the stages from `Index` up to `End`. Then shows the dossier to `use`, while the puzzle and
/// the solution that it points to are still alive.
template <size_t Index, size_t End, class Day, storage S, class Use>
void run_stages(dossier<Day, S>& so_far, const run_options& reporting, const Use& use) {
    if constexpr (Index == End) {
        use(so_far);
    } else {
        using stage = stage_at<Day, S, Index>;
        on_the_heap<typename stage::job> held;
        if (stage::is_due(so_far)) {
            held.job = new typename stage::job{};
            run_stage<stage>(so_far, *held.job, reporting);
        }
        run_stages<Index + 1, End>(so_far, reporting, use);
    }
}

[[gnu::cold]] inline bool growing_lists_keep_their_items() {
    static const bool they_do = laws::lists_keep_their_items<growing_list>();
    return they_do;
}

/// Reads, solves and checks, and shows the dossier to `use`.
template <class Day, class Use>
void run_day(std::string_view text, const run_options& options, const Use& use) {
    dossier<Day, storage::growing> so_far{text, options};
    if (options.proof != proof::off && !growing_lists_keep_their_items()) {
        so_far.failure = {
            error_kind::failed_check,
            {},
            message::of("the laws of growing_list.hpp are broken, so nothing can be proved")};
    }
    run_stages<0, stage_count<Day>>(so_far, options, use);
}

} // namespace aoc21::detail
