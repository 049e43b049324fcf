// C++ can tell that a call is no constant, but only the compiler's message tells why. So the build
// shows a plain day's unit the first error that it drew: see cmake/own_days/Launcher.cmake.
#pragma once

#include <aoc21/engine/allowances.hpp>

#include <initializer_list>
#include <string_view>

namespace aoc21::detail {

/// The line with the compiler's reason, and the line after it.
struct first_error {
    std::string_view lines;
    /// The user has given the compiler a limit, in place of the budget's.
    bool has_own_limit = false;

    [[nodiscard]] constexpr bool is_a_want_of_work() const {
        return says({"-fconstexpr-ops-limit", "-fconstexpr-loop-limit", "maximum step limit"});
    }

    /// Why the answers wait for run time. No error if they must not: any reason that is not known
    /// here may be undefined behaviour.
    [[nodiscard]] constexpr error fallback(uint64_t budget, const message& budget_setting) const {
        if (has({"virtual memory exhausted", "cc1plus: out of memory", "ERROR: out of memory"})) {
            return limit(message::of("the compiler ran out of memory"));
        }
        if (says({"<throw-", "__throw_"}) ||
            (says({"subexpression not valid"}) && has({"throw"}))) {
            return {error_kind::bad_input, {}, message::of("it throws an exception")};
        }
        if (is_a_want_of_work() && has_own_limit) {
            return limit(message::of("it passes the limit of your own -fconstexpr flag"));
        }
        if (is_a_want_of_work()) {
            return limit(message::of(over_budget(budget), "; raise ", budget_setting));
        }
        if (says({"-fconstexpr-depth", "maximum depth"})) {
            return limit(message::of("its calls go too deep; give the target -fconstexpr-depth=N"));
        }
        if (is_a_call() || is_the_librarys_fault()) {
            return limit(message::of("the compiler cannot evaluate it: ", reason()));
        }
        return {};
    }

private:
    static constexpr error limit(const message& cause) { return {error_kind::limit, {}, cause}; }

    static constexpr bool holds_any(std::string_view text,
                                    std::initializer_list<std::string_view> phrases) {
        for (const std::string_view phrase : phrases) {
            if (text.find(phrase) != std::string_view::npos) {
                return true;
            }
        }
        return false;
    }

    /// What follows "error: " or "note: ".
    [[nodiscard]] constexpr std::string_view reason() const {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        const size_t label = line.find(" error: ") < line.find(" note: ") ? line.find(" error: ")
                                                                          : line.find(" note: ");
        return label < line.size() ? line.substr(line.find(": ", label) + 2) : std::string_view{};
    }

    [[nodiscard]] constexpr bool says(std::initializer_list<std::string_view> phrases) const {
        return holds_any(reason(), phrases);
    }

    [[nodiscard]] constexpr bool has(std::initializer_list<std::string_view> phrases) const {
        return holds_any(lines, phrases);
    }

    /// Of a function that is not constexpr, other than the library's own alarms.
    [[nodiscard]] constexpr bool is_a_call() const {
        return (says({"non-constexpr function", "non-'constexpr' function", "undefined function",
                      "before its definition"}) ||
                names_a_c_function()) &&
               !says({"_assert", "_unreachable", "_abort"});
    }

    /// GCC says of those that it knows: "'isalpha(97)' is not a constant expression".
    [[nodiscard]] constexpr bool names_a_c_function() const {
        const std::string_view text = reason();
        const size_t end_of_name =
            text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789", 1);
        return text.ends_with(")' is not a constant expression") && end_of_name > 1 &&
               text[end_of_name] == '(';
    }

    /// Clang cannot evaluate `vector(n)`, or a short string, of GCC 12's library.
    [[nodiscard]] constexpr bool is_the_librarys_fault() const {
        return has({"/bits/"}) &&
               says({"assignment to object outside", "assignment to member '_M_local_buf'"});
    }
};

} // namespace aoc21::detail
