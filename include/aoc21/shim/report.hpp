#pragma once

#include <aoc21/engine/embedded.hpp>
#include <aoc21/shim/arguments.hpp>
#include <aoc21/shim/diagnosis.hpp>
#include <aoc21/shim/input_file.hpp>
#include <aoc21/shim/json.hpp>
#include <aoc21/shim/table.hpp>
#include <aoc21/shim/terminal.hpp>

#include <vector>

namespace aoc21::detail {

/// Collects the days that one command line asks for, and prints them.
class report {
public:
    explicit report(const arguments& asked) : asked_{&asked} {}

    void add_file(const runner& day, const char* path, proof level) {
        const input_file file{path};
        record entry{.day = day.number, .title = day.title, .input = file.name};
        add(day, file.bytes,
            file.failure ? result{.error = file.failure} : solve(day, file.bytes, level, entry),
            entry);
    }

    /// The solver runs only for what the compiler did not do: the answers, a check, or a drawing.
    void add_embedded(const runner& day, const embedded_day& built) {
        const result& compiled = built.compiled;
        record entry{.day = day.number,
                     .title = day.title,
                     .input = std::string{built.input_name},
                     .at_compile_time = !compiled.error,
                     .reason = std::string{compiled.error.cause.view()}};
        if (compiled && compiled.checks.all_passed() && !asked_->explain) {
            add(day, built.text, compiled, entry);
            return;
        }
        const bool checked = compiled && compiled.checks.all_passed();
        result outcome = solve(day, built.text, checked ? proof::off : built.level, entry);
        const expectation known =
            compiled ? expectation{compiled.part1, compiled.part2} : built.expected;
        if (outcome && known.missed_by(outcome) != 0) {
            outcome.error = {error_kind::failed_check, {}, known.mismatch(day.number, outcome)};
        }
        if (compiled) {
            outcome.checks = merged(compiled.checks, outcome.checks, entry);
        }
        add(day, built.text, outcome, entry);
    }

    /// Returns the exit status: that of the first error.
    [[nodiscard]] int print_all() const {
        const bool printed =
            records_.empty() || print(asked_->json ? json_report(records_)
                                                   : table_report(canvas_for_stdout(), records_));
        return static_cast<int>(printed ? status_ : error_kind::bad_input);
    }

private:
    result solve(const runner& day, std::string_view text, proof level, record& entry) const {
        progress_line progress{day.number, asked_->max_work};
        const auto show = [](void* line, std::string_view job, uint64_t work) {
            static_cast<progress_line*>(line)->update(job, work);
        };
        canvas drawing = asked_->json ? canvas{80, false} : canvas_for_stdout();
        const result outcome = day.solve(text, {level, asked_->max_work, show, &progress},
                                         asked_->explain ? &drawing : nullptr);
        entry.explanation = drawing.text();
        return outcome;
    }

    /// Both lists hold the same checks in the same order, unless all of `early` passed.
    static result::check_reports merged(const result::check_reports& early,
                                        const result::check_reports& late, record& entry) {
        result::check_reports both;
        for (size_t index = 0; index < early.size(); ++index) {
            const bool settled = early.begin()[index].passed || index >= late.size();
            const check_report& check = (settled ? early : late).begin()[index];
            both.add(check);
            if (!settled && check.passed) {
                entry.deferred_checks.push_back(check.name);
            }
        }
        return both;
    }

    void add(const runner& day, std::string_view text, const result& outcome, record& entry) {
        if (!outcome) {
            print_error(diagnosis(outcome.error, entry.input, text, day));
            status_ = status_ == error_kind::ok ? outcome.error.kind : status_;
            return;
        }
        for (const answer& part : {outcome.part1, outcome.part2}) {
            if (!part.is_absent()) {
                entry.answers.push_back(part);
            }
        }
        for (const check_report& check : outcome.checks) {
            if (check.passed) {
                entry.checks.push_back(check.name);
            } else {
                entry.checks_not_run.push_back(check);
            }
        }
        records_.push_back(std::move(entry));
    }

    const arguments* asked_;
    std::vector<record> records_;
    error_kind status_ = error_kind::ok;
};

} // namespace aoc21::detail
