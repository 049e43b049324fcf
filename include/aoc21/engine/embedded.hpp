#pragma once

#include <aoc21/engine/result.hpp>

#include <string_view>

namespace aoc21::detail {

/// All that one of a day's object files holds, and the shim is given.
struct embedded_day {
    int number;
    /// Empty if no input was found for the day.
    std::string_view input_name;
    /// The input is one of those that the project ships.
    bool is_sample;
    std::string_view text;
    expectation expected;
    compile_options options;
    /// What the compiler found. If it has an error, that is why the day waits for run time.
    result compiled;
    /// Only for a day of the calendar that is over its budget: see rehearsal.hpp. A user's job may
    /// have lists of the compiler's capacity as locals, which no stack would hold.
    result (*rehearse)(std::string_view text, uint64_t budget) = nullptr;
    /// For a build that cannot run the program, and reads this out of its file instead.
    message left_open{};
    /// Which answers this unit is for: see units.hpp.
    parts answered = parts::both;
    /// What the user calls the budget, and for a plain day the command that finds how much it
    /// needs.
    std::string_view budget_setting{};
    std::string_view finds_the_budget{};

    [[nodiscard]] constexpr bool has_input() const { return !input_name.empty(); }
};

/// A line that cmake/AfterLinking.cmake looks for, or nothing if the compiler has solved the day.
consteval message left_open(int day, const result& compiled, const expectation& expected) {
    const auto& [kind, where, cause] = compiled.error;
    if (kind == error_kind::bad_input) {
        return message::of("\naoc21: bad input: day ", day, ", at ", where.line, ':', where.column,
                           ": ", cause);
    }
    return compiled
               ? message{}
               : message::of("\naoc21: not checked: day ", day, " is left to run time, with its ",
                             expected.is_empty() ? "proof" : "proof and its expected answers");
}

/// For a unit that does not evaluate its answers.
consteval result left_for(const error& reason, parts answered, bool out_of_work = false) {
    return answered == parts::neither ? result{}
                                      : result{.error = reason, .out_of_work = out_of_work};
}

} // namespace aoc21::detail
