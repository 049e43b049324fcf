"""Ordinary constexpr code, as a day of a project of one's own."""

import re
import shlex
import sys

import jobs
from explorer import IS_CLANG
from support import CMAKE, ROOT, OwnProjectTest, days_of, must, slow

CASES = ROOT / "tests/system/plain-days"
WORK_LIMIT = "-fconstexpr-steps" if IS_CLANG else "-fconstexpr-ops-limit"
TURNS_PAST_THE_STOCK_LIMIT = 1_500_000 if IS_CLANG else 4_000_000


def in_parts(first, second, before=""):
    """The input is two numbers. Each part is given its own as `input`."""
    return f"""#include <aoc21/engine.hpp>
    {before}
    struct mine {{
        static constexpr int number = 1;
        static constexpr std::string_view title = "Mine";
        static constexpr long read(std::string_view text) {{
            long value = 0;
            for (std::size_t at = 0; text[at] >= '0'; ++at) {{
                value = 10 * value + text[at] - '0';
            }}
            return value;
        }}
        static constexpr long count_to(long end) {{
            long count = 0;
            for (long turn = 0; turn < end; ++turn) {{ ++count; }}
            return count;
        }}
        static constexpr aoc21::answer part1(std::string_view text) {{
            const long input = read(text);
            {first}
        }}
        static constexpr aoc21::answer part2(std::string_view text) {{
            const long input = read(text.substr(text.find(' ') + 1));
            {second}
        }}
    }};
    """


COUNTING = in_parts("return count_to(input);", "return count_to(input);")


@slow
class PlainDays(OwnProjectTest):
    def built(self, *arguments, **options):
        self.done = self.build(*arguments, **options)
        self.assert_succeeds(self.done)
        return days_of(self.program)[1]

    def test_the_budget_is_the_one_setting_and_the_notice_leads_to_it(self):
        turns = TURNS_PAST_THE_STOCK_LIMIT
        day = self.built(COUNTING, f"5 {turns}", "BUDGET 900000000 DAY1_BUDGET 1")
        self.assertEqual(day["answers"], ["5", str(turns)])
        self.assertEqual(
            (day["evaluated"], day["answered_while_compiling"]), ("run-time", [True, False])
        )
        table = must(self.program)
        self.assertIn("part 1 compile-time, part 2 run-time\n", table)
        self.assertIn("\n  1  no checks ", table)
        self.assertIn("\nDay 1, part 2 was solved at run time: ", table)
        notice = r"aoc21: day 1, part 2 is left to run time: .* raise DAY1_BUDGET in .*\n  (.*)\n"
        [command] = re.findall(notice, self.done.output)
        self.assertNotRegex(self.done.output, "error|warning|AOC21_BUDGET")

        _python, *probe = shlex.split(command)
        found = must(sys.executable, *probe, "--tolerance", "100%")
        day = self.built(COUNTING, f"5 {turns}", re.search(r"DAY1_BUDGET \d+", found)[0])
        self.assertEqual(
            (day["evaluated"], day["answered_while_compiling"]), ("compile-time", [True, True])
        )

    def test_each_part_is_held_to_its_own_answer_under_the_users_own_flags(self):
        errors = "-ferror-limit=1" if IS_CLANG else "-fmax-errors=1"
        flags = f"{WORK_LIMIT}=1100000 {errors} -fmessage-length=20 -Wfatal-errors"
        then = f"target_compile_options(mine PRIVATE {flags})"
        day = self.built(COUNTING, "600000 7", "DAY1_EXPECT 600000 7", then)
        self.assertEqual(day["answered_while_compiling"], [False, True])
        self.assertIn("part 1 run-time, part 2 compile-time\n", must(self.program))
        self.assertIn("your own -fconstexpr flag", day["reason"])
        done = self.build(COUNTING, "600000 7", "DAY1_EXPECT 600000 8", then)
        self.assert_fails_saying(done, "wrong_answer")
        done = self.build(COUNTING, "600000 7", "DAY1_EXPECT 1 7", then)
        self.assert_fails_saying(done, "part 1: computed 600000, expected 1")
        done = self.build(COUNTING, "600000 7", "DAY1_EVAL compile", then)
        self.assert_fails_saying(done, "DAY1_EVAL in aoc21_add_solver(mine)")
        day = self.built(COUNTING, "5 7", "EVAL compile DAY1_EVAL runtime", then)
        self.assertEqual(day["answered_while_compiling"], [False, False])

    def test_a_call_of_the_c_library_falls_back_and_undefined_behaviour_does_not(self):
        source = in_parts(
            "return input == 0 ? 0 : std::isalpha(int(input)) != 0;",
            "char bytes[4]{}; if (input == 1) { std::memset(bytes, 1, 4); } return +bytes[input];",
            "#include <cctype>\n#include <cstring>",
        )
        day = self.built(source, "97 1")
        self.assertEqual(
            (day["answers"], day["answered_while_compiling"]), (["1", "1"], [False] * 2)
        )
        self.assertRegex(day["reason"], "part 1: .*isalpha.*; part 2: .*memset")
        self.assert_fails_saying(self.build(source, "0 9"), "mine.hpp")

    def test_a_limit_that_is_passed_within_the_librarys_checks_is_a_limit(self):
        loop = "std::vector<int> v(1, 1); long sum = 0; while (sum < input) sum += v[0];"
        source = in_parts(f"{loop} return sum;", "return input;", "#include <vector>")
        for limit in range(1_100_000, 1_100_060, 12):
            then = f"""set_source_files_properties(build/mine.sources/day1_part1.cpp
                PROPERTIES COMPILE_OPTIONS {WORK_LIMIT}={limit})"""
            day = self.built(source, "900000 1", then=then)
            self.assertEqual(day["answered_while_compiling"], [False, True])

    def test_a_day_in_steps_keeps_the_stock_limits(self):
        step = f"for (long n = 0; n < {TURNS_PAST_THE_STOCK_LIMIT}; ++n) {{ ++count; }}"
        done = self.build(jobs.stepped(jobs.in_each_turn(step)), 1, "BUDGET 100000000")
        self.assert_fails_saying(done, "broken_job")

    def test_a_grid_of_real_size_is_evaluated_while_compiling(self):
        source = (CASES / "skyline.hpp").read_text().replace("number = 2", "number = 1")
        day = self.built(
            source + "using mine = skyline;", (CASES / "heights.txt").read_text().strip()
        )
        self.assertEqual((day["answers"], day["evaluated"]), (["1084", "102"], "compile-time"))

    def test_a_picture_is_printed_below_the_table_as_text(self):
        source = (CASES / "picture.hpp").read_text() + "using mine = picture;"
        rows = [("#.." * 80)[at : at + 40] + "\n" for at in range(0, 240, 40)]
        self.assertEqual(self.built(source, 3)["answers"], ["240", "".join(rows)])
        self.assertRegex(
            must(self.program), r"240  see below  \S+\n\nDay 1, part 2\n" + "".join(rows)
        )

        source = in_parts(
            'return "a\\033[2J\\nb";', "char row[1025]{}; return std::string_view(row, input);"
        )
        self.built(source, "1 1024")
        self.assertIn("Day 1, part 1\na\\x1B[2J\nb\n", must(self.program))
        self.assert_fails_saying(self.build(source, "1 1025"), "answer_too_long")

    def test_the_day_is_compiled_as_its_target_is(self):
        self.write("noisy/noisy.hpp", "inline int noisy(int unused) { return 1; }")
        self.write("made.hpp.in", "constexpr int made = 20;")
        self.write("helper.cpp", "int helper() { return 300; }")
        source = in_parts(
            "return input + made + (__cplusplus > 202002L);",
            "return input == 0 ? 0 : helper();",
            "#include <noisy.hpp>\n#include <made.hpp>\n#include <aoc21/core/random.hpp>\n"
            "int helper();",
        ).replace(
            "struct mine {",
            "struct mine { static std::string generate(aoc21::random_source&, std::size_t) "
            "{ return std::to_string(helper()); }",
        )
        then = f"""set(here "{self.scratch.as_posix()}")
            set_target_properties(mine PROPERTIES CXX_STANDARD 23 CXX_COMPILER_LAUNCHER env)
            add_library(noisy INTERFACE IMPORTED)
            target_include_directories(noisy INTERFACE "${{here}}/noisy")
            add_custom_command(OUTPUT late/made.hpp COMMAND ${{CMAKE_COMMAND}} -E sleep 2
                COMMAND ${{CMAKE_COMMAND}} -E copy "${{here}}/made.hpp.in" late/made.hpp)
            add_library(made INTERFACE late/made.hpp)
            target_include_directories(made INTERFACE "${{CMAKE_BINARY_DIR}}/late")
            target_link_libraries(mine PRIVATE noisy made)
            target_sources(mine PRIVATE "${{here}}/helper.cpp")
            target_compile_options(mine PRIVATE -Werror=unused-parameter)"""
        self.assertEqual(self.built(source, "1 1", then=then)["answers"], ["22", "300"])
        must(CMAKE, "--build", self.tree, "--target", "mine-generate")
        self.assertEqual(must(self.tree / "mine-generate", 1), "300")

    def test_a_function_that_is_not_inline_is_named_as_the_cause(self):
        source = in_parts("return input;", "return input;", "int helper() { return 1; }")
        self.assert_fails_saying(self.build(source, "1 1"), "helper", "must be inline")
