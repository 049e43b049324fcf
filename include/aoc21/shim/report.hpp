#pragma once

#include <aoc21/engine/embedded.hpp>
#include <aoc21/shim/arguments.hpp>
#include <aoc21/shim/diagnosis.hpp>
#include <aoc21/shim/input_file.hpp>
#include <aoc21/shim/json.hpp>
#include <aoc21/shim/table.hpp>
#include <aoc21/shim/terminal.hpp>

#include <utility>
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

    void add_embedded(const runner& day, const embedded_day& built) {
        record entry{.day = day.number,
                     .title = day.title,
                     .input = std::string{built.input_name},
                     .at_compile_time = !built.compiled.error,
                     .reason = std::string{built.compiled.error.cause.view()}};
        const result outcome =
            entry.at_compile_time
                ? completed(day, built, entry)
                : held_to(built.expected, day, solve(day, built.text, built.level, entry));
        add(day, built.text, outcome, entry);
    }

    /// Returns the exit status: that of the first error.
    [[nodiscard]] int print_all() const {
        const bool printed =
            records_.empty() || print(asked_->json ? json_report(records_)
                                                   : table_report(canvas_for_stdout(), records_));
        return exit_status(printed ? status_ : error_kind::bad_input);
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

    static result held_to(const expectation& known, const runner& day, result outcome) {
        if (outcome && known.missed_by(outcome) != 0) {
            outcome.error = {error_kind::wrong_answer, {}, known.mismatch(day.number, outcome)};
        }
        return outcome;
    }

    /// The compiler's result. The solver runs again only for a drawing or an unfinished check.
    result completed(const runner& day, const embedded_day& built, record& entry) const {
        const result& compiled = built.compiled;
        const bool checked = compiled.checks.count(check_status::unfinished) == 0;
        if (checked && !asked_->explain) {
            return compiled;
        }
        result again = held_to({compiled.part1, compiled.part2}, day,
                               solve(day, built.text, checked ? proof::off : built.level, entry));
        const result::check_reports late = std::exchange(again.checks, {});
        for (check_report check : compiled.checks) {
            for (const check_report& retry : late) {
                if (check.status == check_status::unfinished && retry.name == check.name) {
                    check = retry;
                    if (retry.status == check_status::passed) {
                        entry.deferred_checks.push_back(retry.name);
                    }
                }
            }
            again.checks.add(check);
        }
        return again;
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
            if (check.status == check_status::passed) {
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
