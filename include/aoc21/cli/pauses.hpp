// Finds out whether a user's day depends on where it pauses. Each compiler pauses elsewhere, and
// the program not at all, so such a day would have a different answer for each.
#pragma once

#include <aoc21/engine/chain.hpp>
#include <aoc21/engine/run_time.hpp>
#include <aoc21/shim/runner.hpp>
#include <aoc21/text/utf8.hpp>

#include <string>
#include <string_view>

namespace aoc21::detail {

inline constexpr std::string_view what_to_look_for =
    "After a pause, advance() is called again from its start. Look for:\n"
    "  - a statement before a loop, which then runs again: make it a step of work.in_order();\n"
    "  - two loops in a row on one bookmark: make each a step of work.in_order();\n"
    "  - a local variable that must outlast the pause: make it a member.\n";

inline bool has_answers(const result& outcome) {
    return outcome || outcome.error.kind == error_kind::failed_check;
}

/// What `paused` has that `whole` has not, or nothing. A job that did not end shows nothing.
inline std::string difference(const result& whole, const result& paused) {
    if (!has_answers(whole) || !has_answers(paused)) {
        return {};
    }
    for (const int part : {1, 2}) {
        const answer& right = part == 1 ? whole.part1 : whole.part2;
        const answer& other = part == 1 ? paused.part1 : paused.part2;
        if (right != other) {
            return printable(message::of("part ", part, " is ", right.text(),
                                         " with no pause, but ", other.text())
                                 .view());
        }
    }
    for (size_t at = 0; at < whole.checks.size() && at < paused.checks.size(); ++at) {
        const check_report& right = whole.checks.begin()[at];
        const check_report& other = paused.checks.begin()[at];
        if (right.status != other.status && right.status != check_status::unfinished &&
            other.status != check_status::unfinished) {
            return printable(
                message::of("check '", right.name, "' has one verdict with no pause, but another")
                    .view());
        }
    }
    return {};
}

inline std::string complaint_of_pauses(int day, std::string_view difference, const message& when) {
    return std::string{message::of("day ", day, " depends on where it pauses: ").view()}
        .append(difference)
        .append(when.view())
        .append(".\n")
        .append(what_to_look_for);
}

/// Runs a day with no pause, and then with pauses at many distances.
class pause_trial {
public:
    /// About a second.
    static constexpr uint64_t most_work = 200'000'000;

    pause_trial(const runner& day, std::string_view text)
        : day_{&day}, text_{text},
          whole_{day.solve_in_slices(text, {proof::off, most_work}, no_pause)} {}

    [[nodiscard]] bool is_too_long() const { return whole_.out_of_work; }

    /// Of a result that the compiler reached. Empty if all is well.
    [[nodiscard]] std::string complaint_about(const result& compiled) const {
        const std::string found = difference(whole_, compiled);
        return found.empty()
                   ? found
                   : complaint_of_pauses(day_->number, found, message::of(" while compiling"));
    }

    /// Empty if no pause made a difference.
    [[nodiscard]] std::string complaint() const {
        if (!whole_) {
            return {};
        }
        // Pauses may repeat some work. The checks get at least what a compiler gives them.
        const run_options options{proof::full, 4 * (whole_.work + default_budget)};
        const result checked = day_->solve_in_slices(text_, options, no_pause);
        for (uint64_t slice = options.max_work; slice > whole_.work / most_pauses;) {
            slice = slice / 3;
            const result paused = day_->solve_in_slices(text_, options, slice);
            // A slice that is shorter than a compiler's may be too short for a sound job.
            const std::string found = paused.out_of_work && slice >= link_work
                                          ? "it ends with no pause, but not"
                                          : difference(checked, paused);
            if (!found.empty()) {
                return complaint_of_pauses(
                    day_->number, found,
                    message::of(" with a pause after every ", slice + 1, " units of work"));
            }
        }
        return {};
    }

private:
    static constexpr uint64_t most_pauses = 1'000'000;

    const runner* day_;
    std::string_view text_;
    result whole_;
};

} // namespace aoc21::detail
