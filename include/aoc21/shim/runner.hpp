#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/engine/result.hpp>

#include <string_view>
#include <utility>

namespace aoc21::detail {

/// A day with its type erased, so that the shim compiles without the solvers.
struct runner {
    int number;
    std::string_view title;
    error (*read)(std::string_view text);
    /// Also draws the explanation, unless that is null.
    result (*solve)(std::string_view text, const run_options& options, canvas* explanation);
};

struct runner_list {
    const runner* first;
    const runner* last;

    [[nodiscard]] const runner* begin() const { return first; }
    [[nodiscard]] const runner* end() const { return last; }

    /// Null if there is no such day.
    [[nodiscard]] const runner* find(uint64_t number) const {
        for (const runner& day : *this) {
            if (std::cmp_equal(day.number, number)) {
                return &day;
            }
        }
        return nullptr;
    }
};

/// One for each day of the calendar.
runner_list runners();

} // namespace aoc21::detail
