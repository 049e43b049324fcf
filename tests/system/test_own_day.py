"""A day of one's own with a slip in it compiles, or is told the true cause."""

import jobs
from explorer import IS_CLANG
from failures import (
    DIVISION_BY_ZERO,
    LOW_LIMIT,
    NOT_CONSTEXPR,
    TOO_DEAR,
    Failures,
    as_array,
    dear,
    in_words,
)
from jobs import in_each_turn, metered, plain
from support import (
    CMAKE,
    ROOT,
    WITH_HANA,
    ScratchTest,
    compile_source,
    configure,
    days_of,
    first_error_in,
    must,
    run,
    slow,
)

LONG_TEXT = as_array("3000\n" + "// a comment\n" * 1500)
USE = f"{LONG_TEXT}static_assert(aoc21::solves_to<mine, text, 3000>);"
SPIN = "for (int n = 0; n < 2'000'000; ++n) {}"


class Links(Failures):
    def assert_counts(self, turn, input, total, *flags):
        source = metered(in_each_turn(turn))
        source += f'static_assert(aoc21::solves_to<mine, "{input}", {total}>);'
        self.assert_succeeds(compile_source(source, "-fsyntax-only", *flags))

    def test_a_weight_that_is_too_low_costs_only_time(self):
        self.assert_counts("for (int n = 0; n < 300; ++n) { ++count; }", 400, 120_000, LOW_LIMIT)

    @dear
    def test_the_same_under_the_stock_limits(self):
        self.assert_counts("for (int n = 0; n < 300; ++n) { ++count; }", 3000, 900_000)

    def test_a_job_with_a_destructor(self):
        source = metered(jobs.COUNTS, "constexpr ~solver() {}")
        self.assert_succeeds(compile_source(source + 'auto x = aoc21::solved<mine, "500">;'))

    def test_the_step_that_is_no_constant_shows_the_reason_and_not_the_input(self):
        for fault, reason in {
            SPIN: TOO_DEAR,
            "count /= int(turn - 2222);": DIVISION_BY_ZERO,
            "outside();": NOT_CONSTEXPR,
        }.items():
            with self.subTest(fault):
                source = metered(in_each_turn(f"if (turn == 2222) {fault} /* FAULT */"))
                output = self.assert_shows_the_reason(source + USE, reason)
                self.assert_first_error_says(output, "day 1: the solver is no constant expression")

    def test_so_does_any_other_job(self):
        fault = "if (input != 0) outside(); /* FAULT */"
        made = "constexpr solver() { if (count == 0) outside(); } /* FAULT */"
        for job, source in (
            ("the parser", metered(read=fault.replace("input", "puzzle")) + USE),
            ("the solver", metered(members=made) + USE),
            ("is-the-input", metered(check=f"{fault} return {{}};") + USE),
            ("solve()", plain(f"{fault} return {{}};") + 'auto x = aoc21::solved<mine, "1">;'),
        ):
            with self.subTest(job):
                output = self.assert_shows_the_reason(source, NOT_CONSTEXPR)
                self.assert_first_error_says(output, f"day 1: {job} is no constant expression")

    def test_a_fault_is_found_behind_work_that_is_spent_on_each_way_back(self):
        loop = in_each_turn("count /= int(turn - 2222); /* FAULT */")
        source = metered(f"work.spend(500); {loop}")
        self.assert_shows_the_reason(source + USE, DIVISION_BY_ZERO)

    def test_the_macro_that_has_every_link_fail_aloud(self):
        source = metered(in_each_turn("count /= int(turn);")) + 'auto x = aoc21::solved<mine, "3">;'
        done = compile_source(source, "-fsyntax-only", "-DAOC21_SHOW_LINK_ERRORS")
        self.assertRegex(done.output, DIVISION_BY_ZERO)

    def test_heap_memory(self):
        source = metered(in_each_turn("seen.push_back(1);"), "std::vector<int> seen;")
        self.assert_stops_briefly(source + USE, "the solver keeps heap memory")

    def test_a_pointer_into_the_job_is_never_read_when_it_is_stale(self):
        source = metered(in_each_turn("count = *view + 1;", 1000), "const int* view = &count;")
        done = compile_source(source + 'auto x = aoc21::solved<mine, "500">;')
        self.assert_fails_saying(done, "constant")

    def test_a_list_that_is_too_long_for_clang(self):
        items = "aoc21::list<S, int, 2'000'000, 9> items;"
        done = compile_source(metered(in_each_turn("items.push_back(++count);"), items) + USE)
        if IS_CLANG and done.returncode != 0:
            self.assertIn("array bound 2000000 exceeds the limit (1048576)", done.output)
        else:
            self.assert_succeeds(done)

    def test_a_list_of_pairs(self):
        source = metered(members="aoc21::list<S, std::pair<int, int>, 9, 9> items;")
        output = self.errors_of(source + USE, 90, 8192)
        self.assert_first_error_says(output, "as std::pair and std::tuple do")

    @dear
    def test_a_job_that_only_pauses(self):
        self.assert_stops_briefly(metered("return progress::paused();") + USE, "work.spend()")


class Slips(Failures):
    def test_a_verdict_that_is_not_returned(self):
        step = "[&] { progress::verdict(claimed.answers[0] == input); } /* FAULT */"
        source = metered(jobs.COUNTS, check=f"return work.in_order(mark, {step});")
        line = source[: source.index("FAULT")].count("\n") + 1
        done = compile_source(source + 'auto x = aoc21::solved<mine, "4">;')
        self.assertRegex(done.output, rf"<stdin>:{line}:\d+: warning: ignoring return")

    def test_a_floating_point_answer_whether_made_or_expected(self):
        for source in (
            plain("return {input / 2.0};"),
            plain("return {1, -1.0F * input};"),
            plain("return {2};") + 'static_assert(aoc21::solves_to<mine, "4", 2.5>);',
            plain("return {2};") + 'static_assert(aoc21::solved<mine, "4">.part1 == 2.5);',
        ):
            self.assert_fails_saying(compile_source(source), "an answer is an integer or a text")

    def test_a_finish_that_cannot_be_called_is_not_passed_over(self):
        source = metered().replace(
            "std::size_t puzzle", "constexpr void finish() {} std::size_t puzzle"
        )
        self.assert_fails_saying(compile_source(source + USE), "finish")

    def test_loops_nest_up_to_the_limit_that_is_named(self):
        main = """#include <cstdio>
            int main(int, char** argv) {
                const aoc21::result got = aoc21::solve<mine>(argv[1]);
                std::puts(got ? got.part1.text().data() : got.error.cause.data());
            }"""
        for depth, turns, printed in (
            (7, 2, "128"),
            (32, 1, "1"),
            (33, 1, "a job's loops nest more than 32 deep"),
        ):
            program = self.scratch / "nested"
            self.assert_succeeds(compile_source(jobs.nested_loops(depth) + main, "-o", program))
            self.assertEqual(must(program, turns), f"{printed}\n")


@slow
class InABuild(ScratchTest):
    """Has one build tree, whose only day is the type `mine` in mine.hpp."""

    def build(self, source, input=500, keywords=""):
        project = self.shared / "project"
        project.mkdir(exist_ok=True)
        header = project / "mine.hpp"
        if not header.exists() or header.read_text() != source:
            header.write_text(source)
        (project / "input.txt").write_text(f"{input}\n")
        (project / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.25)
            project(mine CXX)
            add_subdirectory("{ROOT.as_posix()}" aoc21)
            aoc21_add_solver(mine DAY1_HEADER mine.hpp DAY1_TYPE mine DAY1_INPUT input.txt
                             {keywords})""")
        tree = self.shared / "build"
        self.program = tree / "mine"
        self.assert_succeeds(configure(project, tree, WITH_HANA))
        return run(CMAKE, "--build", tree, "--parallel", 2)

    def test_an_answer_that_depends_on_pauses_stops_the_build(self):
        self.assert_succeeds(self.build(metered(jobs.COUNTS)))
        for source, keywords, phrase in (
            (jobs.RESETS_BEFORE_A_LOOP, "DAY1_EXPECT 500", "part 1 is 500 with no pause, but "),
            (jobs.TWO_LOOPS_IN_A_ROW, "EVAL runtime", "part 1 is 500 with no pause, but "),
            (jobs.STARTS_AFRESH, "", "it ends with no pause, but not with a pause"),
            (jobs.A_CHECK_THAT_FORGETS, "", "check 'is-the-input' has one verdict with no pause"),
        ):
            with self.subTest(phrase, keywords=keywords):
                self.assert_fails_saying(
                    self.build(source, keywords=keywords),
                    f"day 1 depends on where it pauses: {phrase}",
                    "two loops in a row on one bookmark",
                )

    def test_at_run_time_there_is_no_pause_to_depend_on(self):
        self.assert_succeeds(self.build(jobs.RESETS_BEFORE_A_LOOP, 0))
        long = self.write("long.txt", "100000")
        self.assertEqual(days_of(self.program, 1, long)[1]["answers"], ["100000"])

    def test_an_answer_that_only_the_compiler_gets_stops_the_build(self):
        source = metered(in_each_turn("count += S == storage::fixed ? 2 : 1;"))
        done = self.build(source)
        self.assert_fails_saying(done, "part 1 is 500 with no pause, but 1000 while compiling")
        self.assertFalse(self.program.exists())

    def test_a_fallback_names_a_budget_that_is_enough(self):
        done = self.build(metered(jobs.COUNTS), 1500)
        self.assert_succeeds(done)
        advice = "1000000 units of work; raise AOC21_BUDGET to about 2000000"
        self.assertRegex(done.output, f"aoc21: day 1 is left to run time: .* {advice}\n")
        self.assertIn(advice, days_of(self.program)[1]["reason"])

    def test_a_title_and_the_words_of_a_check_stay_text_on_a_terminal(self):
        for ending in ("verdict(claimed.answers[0] == input)", 'stuck("\\033[2J")'):
            source = metered(jobs.COUNTS, check=f"return progress::{ending};")
            source = source.replace('"Mine"', '"\\033[2J"').replace("is-the-input", "\\033[2J")
            self.assert_succeeds(self.build(source))
            shown = must(self.program, "--explain")
            self.assertNotIn("\033", shown)
            self.assertIn("== Day 1: \\x1B[2J", shown)
            self.assertEqual(days_of(self.program)[1]["title"], "\033[2J")

    def test_a_type_that_is_no_day(self):
        done = self.build("struct mine {};")
        self.assert_fails_saying(done)
        self.assertIn("this type is not a day", in_words(first_error_in(done.output)))

    def test_a_plain_day_falls_back_and_names_the_flag(self):
        source = plain("return {depth(input)};")
        done = self.build(source, 600)
        self.assert_succeeds(done)
        self.assertRegex(done.output, "day 1 is left to run time: .* -fconstexpr-depth=N")
        self.assertEqual(days_of(self.program)[1]["answers"], ["600"])

        done = self.build(source, 600, "EVAL compile")
        self.assert_fails_saying(done)
        self.assertRegex(done.output, "depth exceeds maximum|exceeded maximum depth")

    def test_a_plain_day_falls_back_for_a_call_but_not_for_undefined_behaviour(self):
        source = "#include <cassert>\n#include <stdexcept>\n"
        source += "inline int shift_or_throw() { return 7; }\n" + plain("""
            if (input == 1) { return {shift_or_throw()}; }
            if (input == 2) { throw std::runtime_error{"two is \\033no input"}; }
            int unset;
            std::vector<int> spare;
            spare.reserve(4);
            assert(input != 5);
            return {input == 3 ? input * 1'000'000'000 : input == 4 ? unset : spare.data()[1]};""")
        done = self.build(source, 1)
        self.assert_succeeds(done)
        self.assertRegex(done.output, f"cannot evaluate solve...*{NOT_CONSTEXPR}.*shift_or_throw")
        self.assert_fails_saying(self.build(source, 2), "input.txt: two is \\x1Bno input\n")
        for fault in (3, 4, 5, 6):
            self.assert_fails_saying(self.build(source, fault), "unfinished_solve<mine>")
