"""What `solved` and `finished` take, and what they say when they fail.

With AOC21_EVERYTHING=1 the dear cases run too. AOC21_CXX chooses the compiler.
"""

import os
import re
import unittest

from support import ROOT, ScratchTest, compile_source, generated, literal, must, shipped

dear = unittest.skipUnless(os.environ.get("AOC21_EVERYTHING"), "needs AOC21_EVERYTHING=1")

DAY21 = "#include <aoc21/day21.hpp>\nusing namespace aoc21;\n"
SPLIT = "#include <aoc21/split.hpp>\n"

# A day whose solver runs SOLVE and whose parser runs READ. Its two checks are in the wrong order.
OWN_DAY = """#include <aoc21/engine.hpp>
using namespace aoc21;
struct answers { answer answers[2]; };
constexpr void spin(int puzzle) { for (int turn = puzzle; turn < 2'000'000; ++turn) {} }
template <storage> struct slow {
    static constexpr std::string_view name = "slow", claim = "all is well";
    static constexpr proof level = proof::full;
    static constexpr progress advance(int, const answers&, work_meter&) { return progress::done(); }
};
template <storage> struct positive {
    static constexpr std::string_view name = "positive", claim = "the answer is positive";
    static constexpr proof level = proof::standard;
    static constexpr progress advance(int puzzle, const answers& claimed, work_meter&) {
        CHECK;
        return progress::verdict(!claimed.answers[0].is_negative());
    }
};
struct mine {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Mine";
    template <storage> struct parser {
        int puzzle = 0;
        constexpr void read(scanner& line) { puzzle = int(line.read_number()); READ; }
        constexpr void finish(scanner&) {}
    };
    template <storage> struct solver {
        answers solution;
        constexpr progress advance(int puzzle, work_meter&) {
            solution = {{puzzle, "word"}};
            SOLVE;
            return progress::done();
        }
    };
    static constexpr auto checks = check_list<slow, positive>;
};
"""


def own_day(read="", solve="", check=""):
    return OWN_DAY.replace("READ", read).replace("SOLVE", solve).replace("CHECK", check)


def as_array(text):
    """One line of source for each of the text, as a compiler quotes the line of an error."""
    lines = (literal(line.encode()) for line in text.splitlines(keepends=True))
    return "constexpr char text[] =\n" + "\n".join(lines) + ";\n"


def in_words(error):
    """Joins the pieces or letters in which Clang before 20 prints a text, and drops the escapes."""
    error = re.sub(r'"\}, words\{"', "", error)
    error = re.sub(r"'(\\?.)'(?:, (?=')|(?=>))", r"\1", error) if "letters<" in error else error
    return re.sub(r"aoc21::|detail::|\\", "", error)


class Failures(ScratchTest):
    def assert_stops_briefly(self, source, cause):
        # A checkout may lie anywhere, so its path is not counted.
        done = compile_source("", "-fsyntax-only", self.write("main.cpp", source))
        output = done.output.replace(f"{ROOT}/", "").replace(f"{self.scratch}/", "")
        self.assertNotEqual(done.returncode, 0)
        self.assertLessEqual(len(output.splitlines()), 20, output)
        self.assertLessEqual(len(output.encode()), 2048, output)
        first = next(line for line in output.splitlines() if "error" in line)
        self.assertIn(cause, in_words(first))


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
        if compile_source("#ifndef __has_embed\n#error\n#endif\n").returncode != 0:
            self.skipTest("this compiler has no #embed")
        path = self.write("input.txt", "\ufeff7 5\r\n")
        self.assert_succeeds(
            compile_source(
                '#pragma GCC diagnostic ignored "-Wnarrowing"\n'  # Clang 19's bytes are signed
                f'{DAY21}constexpr unsigned char text[] = {{\n#embed "{path}"\n}};\n'
                "static_assert(solves_to<day21, text, 798147>);"
            )
        )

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
                self.assert_stops_briefly(f"{own_day()}{text}static_assert({claim});", cause)

    @dear
    def test_the_longest_view_and_a_longer_one(self):
        lines = '"' + "4" * 1000 + '"\n'
        text = f"{DAY21}constexpr char text[] =\n{lines * 1000};\n"
        for size, cause in ((1_000_000, "more than the budget"), (1_000_001, "as a char array")):
            use = f"static_assert(solved<day21, std::string_view{{text, {size}}}>.part1 == 1);"
            self.assert_stops_briefly(text + use, cause)

    def test_a_failed_check_is_named_whatever_the_order_of_levels(self):
        done = compile_source(own_day() + 'static_assert(solved<mine, "-3">);')
        self.assertRegex(done.output, r"failed_check<mine, .*check_tag<positive>")
        self.assertNotIn("slow", done.output)

    def test_a_job_that_forgets_to_count_its_work_gets_a_hint(self):
        use = 'static_assert(solved<mine, "3">.part1 == 3);'
        hint = "day 1: the solver is no constant. Does it count its work with work.spend()"
        self.assert_stops_briefly(own_day(solve="spin(puzzle)") + use, hint)

    @dear
    def test_so_do_a_parser_a_check_and_a_job_that_only_pauses(self):
        use = 'static_assert(solved<mine, "3">.part1 == 3);'
        self.assert_stops_briefly(own_day(read="spin(puzzle)") + use, "the parser is no constant")
        self.assert_stops_briefly(own_day(check="spin(puzzle)") + use, "positive is no constant")
        self.assert_stops_briefly(own_day(solve="return progress::paused()") + use, "work.spend()")

    def test_undefined_behaviour_stops_the_build_and_can_be_shown(self):
        source = own_day(solve="puzzle += 2'147'483'647") + 'auto x = solved<mine, "3">;'
        self.assert_stops_briefly(source, "-DAOC21_SHOW_LINK_ERRORS")
        done = compile_source(source, "-fsyntax-only", "-DAOC21_SHOW_LINK_ERRORS")
        self.assertRegex(done.output, "overflow|outside the range")


def job(members, body):
    return f"""{SPLIT}struct job {{
        {members}
        unsigned long steps = 0;
        constexpr bool step() {{ ++steps; {body} }}
    }};
    """


class Finished(Failures):
    USE = "static_assert(aoc21::finished<job>.steps == 5);"

    def test_stops_at_the_last_step_wherever_in_a_link_it_falls(self):
        source = f"""{SPLIT}#include <utility>
            template <std::size_t Steps, std::size_t PerLink> struct job {{
                static constexpr std::size_t steps_per_link = PerLink, max_steps = Steps;
                std::size_t steps = 0;
                constexpr bool step() {{ return ++steps != Steps; }}
            }};
            template <std::size_t... N> constexpr bool all(std::index_sequence<N...>) {{
                return ((aoc21::finished<job<N + 1, 19>>.steps == N + 1) && ...);
            }}
            static_assert(all(std::make_index_sequence<40>{{}}));
            static_assert(aoc21::finished<job<1100, 1>>.steps == 1100); // over the template depth
            """
        self.assert_succeeds(compile_source(source))

    def test_steps_of_100_statements_need_no_setting(self):
        source = job("unsigned x = 0;", "x = (x + 3) % 7; " * 98 + "return steps < 2001;")
        self.assert_succeeds(compile_source(source + "auto done = aoc21::finished<job>;"))

    @dear
    def test_a_million_steps(self):
        source = job("", "return steps < 1'000'000;")
        claim = "static_assert(aoc21::finished<job>.steps == 1'000'000);"
        self.assert_succeeds(compile_source(source + claim))

    def test_a_step_that_is_too_dear(self):
        source = job("", "for (int turn = 0; turn < 2'000'000; ++turn) {} return false;")
        self.assert_stops_briefly(source + self.USE, "smaller static constexpr steps_per_link")

    def test_a_job_that_owns_heap_memory(self):
        source = job("std::vector<int> seen;", "seen.push_back(1); return steps < 5;")
        self.assert_stops_briefly(f"#include <vector>\n{source}{self.USE}", "use an array")

    def test_a_job_that_never_ends(self):
        source = job("static constexpr std::size_t max_steps = 5000;", "return true;")
        self.assert_stops_briefly(source + self.USE, "a larger static constexpr max_steps")

    @dear
    def test_a_job_that_never_ends_and_says_nothing(self):
        self.assert_stops_briefly(job("", "return true;") + self.USE, "1,048,576")

    @dear
    def test_the_examples_run_and_fail_as_one_evaluation(self):
        unsplit = """#include <cstddef>
            namespace aoc21 { template <class Job> constexpr Job finished = [] {
                Job job{}; while (job.step()) {} return job; }(); }
            """
        for name in ("prime_sieve", "crc_table"):
            with self.subTest(name):
                source = (ROOT / f"tests/examples/{name}.cpp").read_text()
                self.assert_succeeds(compile_source(source, "-o", self.scratch / name))
                must(self.scratch / name)
                done = compile_source(source.replace(SPLIT, unsplit))
                self.assertRegex(done.output, "-fconstexpr-|step limit")
