#pragma once

#include <aoc21/engine/job_run.hpp>
#include <aoc21/engine/result.hpp>

#include <boost/hana/basic_tuple.hpp>

#include <string_view>

namespace aoc21::detail {

/// Whether `Check` is one of those that together prove a part, which is 0 or 1.
template <class Check>
constexpr bool is_needed_for(int part) {
    if constexpr (requires { Check::proves; }) {
        return includes(Check::proves, part);
    } else {
        return false;
    }
}

/// Hears how each check ended, and decides what is proved.
class audit {
public:
    // NOLINTNEXTLINE(modernize-use-equals-default): as for `answer`
    constexpr audit() {}

    /// Takes all the day's checks: one that is needed and is never run leaves its parts unproved.
    /// `answers` are those of the solution that they are shown.
    template <class... Tags>
    constexpr audit(int day, const auto& answers, uint64_t work,
                    boost::hana::basic_tuple<Tags...> /*checks*/)
        : day_{day}, parts_{{(0 + ... + int{is_needed_for<fixed_check<Tags>>(0)})},
                            {(0 + ... + int{is_needed_for<fixed_check<Tags>>(1)})}} {
        outcome_.part1 = answers[0];
        outcome_.part2 = answers[1];
        outcome_.work = work;
        if (outcome_.part1.is_too_long() || outcome_.part2.is_too_long()) {
            outcome_.error = {error_kind::limit,
                              {},
                              message::of("an answer is longer than ", answer::longest_text,
                                          " bytes, or fills a message")};
        }
    }

    template <class Check>
    constexpr void record(const job_run& run) {
        const bool is_needed[]{is_needed_for<Check>(0), is_needed_for<Check>(1)};
        record(Check::name, Check::claim, is_needed, run);
    }

    [[gnu::noinline]] constexpr void record(std::string_view name, std::string_view claim,
                                            const bool (&is_needed)[2], const job_run& run) {
        const check_report report{name, status_of(run.now),
                                  run.now == standing::going ? too_costly : run.reason};
        outcome_.checks.add(report);
        if (report.status == check_status::failed && !outcome_.error) {
            outcome_.error = {error_kind::failed_check,
                              {},
                              message::of("day ", day_, ": check '", report.name,
                                          "' failed: it is not true that ", claim)};
        }
        for (unsigned part = 0; part < 2; ++part) {
            if (is_needed[part]) {
                parts_[part].hear(report);
            }
        }
    }

    [[nodiscard, gnu::cold]] constexpr result concluded(bool require_proof) const {
        result outcome = outcome_;
        const bool exists[2]{!outcome.part1.is_absent(), !outcome.part2.is_absent()};
        for (unsigned part = 0; part < 2 && require_proof && !outcome.error; ++part) {
            if (exists[part] && !parts_[part].is_complete()) {
                outcome.error = {error_kind::not_proved,
                                 {},
                                 message::of("day ", day_, ", part ", part + 1,
                                             " is not proved: ", parts_[part].gap())};
                outcome.out_of_work = parts_[part].unfinished.reason == too_costly;
            }
        }
        for (unsigned part = 0; part < 2; ++part) {
            outcome.proved[part] = exists[part] && !outcome.error && parts_[part].is_complete();
        }
        return outcome;
    }

private:
    static constexpr const char* too_costly = "too costly for this input";

    /// What the checks that one part needs have said.
    struct evidence {
        int awaited = 0;
        int passed = 0;
        check_report unfinished{};

        constexpr void hear(const check_report& report) {
            if (report.status == check_status::unfinished) {
                unfinished = report;
            } else {
                --awaited;
                passed += report.status == check_status::passed ? 1 : 0;
            }
        }

        [[nodiscard]] constexpr bool is_complete() const { return awaited == 0 && passed != 0; }

        [[nodiscard]] constexpr message gap() const {
            if (!unfinished.name.empty()) {
                return message::of("check '", unfinished.name,
                                   "' did not finish: ", unfinished.reason);
            }
            return message::of(std::string_view{
                awaited == 0 ? "no check proves it" : "that takes a higher level of proof"});
        }
    };

    static constexpr check_status status_of(standing ending) {
        switch (ending) {
        case standing::done:
            return check_status::passed;
        case standing::refuted:
            return check_status::failed;
        case standing::vacuous:
            return check_status::nothing_to_check;
        default:
            return check_status::unfinished;
        }
    }

    int day_ = 0;
    result outcome_;
    evidence parts_[2];
};

consteval bool reports_the_answers_that_were_checked() {
    const answer answers[] = {4, 8};
    const result outcome = audit{0, answers, 0, boost::hana::basic_tuple<>{}}.concluded(false);
    return is_exactly(outcome.part1, 4) && is_exactly(outcome.part2, 8);
}

static_assert(reports_the_answers_that_were_checked(),
              "the laws of audit.hpp are broken, so nothing can be proved");

} // namespace aoc21::detail
