#include "../fuzz/any_bytes.hpp"
#include "support.hpp"

#include <aoc21/core/random.hpp>

#include <algorithm>
#include <cctype>
#include <map>

namespace aoc21::testing::reading_tests {

namespace {

std::string utf16(const std::string& ascii, bool little_endian) {
    std::string wide = little_endian ? "\xFF\xFE" : "\xFE\xFF";
    for (const char letter : ascii) {
        wide += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
    }
    return wide;
}

std::string recased(std::string text, int (&convert)(int)) {
    std::ranges::transform(text, text.begin(),
                           [&](char letter) { return static_cast<char>(convert(letter)); });
    return text;
}

/// Puts `blank` around every token.
std::string padded(const std::string& text, const std::string& blank, int day) {
    const std::string_view tokens = day == 23 ? "#.ABCD\n" : (day == 25 ? ">v.\n" : " :=,\n");
    std::string result = blank;
    for (const char symbol : text) {
        const bool apart = tokens.find(symbol) != std::string_view::npos;
        result.append(apart ? blank : "").append(1, symbol).append(apart ? blank : "");
    }
    return day == 22 ? replaced(result, "..", blank + ".." + blank) : result;
}

std::map<std::string, std::string> saved_forms(const std::string& text, int day) {
    const std::string title = "--- Day " + std::to_string(day) + ": A Title ---\n";
    std::map<std::string, std::string> forms{
        {"CRLF", replaced(text, "\n", "\r\n")},
        {"CR", replaced(text, "\n", "\r")},
        {"BOM", "\xEF\xBB\xBF" + text},
        {"UTF-16LE", utf16(replaced(text, "\n", "\r\n"), true)},
        {"UTF-16BE", utf16(text, false)},
        {"UTF-16 with no-break spaces", utf16(replaced(text, "\n", "\xA0\n"), true)},
        {"no final newline", text.substr(0, text.size() - 1)},
        {"blank lines", "\n \n" + replaced(text, "\n", "\n\n\t\n")},
        {"trailing blanks", replaced(text, "\n", " \t\n  ")},
        {"spaces", padded(text, " ", day)},
        {"tabs", padded(text, "\t", day)},
        {"no-break spaces", padded(text, "\xC2\xA0", day)},
        {"upper case", recased(text, std::toupper)},
        {"lower case", recased(text, std::tolower)},
        {"fence", "```\n" + text + "```"},
        {"fence with a language", "~~~~ text\n" + text + "~~~~\n\n"},
        {"title", title + '\n' + text},
        {"title and fence", title + "```text\n" + text + "```\n"},
        {"// comments", "// caf\xC3\xA9\n" + replaced(text, "\n", " // note\n")},
        {"; comments", "; note\n" + replaced(text, "\n", ";note\n")}};
    if (day != 23) {
        forms["# comments"] = "# note\n" + replaced(text, "\n", " # note\n");
    }
    return forms;
}

/// A line is such as "Hand: 3 blue, 4 red".
struct sum_of_counts {
    static constexpr int number = 2;
    [[maybe_unused]] static constexpr std::string_view title = "Counts";

    template <storage>
    struct parser {
        int128 puzzle = 0;

        constexpr void read(scanner& line) {
            line.accept("Hand:");
            for (bool more = true; more; more = line.accept(',')) {
                puzzle += line.read_number();
                line.read_word();
            }
        }
    };

    template <storage>
    struct solver {
        struct {
            answer answers[2];
        } solution;

        constexpr progress step(int128 sum, work_meter& /*work*/) {
            solution.answers[0] = sum;
            return progress::done();
        }
    };
};

struct count_of_cells : sum_of_counts {
    template <storage>
    struct parser {
        int128 puzzle = 0;

        constexpr void read(scanner& line) {
            for (; !line.at_end(); ++puzzle) {
                if (!line.accept('.') && !line.accept('/') && !line.accept(';')) {
                    line.expect('~');
                }
            }
        }
    };
};

} // namespace

TEST_SUITE_BEGIN("reading");

TEST_CASE("every way of saving a file gives the same answers") {
    for (const detail::runner& day : detail::runners()) {
        for (const auto& form : saved_forms(shipped_input(day.number), day.number)) {
            INFO("day ", day.number, ", ", form.first);
            CHECK(solved_text(day.number, form.second, proof::off) == shipped_answers(day.number));
        }
    }
}

TEST_CASE("day 21 takes its lines in either order, or two numbers") {
    for (const char* text : {"Player 2 starting position: 5\nPlayer 1 starting position: 7", "7 5",
                             "7\n5\n", "7, 5"}) {
        CHECK(solved_text(21, text) == shipped_answers(21));
    }
}

TEST_CASE("day 24 reads a published block as it reads any other lines") {
    const std::string usual = shipped_input(24);
    detail::random_source random{18};
    for (int round = 0; round < 2000; ++round) {
        std::string text = usual.substr(0, usual.find("inp", 200));
        text.replace(random.below(text.size()), random.below(2), random.below(2),
                     "-019 wxzq\n;"[random.below(11)]);
        // No passage matches across CRLF.
        REQUIRE_MESSAGE(solved_text(24, text, proof::off) ==
                            solved_text(24, replaced(text, "\n", "\r\n"), proof::off),
                        text);
    }
}

TEST_CASE("day 22 does without a comma") {
    CHECK(solved_text(22, "on x=1..2 y=1..3z=1..4") == "24 24");
}

TEST_CASE("day 23 takes any padding, and the unfolded board") {
    const std::string board = shipped_input(23);
    for (const std::string& text :
         {replaced(board, "\n  ", "\n"),
          replaced(replaced(board, "\n  ", "\n##"), "A#\n", "A###\n"),
          replaced(board, "A#\n", "A#  \n"),
          replaced(board, "B###\n", "B###\n  #D#C#B#A#\n  #D#B#A#C#\n")}) {
        CHECK(solved_text(23, text, proof::off) == shipped_answers(23));
    }
}

TEST_CASE("a refusal gives the place and the cause") {
    const std::string top = "#############\n#...........#\n";
    const std::string floor = "  #########\n";
    const struct {
        int day;
        std::string text;
        std::string_view opening;
    } refusals[] = {
        {21, "", "1:1: the input is empty"},
        {21, "\n// 4 8\n", "1:1: the input is empty but for"},
        {21, "4 11", "1:3: the start 11 is outside 1 to 10"},
        {21, "0 4", "1:1: the start 0 is outside 1 to 10"},
        {21, "4 8 9", "1:5: a third number"},
        {21, "4\n\n", "1:2: player 2's starting position is missing"},
        {21, "Player 1 starting position:", "1:28: expected a number, found the end of the line"},
        {21, "Player 3 starting position: 4", "1:8: expected player 1 or 2, found '3'"},
        {21, "Player 1 starting position: 4\r\nPlayer 1 starting position: 5",
         "2:8: player 1 is listed twice"},
        {21, "4.5 8", "1:2: expected the end of the line or a comment, found '.'"},
        {21, "\xEF\xBB\xBF\xC2\xA0\xC2\xA0x", "1:3: expected 'Player'"},
        {21, utf16("4\rx", false), "2:1: expected player 2's start, found 'x'"},
        {21, utf16("4 8", true) + '9',
         "1:4: expected the end of the line or a comment, found a character that is not ASCII"},
        {21, "```\n4\n```\n8\n", "4:1: there is more text after the closing code fence"},
        {21, "--- notes ---\n4 8", "1:5: expected a title"},
        {21, "--- Day 21 --- 4\n8", "1:16: expected the end of the line after a title"},
        {24, "```inp w\ninp z\n```",
         "1:8: expected the end of the line after a title or a code fence"},
        {25, "```>>.\n.v>\n```", "1:4: expected the end of the line after"},
        {25, "```vvv\n.v>\n```", "1:4: expected the end of the line after"},
        {22, "no x=1..2,y=1..2,z=1..2", "1:1: expected 'on' or 'off', found 'no'"},
        {22, "on x=1..2,y=5..-5,z=1..2", "1:13: the range 5..-5 is reversed"},
        {22, "on x=1..2,z=1..2,y=1..2", "1:11: expected 'y', found 'z'"},
        {22, "on x=1..,y=1..2,z=1..2", "1:9: expected a number, found ','"},
        {22, "on x=1..1000000000001,y=1..2,z=1..2", "1:9: the number is too large"},
        {22, "on x=1..2,y=1..2,z=1..2 / 3", "1:25: expected the end of the line or a comment"},
        {22, "on x=1..2,y=1..2,z=1..2\n--- Day 22 ---", "2:1: expected 'on' or 'off'"},
        {23, top + "###A#B#C#E###\n" + floor, "3:10: expected 'A' to 'D' or '.'"},
        {23, top + "###A#B#A#D###\n" + floor, "3:8: wrong amphipod counts"},
        {23, top + "###A#B#C#.###\n" + floor, "4:12: wrong amphipod counts"},
        {23, top + "###A#B#C###\n" + floor, "3:10: expected 'A' to 'D' or '.' (a row has 4 rooms)"},
        {23, top + "###A#B#C#D###\n", "3:14: the burrow ends before its bottom wall"},
        {23, top + "###A#B#C#D###\n" + floor + top, "5:1: there is more text after"},
        {23, "#############\n#..A........#\n", "2:4: an amphipod stands above a door"},
        {23, "#############\n#............#\n", "2:13: expected a wall '#' after the hallway's"},
        {24, "inp w\nsub w 1", "2:1: expected an instruction"},
        {24, "inp q", "1:5: expected a register"},
        {24, "inp w\nadd w", "2:6: expected a register or a number, found the end of the line"},
        {24, "inp w 3", "1:7: expected the end of the line"},
        {24, "inp w\nadd w 170141183460469231731687303715884105728",
         "2:7: the number is too large"},
        {24, "add z 1\n", "1:8: the program has no 'inp'"},
        {25, ">.v\n>.\n", "2:3: ragged rows: this one has 2 cells, the first has 3"},
        {25, ">.v\n>.v.\n", "2:4: ragged rows"},
        {25, ">.<\n", "1:3: expected '>', 'v' or '.', found '<'"},
        {25, ">. v\n", "1:4: blanks part some cells but not all"},
        {25, ">\x1B\n", "1:2: expected '>', 'v' or '.', found the control character 0x1B"}};
    for (const auto& refusal : refusals) {
        CHECK(solved_text(refusal.day, refusal.text).substr(0, refusal.opening.size()) ==
              refusal.opening);
    }
}

TEST_CASE("each day's own limit is met, and refused when passed") {
    const auto repeated = [](std::size_t count, const char* line) {
        return replaced(std::string(count, '\n'), "\n", line);
    };
    const auto burrow = [&](std::size_t depth) {
        return "#############\n#...........#\n" + repeated(depth, "#A#B#C#D#\n") + "#########";
    };
    CHECK(solved_text(22, repeated(1'000'001, "on x=0..0,y=0..0,z=0..0\n")) ==
          "limit: more steps than the limit of 1000000");
    CHECK(solved_text(23, burrow(16)) == "0");
    CHECK(solved_text(23, burrow(17)) == "limit: the rooms are deeper than the limit of 16");
    CHECK(solved_text(24, repeated(38, "inp w\n")) ==
          std::string(38, '9') + ' ' + std::string(38, '1'));
    CHECK(solved_text(24, repeated(39, "inp w\n")) == "limit: more digits than the limit of 38");
    CHECK(solved_text(24, "inp w\n" + repeated(99'999, "add x w\n")) == "9 1");
    CHECK(solved_text(24, "inp w\n" + repeated(100'000, "add x w\n")) ==
          "limit: more instructions than the limit of 100000");
    CHECK(solved_text(25, repeated(8192, "v\n")) == "1");
    CHECK(solved_text(25, repeated(8193, "v\n")) == "limit: more rows than the limit of 8192");
    CHECK(solved_text(25, repeated(8192, ">")) == "1");
    CHECK(solved_text(25, repeated(8193, ">")) == "limit: more columns than the limit of 8192");
}

TEST_CASE("damaged inputs are answered or refused, never mishandled") {
    detail::random_source random{6};
    using namespace std::string_view_literals;
    constexpr auto symbols = "\0\t\n\r #-.,/019;=>ABv`xz\xA0\xC2\xFE\xFF"sv;
    for (const detail::runner& day : detail::runners()) {
        const std::string whole = shipped_input(day.number);
        const std::string opening = whole.substr(0, whole.rfind('\n', 600) + 1);
        for (int round = 0; round < 400; ++round) {
            std::string text = round % 8 == 0 ? utf16(opening, true) : opening;
            for (int damage = 0; damage <= round % 3; ++damage) {
                const std::size_t at = random.below(text.size());
                const std::size_t removed = random.below(3);
                const std::size_t inserted = random.below(3);
                text.replace(at, removed, inserted, symbols[random.below(symbols.size())]);
            }
            INFO(text);
            CHECK(handles(day, text));
        }
    }
}

TEST_CASE("a ';' never hides more of the input") {
    const std::string hides = "more input follows this ';'";
    const auto refusal = [&](int day, std::string_view text) {
        const std::string said = solved_text(day, text);
        return said.substr(0, said.find(hides));
    };
    CHECK(refusal(22, "on x=0..1,y=0..1,z=0..1; off x=0..0,y=0..0,z=0..0") == "1:24: ");
    CHECK(refusal(24, "inp w; add z w; add z -3") == "1:6: ");
    CHECK(refusal(24, "inp w ;; ad z w; add z -3 // all") == "1:7: ");
    CHECK(refusal(25, "v;>;.\n>;v;.") == "1:2: ");
    CHECK(refusal(21, "4;8") == "1:2: ");

    CHECK(solved_text(24, "; add z 1\ninp z; add the digit\nadd z -3 ; 26 * z;\n;") == "3 3");
}

TEST_CASE("in a day of one's own, a ';' right after a token is input") {
    CHECK(solve<sum_of_counts>("3 blue, 4 red ; a note\n5 red;\n; 9 red").part1 == 12);
    CHECK(summary(solve<sum_of_counts>("Hand: 3 blue; red 4")) ==
          "1:13: expected the end of the line or a comment, found ';'");
    CHECK(summary(solve<sum_of_counts>("3 blue ; 4 red")).starts_with("1:8: more input follows"));
}

TEST_CASE("a row of a grid is never skipped as a comment or a fence") {
    CHECK(solve<count_of_cells>("./\n/.\n~~").part1 == 6);
    const std::string could_be_input = ": this would be skipped, but could be input";
    for (const auto& [text, place] : {std::pair{"..\n//\n..", "2:1"},
                                      {"..\n;.", "2:1"},
                                      {"...\n.//", "2:2"},
                                      {"~~~\n...", "1:1"},
                                      {"...\n~~~", "2:1"}}) {
        CHECK(summary(solve<count_of_cells>(text)).starts_with(place + could_be_input));
    }
    CHECK(solve<count_of_cells>("// a note\n./ // another\n```").part1 == 2);
}

TEST_SUITE_END();

} // namespace aoc21::testing::reading_tests
