#pragma once

#include <aoc21/cli/arguments.hpp>
#include <aoc21/cli/budget.hpp>
#include <aoc21/cli/claims.hpp>
#include <aoc21/cli/diagnosis.hpp>
#include <aoc21/cli/input_file.hpp>
#include <aoc21/cli/json.hpp>
#include <aoc21/cli/table.hpp>
#include <aoc21/cli/terminal.hpp>
#include <aoc21/engine/exceptions.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace aoc21::detail {

/// An element of the JSON's `errors`, but for the place, which not all have.
struct failure_record {
    BOOST_HANA_DEFINE_STRUCT(failure_record, (int, day), (std::string, input),
                             (std::string_view, kind), (std::string, cause));
};

constexpr std::string_view name_of(error_kind kind) {
    constexpr std::string_view names[] = {"ok",    "failed-check", "bad-input",
                                          "limit", "wrong-answer", "not-proved"};
    return names[static_cast<size_t>(kind)];
}

/// Collects the days that one command line asks for, and prints them.
class report {
public:
    explicit report(const arguments& asked) : asked_{&asked} {}

    /// A file is a day that the compiler has done nothing for.
    void add_file(const runner& day, const char* path) {
        const input_file file{path};
        if (file.failure) {
            fail(day, file.name, {}, {.error = file.failure});
        } else {
            const embedded_day unsolved{
                day.number, file.name, false, file.bytes, {}, {}, {.error = {error_kind::limit}}};
            add(day, {unsolved});
        }
    }

    void add(const runner& day, const built_day& built) {
        if (!built.has_input()) {
            missing_.push_back(day.number);
            return;
        }
        explanation why{asked_->json ? canvas{80, false} : canvas_for_stdout()};
        const expectation also_expected = asked_->expected.value_or(expectation{});
        const result outcome =
            held_to(also_expected, day.number, run(day, built, asked_->explain ? &why : nullptr));
        if (!outcome) {
            fail(day, built.input_name, built.text, outcome);
            return;
        }
        record entry{};
        entry.day = day.number;
        entry.title = day.title;
        entry.input = built.input_name;
        entry.sample = built.is_sample;
        entry.reason = {reasons_for_fallback(day, built)};
        entry.has_checks = day.has_checks;
        entry.describe(outcome, built, also_expected);
        if (asked_->explain) {
            draw_claims(why.drawing, day, entry);
            entry.explanation = {why.drawing.text()};
        }
        if (asked_->json) {
            const std::string data = why.data.empty() ? "" : ", " + why.data;
            append_object(json_days_, json_writer{}.members(entry).text + data);
        } else {
            records_.push_back(entry);
        }
    }

    /// Returns the exit status: that of the first error.
    [[nodiscard]] int print_all() const {
        const std::string text =
            asked_->json ? "{\"days\": [" + json_days_ + "], \"errors\": [" + json_errors_ + "]}\n"
                         : table();
        return exit_status(print(text) ? status_ : error_kind::bad_input);
    }

private:
    result run(const runner& day, const embedded_day& built, explanation* why) const {
        progress_line progress{day.number, asked_->run.max_work};
        run_options options = asked_->run;
        options.context = &progress;
        options.on_progress = [](void* line, std::string_view job, uint64_t work) {
            static_cast<progress_line*>(line)->update(job, work);
        };
        return unless_out_of_memory(
            [&] { return completed(day, built, options, why); },
            [] { return result{.error = {error_kind::limit, {}, message::of("out of memory")}}; });
    }

    void fail(const runner& day, std::string_view name, std::string_view text,
              const result& outcome) {
        const auto& [kind, where, cause] = outcome.error;
        print_error(diagnosis(outcome, name, text, day));
        status_ = status_ == error_kind::ok ? kind : status_;
        if (asked_->json) {
            json_writer entry;
            entry.members(failure_record{day.number, std::string{name}, name_of(kind),
                                         cause_of(outcome, text, day)});
            if (where.line != 0) {
                entry.member("line", where.line).member("column", where.column);
            }
            append_object(json_errors_, entry.text);
        }
    }

    static void append_object(std::string& list, std::string_view members) {
        list.append(list.empty() ? "{" : ",\n          {").append(members) += '}';
    }

    [[nodiscard]] std::string table() const {
        canvas out = canvas_for_stdout();
        for (const record& day : records_) {
            if (!day.explanation.empty()) {
                const message title =
                    message::of("== Day ", day.day, ": ", printable(day.title), ' ');
                const size_t end = out.width() - 1;
                out.write(ink::bold, title).repeat('=', end - std::min(end, title.size())).line();
                out.line(day.explanation);
            }
        }
        if (!records_.empty()) {
            draw_table(out, records_);
        }
        for (const int day : missing_) {
            (day == missing_[0] ? out.line() : out).line("Day ", day, " has no input.");
        }
        return out.text();
    }

    const arguments* asked_;
    short_list<record> records_;
    short_list<int> missing_;
    std::string json_days_;
    std::string json_errors_;
    error_kind status_ = error_kind::ok;
};

} // namespace aoc21::detail
