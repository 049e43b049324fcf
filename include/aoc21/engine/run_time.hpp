#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/core/laws/list.hpp>
#include <aoc21/engine/audit.hpp>
#include <aoc21/engine/plain.hpp>

#include <boost/hana/for_each.hpp>

#include <string_view>

namespace aoc21 {

namespace detail {

[[gnu::cold]] inline bool growing_lists_keep_their_items() {
    static const bool they_do = laws::lists_keep_their_items<growing_list>();
    return they_do;
}

/// Defined in engine/exceptions.hpp, which needs <string>. The calendar's units do without both.
template <class Action>
error bad_input_thrown_by(const Action& action); // NOLINT(readability-redundant-declaration)

inline constexpr uint64_t no_pause = ~uint64_t{0};

/// A job pauses only to report its progress.
constexpr uint64_t slice_for(const run_options& options) {
    return options.on_progress == nullptr ? no_pause : uint64_t{1} << 23U;
}

/// The run-time driver: a plain loop. It keeps the puzzle and the solution for those who ask.
template <puzzle_day Day, storage S = storage::growing>
class run_time_evaluation {
public:
    run_time_evaluation(std::string_view text, const run_options& options)
        : run_time_evaluation{text, options, slice_for(options)} {}

    run_time_evaluation(std::string_view text, const run_options& options, uint64_t slice)
        : options_{options}, slice_{slice} {
        if (options.proof != proof::off && !growing_lists_keep_their_items()) {
            outcome_.error = {
                error_kind::failed_check,
                {},
                message::of("the laws of growing_list.hpp are broken, so nothing can be proved")};
            return;
        }
        if (!complete("reading", reader_, text)) {
            return;
        }
        if (reader_.failure) {
            outcome_.error = reader_.failure;
            return;
        }
        if constexpr (plain_day<Day>) {
            outcome_.error = bad_input_thrown_by([&] { complete("solving", solver_, puzzle()); });
        } else {
            complete("solving", solver_, puzzle());
        }
        if (outcome_.error) {
            return;
        }
        if constexpr (S == storage::growing) { // a rehearsal ends here
            check_all();
        }
    }

    [[nodiscard]] const result& outcome() const { return outcome_; }
    [[nodiscard]] const auto& puzzle() const { return reader_.parser.puzzle; }
    [[nodiscard]] const auto& solution() const { return solver_.solution; }

private:
    template <class Job, class... Inputs>
    job_run drive(std::string_view name, uint64_t allowance, Job& job, const Inputs&... inputs) {
        job_run run;
        while (true) {
            run.advance(job, slice_, allowance, inputs...);
            if (!run.goes_on()) {
                return run;
            }
            if (options_.on_progress != nullptr) {
                options_.on_progress(options_.context, name, run.work);
            }
        }
    }

    template <class Job, class Input>
    bool complete(std::string_view name, Job& job, const Input& input) {
        const job_run run = drive(name, options_.max_work - outcome_.work, job, input);
        outcome_.work += run.work;
        if (!run.succeeded()) {
            outcome_.error.kind = error_kind::limit;
            outcome_.error.cause =
                run.over_allowance
                    ? message::of("the work limit of ", options_.max_work, " units was reached")
                    : message::of(run.status.reason);
            outcome_.out_of_work = run.over_allowance;
        }
        return run.succeeded();
    }

    void check_all() {
        audit checked{Day::number, solution().answers, outcome_.work, checks_of<Day>};
        boost::hana::for_each(checks_of<Day>, [&]<class Tag>(Tag) {
            this->check<typename Tag::template job<storage::growing>>(checked);
        });
        outcome_ = checked.concluded(options_.require_proof);
    }

    template <class Check>
    void check(audit& checked) {
        if (Check::level <= options_.proof) {
            // Unless a proof is asked for, a check should not delay an answer by much over a
            // second.
            const bool insists = options_.require_proof || options_.proof == proof::full;
            Check job{};
            checked.record<Check>(drive(Check::name, options_.max_work / (insists ? 1 : 50), job,
                                        puzzle(), solution()));
        }
    }

    run_options options_;
    uint64_t slice_;
    reader_of<Day, S> reader_;
    solver_of<Day, S> solver_;
    result outcome_;
};

} // namespace detail

/// Solves at run time. Not constexpr, or compilers would spend seconds trying it on constant text.
template <puzzle_day Day>
[[nodiscard]] result solve(std::string_view text, const run_options& options = {}) {
    return detail::run_time_evaluation<Day>{text, options}.outcome();
}

} // namespace aoc21
