#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/shim/record.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace aoc21::detail {

inline void draw_answers(canvas& out, const std::vector<record>& days) {
    size_t title_width = 5;
    size_t widths[2] = {6, 6};
    for (const record& day : days) {
        title_width = std::max(title_width, day.title.size());
        for (size_t part = 0; part < day.answers.size(); ++part) {
            widths[part] = std::max(widths[part], day.answers[part].text().size());
        }
    }
    const size_t ends[2] = {title_width + widths[0] + 7, title_width + widths[0] + widths[1] + 9};
    out.write(ink::bold, "Day  Title").right(ends[0], "Part 1").right(ends[1], "Part 2");
    out.line("  Evaluated");
    for (const record& day : days) {
        out.right(3, day.day).write("  ", day.title);
        for (size_t part = 0; part < day.answers.size(); ++part) {
            out.right(ends[part], day.answers[part].text());
        }
        out.tab(ends[1] + 2).line(day.at_compile_time ? ink::green : ink::yellow, day.evaluated());
    }
}

inline void draw_checks(canvas& out, const std::vector<record>& days) {
    bool titled = false;
    for (const record& day : days) {
        if (day.checks.empty()) {
            continue;
        }
        if (!std::exchange(titled, true)) {
            out.heading("Day  Checks passed");
        }
        out.right(3, day.day).write("  ", day.checks.front());
        for (size_t index = 1; index < day.checks.size(); ++index) {
            out.write(", ", day.checks[index]);
        }
        out.line();
    }
}

inline void draw_remarks(canvas& out, const record& day) {
    if (!day.reason.empty()) {
        out.line().line("Day ", day.day, " was solved at run time: ", day.reason, '.');
    }
    for (const std::string_view check : day.deferred_checks) {
        out.line().line("Day ", day.day, ": ", check, " ran at run time, not while compiling.");
    }
    for (const check_report& check : day.checks_not_run) {
        out.line().line("Day ", day.day, ": ", check.name, " was not run: ", check.reason, '.');
    }
}

inline std::string table_report(canvas out, const std::vector<record>& days) {
    for (const record& day : days) {
        if (!day.explanation.empty()) {
            const message title = message::of("== Day ", day.day, ": ", day.title, ' ');
            out.write(ink::bold, title).repeat('=', out.width() - 1 - title.size()).line();
            out.line(day.explanation);
        }
    }
    draw_answers(out, days);
    draw_checks(out, days);
    for (const record& day : days) {
        draw_remarks(out, day);
    }
    return out.text();
}

} // namespace aoc21::detail
