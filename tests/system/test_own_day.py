"""A day of one's own with a slip in it compiles, or is told the true cause."""

import re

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
from jobs import in_each_turn, plain, stepped
from support import (
    OwnProjectTest,
    compile_source,
    days_of,
    first_error_in,
    must,
    slow,
)

LONG_TEXT = as_array("3000\n" + ("// a comment" * 8 + "\n") * 100)  # longer than any error may be
USE = f"{LONG_TEXT}static_assert(aoc21::solves_to<mine, text, 3000>);"
SPIN = "for (int n = 0; n < 2'000'000; ++n) {}"


class Links(Failures):
    def assert_counts(self, turn, input, total, *flags):
        source = stepped(in_each_turn(turn))
        source += f'static_assert(aoc21::solves_to<mine, "{input}", {total}>);'
        self.assert_succeeds(compile_source(source, "-fsyntax-only", *flags))

    def test_a_weight_that_is_too_low_costs_only_time(self):
        self.assert_counts("for (int n = 0; n < 300; ++n) { ++count; }", 400, 120_000, LOW_LIMIT)

    @dear
    def test_the_same_under_the_stock_limits(self):
        self.assert_counts("for (int n = 0; n < 300; ++n) { ++count; }", 3000, 900_000)

    def test_a_job_with_a_destructor(self):
        source = stepped(jobs.COUNTS, "constexpr ~solver() {}")
        self.assert_succeeds(compile_source(source + 'auto x = aoc21::solved<mine, "500">;'))

    def test_the_step_that_is_no_constant_shows_the_reason_and_not_the_input(self):
        for fault, reason in {
            SPIN: TOO_DEAR,
            "count /= int(turn - 2222);": DIVISION_BY_ZERO,
            "outside();": NOT_CONSTEXPR,
        }.items():
            with self.subTest(fault):
                source = stepped(in_each_turn(f"if (turn == 2222) {fault} /* FAULT */"))
                output = self.assert_shows_the_reason(source + USE, reason)
                self.assert_first_error_says(output, "day 1: the solver is no constant expression")

    def test_so_does_any_other_job(self):
        fault = "if (input != 0) outside(); /* FAULT */"
        made = "constexpr solver() { if (count == 0) outside(); } /* FAULT */"
        for job, source in (
            ("the parser", stepped(read=fault.replace("input", "puzzle")) + USE),
            ("the solver", stepped(members=made) + USE),
            ("is-the-input", stepped(check=f"{fault} return verdict::open();") + USE),
            ("solve()", plain(f"{fault} return {{}};") + 'auto x = aoc21::solved<mine, "1">;'),
        ):
            with self.subTest(job):
                output = self.assert_shows_the_reason(source, NOT_CONSTEXPR)
                self.assert_first_error_says(output, f"day 1: {job} is no constant expression")

    def test_the_macro_that_has_every_link_fail_aloud(self):
        source = stepped(in_each_turn("count /= int(turn);")) + 'auto x = aoc21::solved<mine, "3">;'
        done = compile_source(source, "-fsyntax-only", "-DAOC21_SHOW_LINK_ERRORS")
        self.assertRegex(done.output, DIVISION_BY_ZERO)

    def test_heap_memory(self):
        source = stepped(in_each_turn("seen.push_back(1);"), "std::vector<int> seen;")
        self.assert_stops_briefly(source + USE, "the solver keeps heap memory")

    def test_a_pointer_into_the_job_is_never_read_when_it_is_stale(self):
        source = stepped(in_each_turn("count = *view + 1;", 1000), "const int* view = &count;")
        done = compile_source(source + 'auto x = aoc21::solved<mine, "500">;')
        self.assert_fails_saying(done, "constant")

    def test_a_list_that_is_too_long_for_clang(self):
        items = "aoc21::list<S, int, 2'000'000, 9> items;"
        done = compile_source(stepped(in_each_turn("items.push_back(++count);"), items) + USE)
        if IS_CLANG and done.returncode != 0:
            self.assertIn("array bound 2000000 exceeds the limit (1048576)", done.output)
        else:
            self.assert_succeeds(done)

    def test_a_list_of_pairs(self):
        source = stepped(members="aoc21::list<S, std::pair<int, int>, 9, 9> items;")
        output = self.errors_of(source + USE, 90, 8192)
        self.assert_first_error_says(output, "as std::pair and std::tuple do")

    def test_a_job_that_never_ends_and_spends_nothing(self):
        use = 'auto x = aoc21::solved<mine, "1", aoc21::compile_options{.budget = 5000}>;'
        self.assert_stops_briefly(stepped("return progress::more();") + use, "more than the budget")

    def test_a_check_may_read_an_answer_that_was_never_set(self):
        check = "return verdict::of(claimed.answers[1].is_absent());"
        for answers in ("answers[2];", "answers[2]{};", "answers[2]{0};"):
            source = stepped(jobs.COUNTS, check=check).replace("answers[2];", answers)
            source += 'static_assert(aoc21::solved<mine, "4">.proved[0]);'
            self.assert_succeeds(compile_source(source))

    def test_a_job_may_search_its_text_under_the_sanitizer(self):
        letters = stepped(
            "return solution.answers[0] = input.view().find('5'), progress::done();",
            check="return verdict::of(claimed.answers[0] == input.view().find('5'));",
        )
        letters = letters.replace("std::size_t input", "const aoc21::message& input")
        letters = letters.replace("std::size_t puzzle = 0", "aoc21::message puzzle")
        letters = letters.replace("puzzle = line.read_number()", "puzzle.append(line.read_rest())")
        for source, text in (
            (plain("return {text.find('5')};"), "345"),
            (stepped(jobs.COUNTS, read="puzzle = line.read_rest().find('c');"), "1abc"),
            (letters, "--- Day 1: Mine ---\\n345"),
        ):
            source += f'static_assert(aoc21::solves_to<mine, "{text}", 2>);'
            self.assert_succeeds(compile_source(source, "-fsyntax-only", "-fsanitize=undefined"))


class Slips(Failures):
    def test_a_check_that_gives_no_verdict_is_no_check(self):
        at_run_time = 'auto x = aoc21::solve<mine>("4");'
        for returns, step in {
            "void": "(void)verdict::of(claimed.answers[0] == input);",
            "auto": "(void)verdict::of(claimed.answers[0] == input);",
            "bool": "return claimed.answers[0] == input;",
            "progress": "return progress::done();",
        }.items():
            for use in (USE, at_run_time):
                with self.subTest(returns, use=use[:20]):
                    source = stepped(jobs.COUNTS, check=step, returns=returns) + use
                    self.assert_stops_briefly(source, "'is-the-input' is no check: its step")

    def test_a_check_that_drops_its_verdict_proves_nothing(self):
        dropped = "verdict::of(claimed.answers[0] == input);"
        options = "aoc21::compile_options{.budget = 5000}"
        use = f'static_assert(aoc21::solved<mine, "4", {options}>.proved[0]);'
        for rest, reason in (
            ("", "no return statement"),
            ("if (input == 0) { return verdict::open(); }", "is no constant"),
            ("return verdict::open();", "static.assert"),
        ):
            done = compile_source(stepped(jobs.COUNTS, check=dropped + rest) + use)
            self.assert_fails_saying(done, "ignoring return")
            self.assertRegex(in_words(first_error_in(done.output)), reason)

    def test_a_failed_check_is_named_whatever_the_order_of_levels(self):
        done = compile_source(jobs.TWO_CHECKS + 'static_assert(solved<mine, "-3">);')
        self.assertRegex(done.output, r"failed_check<mine, .*check_tag<positive>")
        self.assertNotIn("slow", done.output)

    def test_checks_that_are_declared_as_a_type_are_not_passed_over(self):
        source = stepped(jobs.COUNTS, check="return verdict::of(false);").replace(
            "static constexpr auto checks = aoc21::check_list<is_the_input>",
            "using checks = decltype(aoc21::check_list<is_the_input>)",
        )
        self.assert_stops_briefly(source + USE, "'checks' is a type")

    def test_a_step_cannot_see_a_pause(self):
        for asking in ("work.has_time()", "work.spent()", "work.spent_", "work.affords(1)"):
            done = compile_source(stepped(f"(void){asking}; return progress::done();") + USE)
            self.assert_fails_saying(done, asking[5:].partition("(")[0])

    def test_a_solver_that_has_no_step_is_no_day(self):
        source = stepped().replace("progress step", "progress advance")
        self.assert_stops_briefly(source + USE, "this type is not a day")

    def test_a_floating_point_answer_whether_made_or_expected(self):
        for source in (
            plain("return {input / 2.0};"),
            plain("return {1, -1.0F * input};"),
            plain("return {2};") + 'static_assert(aoc21::solves_to<mine, "4", 2.5>);',
            plain("return {2};") + 'static_assert(aoc21::solved<mine, "4">.part1 == 2.5);',
        ):
            self.assert_fails_saying(compile_source(source), "an answer is an integer or a text")

    def test_a_word_that_no_input_could_match(self):
        for letters in ("northeast", "North", "x1"):
            done = compile_source(jobs.HEAD + f'auto x = aoc21::word("{letters}");')
            self.assert_fails_saying(done, "at_most_eight_letters_in_lower_case")

    def test_a_finish_that_cannot_be_called_is_not_passed_over(self):
        source = stepped().replace(
            "std::size_t puzzle", "constexpr void finish() {} std::size_t puzzle"
        )
        self.assert_fails_saying(compile_source(source + USE), "finish")


@slow
class InABuild(OwnProjectTest):
    def test_a_statement_that_starts_each_step_runs_as_often_in_every_driver(self):
        source = stepped("count += 2;" + in_each_turn("", 1000))
        self.assert_succeeds(self.build(source, keywords="DAY1_EXPECT 1002"))
        self.assertEqual(days_of(self.program)[1]["evaluated"], "compile-time")
        for input, answer in ((500, "1002"), (100_000, "200002")):
            file = self.write("input.txt", str(input))
            self.assertEqual(days_of(self.program, 1, file)[1]["answers"], [answer])

    def test_a_fallback_names_a_budget_that_is_enough(self):
        done = self.build(stepped(jobs.COUNTS), 1500)
        self.assert_succeeds(done)
        advice = (
            "1000000 units of work; raise DAY1_BUDGET in aoc21_add_solver(mine) to about 2000000"
        )
        self.assertRegex(done.output, f"aoc21: day 1 is left to run time: .* {re.escape(advice)}\n")
        self.assertIn(advice, days_of(self.program)[1]["reason"])

    def test_a_title_and_the_words_of_a_check_stay_text_on_a_terminal(self):
        for ending in ("of(claimed.answers[0] == input)", 'stuck("\\033[2J")'):
            source = stepped(jobs.COUNTS, check=f"return verdict::{ending};")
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
            if (input == 7) { return {std::string_view{}.substr(input).size()}; }
            int unset;
            std::vector<int> spare;
            spare.reserve(4);
            assert(input != 5);
            return {input == 3 ? input * 1'000'000'000 : input == 4 ? unset : spare.data()[1]};""")
        done = self.build(source, 1)
        self.assert_succeeds(done)
        self.assertRegex(done.output, f"cannot evaluate it: .*{NOT_CONSTEXPR}.*shift_or_throw")
        self.assert_fails_saying(self.build(source, 2), "input.txt: two is \\x1Bno input\n")
        self.assert_fails_saying(self.build(source, 7), "input.txt: ", "substr")
        for fault in (3, 4, 5, 6):
            self.assert_fails_saying(self.build(source, fault), "day1_part1.cpp", "error")
