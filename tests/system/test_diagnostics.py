"""Builds that must fail, and what they say."""

import re

from explorer import IS_CLANG
from failures import in_words
from support import (
    PROGRAM,
    ProjectTest,
    compile_source,
    first_error_in,
    literal,
    run,
    shipped,
    shipped_answers,
    slow,
)

TOP = "#############\n#...........#\n"
REFUSALS = [
    (22, "no x=1..2,y=1..2,z=1..2", "1:1: expected 'on' or 'off', found 'no'"),
    (25, ">.v\n>?v\n", "2:2: expected '>', 'v' or '.', found '?'"),
    (24, "inp w\nadd w\n", "2:6: expected a register or a number, found the end of the line"),
    (22, "\non x=2..1,y=1..2,z=1..2", "2:6: the range 2..1 is reversed"),
    (21, "4 11", "1:3: the start 11 is outside 1 to 10"),
    (25, ">.v\n>.\n", "2:3: ragged rows"),
    (23, TOP + "###A#A#C#D###\n  #########", "3:6: wrong amphipod counts"),
    (23, "#############\n#..A........#\n", "2:4: an amphipod stands above a door"),
    (22, "on x=1..99999999999999,y=1..2,z=1..2", "1:9: the number is too large"),
    (21, "", "1:1: the input is empty"),
    (
        21,
        "inp w\n",
        "1:1: expected 'Player' or a starting position, found 'inp' "
        "(this looks like the input of day 24",
    ),
    (
        25,
        "<!DOCTYPE html>",
        "1:1: expected '>', 'v' or '.', found '<' (this looks like an HTML page",
    ),
    (
        25,
        "Please log in",
        "1:1: expected '>', 'v' or '.', found 'Please' (this looks like the site's",
    ),
]


def first_error(done):
    """Without the namespaces and integer suffixes that compilers print differently."""
    line = first_error_in(done.output)
    return re.sub(r"aoc21::|detail::|(?<=\d)U?L*\b| (?=>)", "", line)


class InABuild(ProjectTest):
    def test_each_refusal_has_its_place_and_cause(self):
        for day, text, message in REFUSALS:
            path = self.write("input.txt", text)
            self.assert_fails_saying(run(PROGRAM, day, path), f"{path}:{message}")

    def test_a_build_shows_the_programs_refusal_first_and_briefly(self):
        for day, text, message in {refusal[0]: refusal for refusal in REFUSALS}.values():
            with self.subTest(message):
                path = self.write("input.txt", text)
                done = self.attempt(DAYS=day, **{f"DAY{day}_INPUT": path})
                self.assert_fails_saying(done, f"\n{path}:{message}")
                before, after = done.output.split(f"{path}:")
                self.assertNotIn("error", before.lower())
                self.assertLess(len(after.splitlines()), 15, after)

    def test_a_wrong_expectation_shows_the_day_the_part_and_both_numbers(self):
        done = self.attempt(DAYS=21, DAY21_EXPECT="798147;5")
        self.assert_fails_saying(done)
        self.assertRegex(first_error(done), r"day ?21.*part[< ]2.*809953813657517.*expected\D+5\b")

        self.write("answers.txt", "25: 1\n")
        self.write("day25.txt", ">.")
        done = self.attempt(DAYS=25, INPUT_DIR=self.scratch)
        self.assertRegex(first_error(done), r"day ?25.*part[< ]1.*(none|no_number).*expected\D+1\b")

    def test_the_day_the_part_and_both_numbers_start_the_first_error(self):
        digits = self.write("digits.txt", "inp z\n" * 38 + "mul z 0")
        done = self.attempt(DAYS=24, DAY24_INPUT=digits, DAY24_EXPECT="8" * 38)
        message = first_error_in(done.output).partition("error: ")[2]
        sentence = f"day 24, part 1: computed {'9' * 38}, expected {'8' * 38}"
        self.assertIn(sentence, in_words(message) if IS_CLANG else message[:160])

    def test_over_the_budget_compile_mode_stops_with_our_message(self):
        done = self.attempt(DAYS=23, EVAL="compile", BUDGET=5000)
        self.assert_fails_saying(done)
        self.assertRegex(first_error(done), r"day ?23.*budget")
        self.assertNotIn("-fconstexpr", done.output)


class InOneFile(ProjectTest):
    @slow
    def test_real_size_inputs_need_no_flag(self):
        source = "#include <aoc21/aoc21.hpp>\n"
        for day in (22, 25):
            solved = f"aoc21::solved<aoc21::day{day}, {literal(shipped(day).encode())}>"
            source += f"static_assert({solved}.part1 == {shipped_answers(day)[0]});\n"
        self.assert_succeeds(compile_source(source))

    @slow
    def test_odd_spacing_never_meets_a_compiler_limit(self):
        source = "#include <aoc21/day25.hpp>\n"
        for text in (("\t".join(">" * 4990) + "\n") * 4, "v\n" * 8000):
            source += f"static_assert(aoc21::solved<aoc21::day25, {literal(text.encode())}, "
            source += "aoc21::compile_options{aoc21::proof::off}>.part1 == 1);\n"
        self.assert_succeeds(compile_source(source))

    def test_a_refusal_names_its_place(self):
        done = compile_source(
            '#include <aoc21/day21.hpp>\nauto x = aoc21::solved<aoc21::day21, "4\\n 11">;'
        )
        self.assert_fails_saying(done)
        self.assertRegex(first_error(done), r"line<2>, column<2>|2:2: the start 11 is outside")
