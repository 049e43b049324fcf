"""What `solved` takes, and what it says when it fails.

With AOC21_EVERYTHING=1 the dear cases run too. AOC21_CXX chooses the compiler.
"""

from failures import Failures, as_array, dear
from jobs import TWO_CHECKS
from support import compile_source, generated, has_embed, literal, shipped, slow

DAY21 = "#include <aoc21/day21.hpp>\nusing namespace aoc21;\n"


class Solved(Failures):
    def test_takes_what_people_have(self):
        texts = {
            'constexpr std::string_view a = "7 5";': "a",
            "constexpr unsigned char b[] = {0xEF, 0xBB, 0xBF, '7', ' ', '5'};": "b",
            "constexpr unsigned char c[] = {'7', ' ', '5', 0};": "c",
            "constexpr char d[] = {'7', ' ', '5'};": "d",
            "constexpr unsigned char e[] = {0xFF, 0xFE, '7', 0, ' ', 0, '5', 0};": "e",
            "constexpr unsigned char f[] = {0xFF, 0xFE, '7', 0, ' ', 0, '5', 0, 0};": "f",
            "constexpr unsigned char g[] = {0xFE, 0xFF, 0, '7', 0, ' ', 0, '5', 0, 0};": "g",
            "constexpr std::array<char, 3> h{'7', ' ', '5'};": "h",
            "": 'u8"7 5"',
            ";": 'std::string_view{"7 5 x", 3}',
        }
        source = f"#include <array>\n{DAY21}constexpr compile_options off{{proof::off}};\n"
        for declaration, text in texts.items():
            source += f"{declaration} static_assert(solved<day21, {text}, off>.part1 == 798147);\n"
        source += """
            void local() {
                constexpr std::string_view text = "4 8";
                static_assert(solves_to<day21, text, 739785, 444356092776315>);
                static_assert(solves_to<day21, text, "?", "444356092776315", off>);
                static_assert(std::is_same_v<decltype(solved<day21, text>), const result>);
            }"""
        self.assert_succeeds(compile_source(source, "-c", "-o", self.scratch / "main.o"))

    def test_a_floor_whose_tiles_gcc_12_could_not_shuffle_if_they_were_const(self):
        floor = literal(generated(25, "--seed", 23, "--size", 100).encode())
        claim = f"static_assert(aoc21::solved<aoc21::day25, {floor}>.proved[0]);"
        self.assert_succeeds(compile_source(f"#include <aoc21/day25.hpp>\n{claim}"))

    def test_takes_an_embedded_file(self):
        if not has_embed():
            self.skipTest("this compiler has no #embed")
        path = self.write("input.txt", "\ufeff7 5\r\n")
        self.assert_succeeds(
            compile_source(
                '#pragma GCC diagnostic ignored "-Wnarrowing"\n'  # Clang 19's bytes are signed
                f'{DAY21}constexpr unsigned char text[] = {{\n#embed "{path}"\n}};\n'
                "static_assert(solves_to<day21, text, 798147>);"
            )
        )

    @slow
    def test_a_typo_in_a_real_input_however_the_result_is_used(self):
        text = as_array(shipped(22).replace("y=", "q=", 1))
        for use in (
            "static_assert(aoc21::solved<aoc21::day22, text>.part1 == 5);",
            "static_assert(aoc21::solves_to<aoc21::day22, text, 5>);",
            "constexpr aoc21::result got = aoc21::solved<aoc21::day22, text>;",
            "aoc21::result got() { return aoc21::solved<aoc21::day22, text>; }",
            "auto got = aoc21::solved<aoc21::day22, text>;",
        ):
            with self.subTest(use):
                source = f"#include <aoc21/day22.hpp>\n{text}{use}"
                self.assert_stops_briefly(source, "expected 'y', found 'q'")

    def test_a_result_that_is_never_used_stops_the_build_too(self):
        source = DAY21 + 'const auto& unused = solved<day21, "4\\n 11">;'
        self.assert_stops_briefly(source, "bad_input<day21, line<2>, column<2>")

    @slow
    def test_every_kind_of_failure_with_a_long_text(self):
        text = as_array("-3\n" + "// a comment\n" * 1500)
        off = "compile_options{proof::off}"
        for claim, cause in {
            "solved<mine, text>": "check 'positive' failed: it is not true that the answer is",
            f"solves_to<mine, text, 3, none, {off}>": "computed -3, expected 3",
            f'solves_to<mine, text, -3, "ward", {off}>': "part 2: computed word, expected ward",
            f"solves_to<mine, text, none, none, {off}>": "part 1: computed -3, expected none",
            "solved<mine, text, compile_options{.budget = 9}>": "more than the budget of 9 units",
            "solved<mine, text, compile_options{proof::off, default_budget, true}>": (
                "day 1, part 1 is not proved: no check proves it"
            ),
            "solved<int, text>": "this type is not a day",
        }.items():
            with self.subTest(claim):
                self.assert_stops_briefly(f"{TWO_CHECKS}{text}static_assert({claim});", cause)

    @dear
    def test_the_longest_view_and_a_longer_one(self):
        lines = '"' + "4" * 1000 + '"\n'
        text = f"{DAY21}constexpr char text[] =\n{lines * 1000};\n"
        for size, cause in ((1_000_000, "more than the budget"), (1_000_001, "as a char array")):
            use = f"static_assert(solved<day21, std::string_view{{text, {size}}}>.part1 == 1);"
            self.assert_stops_briefly(text + use, cause)
