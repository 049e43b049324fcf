// How `--explain` ends each day.
#pragma once

#include <aoc21/shim/record.hpp>
#include <aoc21/text/utf8.hpp>

#include <string_view>

namespace aoc21::detail {

/// Writes a text from a column on, in as many lines as its words need.
inline void draw_paragraph(canvas& out, size_t column, std::string_view text) {
    const size_t room = out.width() > column + 1 ? out.width() - column - 1 : 1;
    while (text.size() > room && text.rfind(' ', room) != std::string_view::npos) {
        const size_t blank = text.rfind(' ', room);
        out.tab(column).line(text.substr(0, blank));
        text.remove_prefix(blank + 1);
    }
    out.tab(column).line(text);
}

/// The claim of each check that passed, and what follows for each answer.
inline void draw_claims(canvas& out, const runner& day, const record& found) {
    if (!day.has_checks) {
        out.line().line("This day has no checks.");
        return;
    }
    out.heading("What the checks showed");
    for (const std::string_view check : found.checks) {
        out.tab(2).line(ink::green, printable(check), ink::plain, ':');
        draw_paragraph(out, 4, printable(day.claim_of(check)));
    }
    if (found.checks.empty()) {
        out.line("  No check has passed.");
    }
    for (size_t part = 0; part < found.answers.size(); ++part) {
        out.line("  Part ", part + 1, found.proved[part] ? " is proved." : " is not proved.");
    }
}

} // namespace aoc21::detail
