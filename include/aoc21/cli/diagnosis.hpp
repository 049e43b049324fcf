// Turns an error into what a person reads: the place, the cause, the line and a guess.
#pragma once

#include <aoc21/shim/runner.hpp>
#include <aoc21/text/encoding.hpp>
#include <aoc21/text/utf8.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace aoc21::detail {

inline std::string as_utf8(const encoded_text& text, size_t first, size_t last) {
    std::string converted;
    text.to_utf8(first, last, [&](char byte) { converted += byte; });
    return converted;
}

/// The line, cut to a window around the column, and a caret below.
inline std::string quoted_line(std::string_view bytes, place where) {
    constexpr size_t before = 48;
    constexpr size_t after = 24;
    constexpr size_t widest_character = 4;

    const encoded_text text{bytes};
    size_t first = text.start();
    for (size_t line = 1; line < where.line; ++line) {
        text.skip_line(first, bytes.size());
    }
    size_t last = first;
    text.skip_line(last,
                   std::min(bytes.size(), first + (where.column + after + 1) * widest_character));
    std::string line = as_utf8(text, first, std::min(last, bytes.size()));
    line.erase(line.find_last_not_of("\r\n") + 1);

    std::string quote = where.column > before + 1 ? "    ..." : "    ";
    size_t caret = quote.size();
    size_t column = 0;
    for_each_character(line, [&](const utf8_character& next) {
        ++column;
        if (column + before >= where.column && column <= where.column + after) {
            const std::string shown = next.shown();
            quote += shown;
            caret += column < where.column ? (shown == next.bytes ? 1 : shown.size()) : 0;
        }
    });
    quote += column > where.column + after ? "...\n" : "\n";
    return quote.append(caret, ' ') + "^\n";
}

/// What a refused input seems to be, or nothing.
inline std::string guess(std::string_view bytes, const runner& asked) {
    const encoded_text text{bytes};
    std::string opening = as_utf8(text, text.start(), std::min<size_t>(bytes.size(), 2048));
    for (char& letter : opening) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    struct sign {
        std::string_view phrase;
        const char* meaning;
    };
    constexpr sign signs[] = {
        {{"\0gitcrypt\0", 10}, "a file that git-crypt has locked; run 'git-crypt unlock'"},
        {"version https://git-lfs", "a Git LFS pointer, not the file itself; run 'git lfs pull'"},
        {"<!doctype html", "an HTML page; save the puzzle input itself"},
        {"<html", "an HTML page; save the puzzle input itself"},
        {"please log in", "the site's 'please log in' reply; the download failed"},
        {"before it unlocks", "the site's reply for a puzzle that is still locked"},
        {"404 not found", "an error page; the download failed"},
        {"internal server error", "an error page; the download failed"},
        {{"\0", 1}, "binary data, UTF-32, or UTF-16 without a byte order mark"}};
    for (const auto& [phrase, meaning] : signs) {
        if (opening.find(phrase) != std::string::npos) {
            return meaning;
        }
    }
    for (const runner& other : runners()) {
        if (other.number != asked.number && !other.is_plain && !other.read(bytes)) {
            return printable(
                message::of("the input of day ", other.number, ", ", other.title).view());
        }
    }
    return {};
}

inline std::string cause_of(const result& failed, std::string_view bytes, const runner& day) {
    const auto& [kind, where, cause] = failed.error;
    const std::string text = printable(cause.view());
    if (failed.out_of_work) {
        return text + "; raise " + (kind == error_kind::limit ? "it" : "the work limit") +
               " with --max-work";
    }
    const bool is_refusal = kind == error_kind::bad_input && where.line != 0;
    const std::string seems = is_refusal ? guess(bytes, day) : "";
    return seems.empty() ? text : text + " (this looks like " + seems + ')';
}

inline std::string diagnosis(const result& failed, std::string_view name, std::string_view bytes,
                             const runner& day) {
    const auto [line, column] = failed.error.where;
    const message at = line == 0 ? message{} : message::of(':', line, ':', column);
    return printable(name).append(at.view()) + ": " + cause_of(failed, bytes, day) + '\n' +
           (line == 0 || bytes.empty() ? "" : quoted_line(bytes, failed.error.where));
}

} // namespace aoc21::detail
