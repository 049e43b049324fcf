#pragma once

#include <aoc21/shim/record.hpp>
#include <aoc21/text/utf8.hpp>

#include <string>

namespace aoc21::detail {

/// It would not fit a cell of the table.
inline bool is_a_picture(const answer& given) {
    constexpr size_t widest_cell = 64;
    const spelling text = given.text();
    return text.size() > widest_cell || text.view().find('\n') != std::string_view::npos;
}

inline std::string cell_for(const answer& given) {
    return is_a_picture(given) ? "see below" : printable(given.text().view());
}

/// For a day whose parts differ, the one that the compiler left. Else 0.
inline int part_left_of(const record& day) {
    const auto& compiled = day.answered_while_compiling;
    if (compiled.size() < 2 || compiled[0] == compiled[1]) {
        return 0;
    }
    return compiled[0] ? 2 : 1;
}

inline void draw_answers(canvas& out, const short_list<record>& days) {
    size_t widths[3] = {5, 6, 6};
    const auto widen = [&](size_t column, std::string_view text) {
        widths[column] = columns_of(text) > widths[column] ? columns_of(text) : widths[column];
    };
    for (const record& day : days) {
        widen(0, printable(day.title));
        for (size_t part = 0; part < day.answers.size(); ++part) {
            widen(part + 1, cell_for(day.answers[part]));
        }
    }
    const size_t ends[2] = {widths[0] + widths[1] + 7, widths[0] + widths[1] + widths[2] + 9};
    out.write(ink::bold, "Day  Title").right(ends[0], "Part 1").right(ends[1], "Part 2");
    out.line("  Evaluated");
    for (const record& day : days) {
        out.right(3, day.day).write("  ", printable(day.title));
        for (size_t part = 0; part < day.answers.size(); ++part) {
            out.right(ends[part], cell_for(day.answers[part]));
        }
        out.tab(ends[1] + 2).write(day.evaluated == "compile-time" ? ink::green : ink::yellow);
        const std::string_view by_part_left[] = {day.evaluated,
                                                 "part 1 run-time, part 2 compile-time",
                                                 "part 1 compile-time, part 2 run-time"};
        out.line(by_part_left[part_left_of(day)]);
    }
}

inline void draw_pictures(canvas& out, const record& day) {
    for (size_t part = 0; part < day.answers.size(); ++part) {
        if (!is_a_picture(day.answers[part])) {
            continue;
        }
        out.heading(message::of("Day ", day.day, ", part ", part + 1).view());
        const spelling picture = day.answers[part].text();
        for (std::string_view rest = picture.view(); !rest.empty();) {
            const std::string_view row = rest.substr(0, rest.find('\n'));
            out.line(printable(row));
            rest.remove_prefix(row.size() < rest.size() ? row.size() + 1 : row.size());
        }
    }
}

inline void draw_proofs(canvas& out, const short_list<record>& days) {
    constexpr size_t starts[3] = {5, 29, 53};
    out.line().write(ink::bold, "Day  Part 1").tab(starts[1]).write("Part 2");
    out.tab(starts[2]).line("Input");
    for (const record& day : days) {
        out.right(3, day.day).tab(starts[0]).write(day.has_checks ? "" : "no checks");
        for (size_t part = 0; part < day.answers.size() && day.has_checks; ++part) {
            const char* const when =
                day.proved_while_compiling[part] ? "proved while compiling" : "proved at run time";
            out.tab(starts[part]).write(day.proved[part] ? ink::green : ink::yellow);
            out.write(day.proved[part] ? when : "not proved");
        }
        out.tab(starts[2]).line(ink::plain, printable(day.input), day.sample ? " (sample)" : "");
    }
}

inline void draw_comparisons(canvas& out, const short_list<record>& days) {
    out.heading("Day  Matches an expected answer");
    for (const record& day : days) {
        short_list<std::string_view> parts;
        for (size_t part = 0; part < day.answers.size(); ++part) {
            if (day.matches_expected[part]) {
                parts.push_back(part == 0 ? "part 1" : "part 2");
            }
        }
        out.right(3, day.day).list(5, parts).tab(5);
        out.line(ink::faint, parts.empty() ? "none was given" : "");
    }
}

inline void draw_checks(canvas& out, const short_list<record>& days) {
    bool titled = false;
    for (const record& day : days) {
        if (!day.checks.empty()) {
            (titled ? out : out.heading("Day  Checks passed")).right(3, day.day);
            short_list<std::string> names;
            for (const std::string_view check : day.checks) {
                names.push_back(printable(check));
            }
            out.list(5, names).line();
            titled = true;
        }
    }
}

inline void draw_remarks(canvas& out, const record& day) {
    if (!day.reason.empty()) {
        out.line().write("Day ", day.day);
        if (const int part = part_left_of(day); part != 0) {
            out.write(", part ", part);
        }
        out.line(" was solved at run time: ", printable(day.reason), '.');
    }
    for (const std::string_view check : day.deferred_checks) {
        out.line().write("Day ", day.day, ": ", printable(check));
        out.line(" ran at run time, not while compiling.");
    }
    for (const auto& [check, reason] : day.checks_not_run) {
        out.line().write("Day ", day.day, ": ", printable(check));
        out.line(" was not run: ", printable(reason), '.');
    }
}

inline void draw_table(canvas& out, const short_list<record>& days) {
    draw_answers(out, days);
    for (const record& day : days) {
        draw_pictures(out, day);
    }
    draw_proofs(out, days);
    draw_comparisons(out, days);
    draw_checks(out, days);
    for (const record& day : days) {
        draw_remarks(out, day);
    }
}

} // namespace aoc21::detail
