#include "support.hpp"

#include <aoc21/diagnostics/first_error.hpp>

#include <stdexcept>
#include <string>

namespace aoc21::testing::plain_tests {

using namespace std::string_view_literals;

namespace {

/// Its answers are the size of the text that it is given, and how that ends.
struct tail {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Tail";

    static constexpr answers solve(std::string_view text) {
        return {text.size(), text.substr(text.size() > 12 ? text.size() - 12 : 0)};
    }
};

struct in_one_part {
    static constexpr int number = 3;
    static constexpr std::string_view title = "Parts";

    static constexpr answer part1(std::string_view text) { return text.size(); }
};

struct in_two_parts : in_one_part {
    static constexpr answer part2(std::string_view text) { return text; }
};

/// As a program may have them that was written for `solve`.
struct with_helpers : in_two_parts {
    static constexpr answers solve(std::string_view text) { return {part2(text), part1(text)}; }
};

struct with_a_slip : in_one_part {
    static constexpr answer part2(int number) { return number; }
};

struct thrower {
    static constexpr int number = 2;
    static constexpr std::string_view title = "Thrower";

    static constexpr answers solve(std::string_view text) {
        switch (text.front()) {
        case 'e':
            throw std::runtime_error{"an exception"};
        case 'l':
            throw "a literal"; // NOLINT(*-exception-baseclass): users do
        case 's':
            throw std::string{"a string"}; // NOLINT(*-exception-baseclass)
        case 'n':
            throw 7; // NOLINT(*-exception-baseclass)
        default:
            return {none};
        }
    }
};

/// Passes if part 1 is the size of the text.
template <storage>
struct measured {
    static constexpr std::string_view name = "measured";
    static constexpr std::string_view claim = "the text is that long";
    static constexpr proof level = proof::standard;
    static constexpr parts proves = parts::first;

    static constexpr verdict step(std::string_view text, const auto& claimed,
                                  work_meter& /*work*/) {
        return verdict::of(claimed.answers[0] == text.size());
    }
};

struct checked_tail : tail {
    static constexpr auto checks = check_list<measured>;
};

} // namespace

#define CHECK_BOTH_DRIVERS(day, text, first, second)                                               \
    CHECK(summary(solved<day, text>) == summary({.part1 = (first), .part2 = (second)}));           \
    CHECK(summary(solve<day>(text)) == summary({.part1 = (first), .part2 = (second)}))

TEST_SUITE_BEGIN("plain");

TEST_CASE("the text has no byte order mark, and one line feed after each line") {
    static_assert(puzzle_day<tail>);
    CHECK_BOTH_DRIVERS(tail, "a\n\n b # c\n", 10, "a\n\n b # c\n");
    CHECK_BOTH_DRIVERS(tail, "a", 2, "a\n");
    CHECK_BOTH_DRIVERS(tail, "\xEF\xBB\xBFx\r\n\r\ny\rz\r", 7, "x\n\ny\nz\n");
    CHECK_BOTH_DRIVERS(tail, "\xFF\xFEx\0\r\0\n\0\xE9\0"sv, 5, "x\n\xC3\xA9\n");
    CHECK_BOTH_DRIVERS(tail, "\xFE\xFF\x20\xAC\xD8\x3C\xDF\x84"sv, 8,
                       "\xE2\x82\xAC\xF0\x9F\x8E\x84\n");
}

TEST_CASE("a line may be long, and a line end or a character may lie across two blocks") {
    for (std::size_t length = 990; length < 1010; ++length) {
        const std::string line(20'000 + length, 'x');
        CHECK(solve<tail>(line + "\r\ny").part1 == line.size() + 3);

        const std::string wide = "\xFE\xFF" + replaced(std::string(length, 'x'), "x", "\0x"sv);
        const result pair = solve<tail>(wide + "\xD8\x3C\xDF\x84");
        CHECK(pair.part1 == length + 5);
        CHECK(pair.part2 == "xxxxxxx\xF0\x9F\x8E\x84\n");
    }
}

TEST_CASE("an empty input and an exception are bad input") {
    const auto cause_for = [](std::string_view text) {
        const result outcome = solve<thrower>(text);
        CHECK(outcome.error.kind == error_kind::bad_input);
        return std::string{outcome.error.cause.view()};
    };
    CHECK(cause_for("") == "the input is empty");
    CHECK(cause_for("\xEF\xBB\xBF") == "the input is empty");
    CHECK(cause_for("e") == "an exception");
    CHECK(cause_for("l") == "a literal");
    CHECK(cause_for("s") == "a string");
    CHECK(cause_for("n") == "the day threw an exception that has no text");
    CHECK_BOTH_DRIVERS(thrower, "fine", none, answer{});
}

TEST_CASE("only a check proves an answer") {
    CHECK_FALSE(solved<tail, "abc">.proved[0]);
    CHECK(solved<checked_tail, "abc">.proved[0]);
    CHECK(solve<checked_tail>("abc").proved[0]);
}

TEST_CASE("a day may have a function for each part") {
    static_assert(solves_to<in_two_parts, "#.\r\n.#", 6, "#.\n.#\n">);
    static_assert(solved<in_one_part, "abc">.part1 == 4 &&
                  solved<in_one_part, "abc">.part2.is_absent());
    static_assert(solves_to<with_helpers, "a", "a\n", 2>);
    static_assert(!puzzle_day<with_a_slip>);
    CHECK(summary(solve<in_one_part>("abc")) == "4");

    const std::string longest = std::string(answer::longest_text - 1, '#') + '\n';
    const result outcome = solve<in_two_parts>(longest);
    CHECK(outcome.part2.text().view() == longest);
    CHECK(outcome.part2 != answer{longest.substr(0, 1'000)});
    const result too_long = solve<in_two_parts>(longest + '#');
    CHECK(summary(too_long) == "limit: an answer is longer than 1024 bytes, or fills a message");
    CHECK_FALSE(too_long.out_of_work);
    CHECK(answer{message::of(longest.substr(0, 198))} == answer{longest.substr(0, 198)});
    CHECK(answer{message::of(longest.substr(0, 240))}.is_too_long());
}

TEST_CASE("only a known reason of the compiler's leaves a part to run time") {
    const auto kind_for = [](const std::string& reason) {
        const std::string lines = "day.hpp:3:7: error: " + reason + "\n    3 | return value;";
        return detail::first_error{lines}.fallback(1, {}).kind;
    };
    for (const char* const reason :
         {"'isalpha(97)' is not a constant expression",
          "call to non-'constexpr' function 'int f()'",
          "non-constexpr function 'memset' cannot be used in a constant expression",
          "constexpr evaluation hit maximum step limit; possible infinite loop?"}) {
        CHECK_MESSAGE(kind_for(reason) == error_kind::limit, reason);
    }
    for (const char* const reason :
         {"'(1 / 0)' is not a constant expression", "overflow in constant expression",
          "'__builtin_unreachable()' is not a constant expression", "subexpression not valid",
          "non-constexpr function '__assert_fail' cannot be used in a constant expression", ""}) {
        CHECK_MESSAGE(kind_for(reason) == error_kind::ok, reason);
    }
    CHECK(kind_for("expression '<throw-expression>' is not a constant expression") ==
          error_kind::bad_input);
}

TEST_SUITE_END();

} // namespace aoc21::testing::plain_tests
