#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/engine/result.hpp>

#include <string>
#include <string_view>

namespace aoc21::detail {

/// Why the answers are what they are: for people, and for programs.
struct explanation {
    canvas drawing;
    std::string data{};
};

/// A day with its type erased.
struct runner {
    int number;
    /// A user's day, which may have text for answers.
    bool is_own;
    bool is_plain;
    bool has_checks;
    std::string_view title;
    error (*read)(std::string_view text);
    /// Also explains, unless `why` is null.
    result (*solve)(std::string_view text, const run_options& options, explanation* why);
    std::string_view (*claim_of)(std::string_view check);
};

struct runner_list {
    const runner* first;
    const runner* last;

    [[nodiscard]] const runner* begin() const { return first; }
    [[nodiscard]] const runner* end() const { return last; }

    /// Null if there is no such day.
    [[nodiscard]] const runner* find(int128 number) const {
        for (const runner& day : *this) {
            if (day.number == number) {
                return &day;
            }
        }
        return nullptr;
    }
};

/// One for each day that the program knows.
runner_list runners();

} // namespace aoc21::detail
