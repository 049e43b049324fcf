// Read, solve and check: all that happens to an input, written once for both drivers.
//
//     text --reading--> puzzle --solving--> solution --checking--> ... --checking--> result
//
// Each *stage* runs one job. A driver goes through the stages in order, and for each that `is_due`
// it makes a `job`, has the stage `take_steps` for as long as the run goes on, and lets the stage
// `hear` how it ended. The driver chooses only the slices, and keeps the jobs alive.
#pragma once

#include <aoc21/engine/allowances.hpp>
#include <aoc21/engine/audit.hpp>
#include <aoc21/engine/compiler.hpp>
#include <aoc21/engine/plain.hpp>
#include <aoc21/text/decoder.hpp>
#include <aoc21/text/reader.hpp>

#include <boost/hana/at.hpp>
#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/length.hpp>

#include <string_view>
#include <type_traits>

namespace aoc21::detail {

/// What is asked, and what the stages so far have come to, whatever the day.
template <storage S>
struct account {
    std::string_view text;
    options_for<S> options;

    spending spent{};
    /// Why there is no solution.
    error failure{};
    bool out_of_work = false;
    audit checked;

    // As an aggregate, it would be zeroed first, with all its room for answers.
    constexpr account(std::string_view input, const options_for<S>& asked)
        : text{input}, options{asked} {}

    [[nodiscard]] constexpr uint64_t work_left_to_solve() const {
        return work_to_solve(options) - spent.on_solving;
    }

    /// Takes note of a run of the reader or the solver. True if it has given its result.
    [[gnu::noinline]] constexpr bool accepts(const job_run& run, const error& refusal) {
        spent.on_solving += run.work;
        if (refusal) {
            failure = refusal;
        } else if (!run.succeeded()) {
            out_of_work = run.out_of_work;
            failure = {error_kind::limit,
                       {},
                       out_of_work ? want_of_work(options) : message::of(run.reason)};
        }
        return !failure;
    }

    [[nodiscard, gnu::noinline]] constexpr result outcome() const {
        if (failure) {
            return {.error = failure, .work = spent.on_solving, .out_of_work = out_of_work};
        }
        return checked.concluded(options.require_proof);
    }
};

/// The same with what they have found. Each is null until its stage has succeeded, and then points
/// into that stage's job.
template <class Day, storage S>
struct dossier : account<S> {
    const puzzle_of<Day, S>* puzzle = nullptr;
    const solution_of<Day, S>* solution = nullptr;

    using account<S>::account;
};

template <storage S>
inline constexpr bool copies_inputs = S == storage::fixed && !constants_have_addresses<>;

template <class Day, storage S>
using shown_puzzle =
    std::conditional_t<copies_inputs<S>, const puzzle_of<Day, S>, const puzzle_of<Day, S>&>;

template <class Day, storage S>
struct reading {
    using job =
        std::conditional_t<plain_day<Day>, decoder<Day, S>, reader<Day, S, copies_inputs<S>>>;

    static constexpr std::string_view name = "reading";
    static constexpr std::string_view culprit = "the parser";

    static constexpr bool is_due(const dossier<Day, S>& so_far) { return !so_far.failure; }

    static constexpr void take_steps(const dossier<Day, S>& so_far, job& reader, job_run& run,
                                     uint64_t slice) {
        run.take_steps<progress>(reader, slice, so_far.work_left_to_solve(), so_far.text);
    }

    static constexpr void hear(dossier<Day, S>& so_far, const job& reader, const job_run& run) {
        error refusal = reader.failure;
        if (S == storage::fixed && refusal.kind == error_kind::limit) {
            // The lists have more room at run time, so the input is not to blame.
            refusal = {
                error_kind::limit,
                {},
                message::of("while compiling, line ", refusal.where.line, ": ", refusal.cause)};
        }
        if (so_far.accepts(run, refusal)) {
            so_far.puzzle = &reader.parser.puzzle;
        }
    }
};

template <class Day, storage S>
struct solving {
    using job = solver_of<Day, S>;

    static constexpr std::string_view name = "solving";
    static constexpr std::string_view culprit = !plain_day<Day>  ? "the solver"
                                                : has_solve<Day> ? "solve()"
                                                                 : "part1() or part2()";

    static constexpr bool is_due(const dossier<Day, S>& so_far) { return !so_far.failure; }

    static constexpr void take_steps(const dossier<Day, S>& so_far, job& solver, job_run& run,
                                     uint64_t slice) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): with no puzzle, no stage is due
        shown_puzzle<Day, S> puzzle = *so_far.puzzle;
        run.take_steps<progress>(solver, slice, so_far.work_left_to_solve(), puzzle);
    }

    static constexpr void hear(dossier<Day, S>& so_far, const job& solver, const job_run& run) {
        error refusal; // NOLINT(misc-const-correctness): a plain day's is set
        if constexpr (plain_day<Day>) {
            refusal = solver.thrown;
        }
        if (so_far.accepts(run, refusal)) {
            so_far.solution = &solver.solution;
            so_far.checked = audit{Day::number, solver.solution.answers, so_far.spent.on_solving,
                                   checks_of<Day>};
        }
    }
};

template <class Day, storage S, class Tag>
struct checking {
    using job = typename Tag::template job<S>;

    static constexpr std::string_view name = job::name;
    static constexpr std::string_view culprit = name;

    static constexpr bool is_due(const dossier<Day, S>& so_far) {
        return !so_far.failure && job::level <= so_far.options.proof;
    }

    static constexpr void take_steps(const dossier<Day, S>& so_far, job& check, job_run& run,
                                     uint64_t slice) {
        const uint64_t allowance = work_to_check(so_far.options, job::level, so_far.spent);
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): with no puzzle, no stage is due
        shown_puzzle<Day, S> puzzle = *so_far.puzzle;
        run.take_steps<verdict>(check, slice, allowance, puzzle, *so_far.solution);
    }

    static constexpr void hear(dossier<Day, S>& so_far, const job& /*check*/, const job_run& run) {
        so_far.checked.template record<job>(run);
        so_far.spent.on_standard_checks += job::level == proof::full ? 0 : run.work;
    }
};

template <class Day, storage S, class... Tags>
consteval auto stages_with(boost::hana::basic_tuple<Tags...> /*checks*/) {
    return boost::hana::basic_tuple<reading<Day, S>, solving<Day, S>, checking<Day, S, Tags>...>{};
}

template <class Day, storage S>
inline constexpr auto stages_of = stages_with<Day, S>(checks_of<Day>);

/// The index of the stage that follows reading and solving.
inline constexpr size_t first_check = 2;

template <class Day>
inline constexpr size_t stage_count =
    decltype(boost::hana::length(stages_of<Day, storage::fixed>))::value;

template <class Day>
concept has_checks = stage_count<Day> != first_check;

template <class Day, storage S, size_t Index>
using stage_at = std::remove_cvref_t<decltype(boost::hana::at_c<Index>(stages_of<Day, S>))>;

} // namespace aoc21::detail
