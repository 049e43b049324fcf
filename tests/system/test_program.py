"""The program and the tools, as a user runs them."""

import json
import os
import pty
import re
import signal
import struct
import subprocess
from pathlib import Path

from support import (
    BUILD,
    PROGRAM,
    ROOT,
    ScratchTest,
    days_of,
    generated,
    must,
    run,
    shipped,
    shipped_answers,
)

DAYS = range(21, 26)
FIELDS = [
    "day",
    "title",
    "input",
    "sample",
    "evaluated",
    "answers",
    "answered_while_compiling",
    "proved",
    "proved_while_compiling",
    "matches_expected",
    "checks",
]


def on_terminal(*arguments, stream="stdout", **environment):
    ours, theirs = pty.openpty()
    streams = {"stdout": subprocess.DEVNULL, stream: theirs}
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    with subprocess.Popen([PROGRAM, *arguments], env=environment, **streams) as process:
        text = os.read(ours, 4096).decode()
        process.kill()
    os.close(ours)
    os.close(theirs)
    return text


class Answers(ScratchTest):
    def test_the_compiler_computed_and_checked_all_nine(self):
        days = days_of(PROGRAM)
        self.assertEqual(list(days), list(DAYS))
        for number, day in days.items():
            self.assertEqual(day["answers"], shipped_answers(number))
            self.assertEqual(day["evaluated"], "compile-time")
            self.assertEqual(day["input"], f"inputs/day{number}.txt")
            self.assertEqual(day["proved"], [True] * len(day["answers"]))
            self.assertEqual(day["proved_while_compiling"], day["proved"])
            self.assertEqual((list(day), day["sample"]), (FIELDS, True))

    def test_the_table(self):
        table = must(PROGRAM)
        self.assertRegex(table, r"\n 23  Amphipod +19160 +47232  compile-time\n")
        self.assertRegex(
            table, r"\n 23(  proved while compiling){2}  inputs/day23.txt \(sample\)\n"
        )
        self.assertLessEqual(max(map(len, table.splitlines())), 80)
        unchecked = must(PROGRAM, "--proof=off", 21, self.write("a\x1bb", "4 8"))
        self.assertRegex(unchecked, r"\n 21  not proved +not proved +\S*a\\x1Bb\n")

    def test_the_level_of_a_run(self):
        path = self.write("input", "4 8")
        off, standard, full = (
            days_of(PROGRAM, "--proof", level, 21, path)[21]
            for level in ("off", "standard", "full")
        )
        self.assertEqual((off["checks"], off["proved"]), ([], [False, False]))
        self.assertEqual(standard, days_of(PROGRAM, "--require-proof", 21, path)[21])
        self.assertEqual((standard["proved"], full["proved"]), ([True, True], [True, True]))
        self.assertLessEqual(set(standard["checks"]), set(full["checks"]))

    def test_expected_answers(self):
        for expected in ("739785", "?,444356092776315", "0739785,?"):
            self.assertIn("739785", must(PROGRAM, "--expect", expected, 21, "-", input="4 8"))
        self.assertIn("none", must(PROGRAM, "--expect=none", 25, "-", input=">."))
        for arguments, phrase in [
            (["?,5", 21], "part 2: computed 809953813657517, expected 5"),
            (["none", 25], "part 1: computed 416, expected none"),
            (["416,1", 25], "part 2: computed absent, expected 1"),
        ]:
            done = run(PROGRAM, "--expect", *arguments)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn(phrase, done.stderr)

    def test_a_day_object_holds_its_answers_and_no_code(self):
        units = {Path(each).name: Path(each) for each in os.environ["AOC21_DAY_OBJECTS"].split("|")}
        for number in DAYS:
            unit = units[f"day{number}.cpp.o"]
            symbols = must("nm", "-C", unit)
            self.assertIn(f"embedded_day{number}", symbols)
            code = re.findall(r"(?m)^\S* +[TtWU] (.*)", symbols)
            self.assertEqual([name for name in code if "aoc21::" in name and "(" in name], [])
            for answer in shipped_answers(number):
                self.assertIn(struct.pack("=Q", int(answer)), unit.read_bytes())

    def test_a_file_or_standard_input_is_solved_at_run_time(self):
        path = self.write('a "quoted" \\ caf\u00e9.txt', "4 8")
        day = days_of(PROGRAM, 21, path)[21]
        self.assertEqual(day["answers"], ["739785", "444356092776315"])
        self.assertEqual((day["evaluated"], day["input"]), ("run-time", str(path)))
        piped = json.loads(must(PROGRAM, "--json", 25, "-", input=">."))
        self.assertEqual(piped["days"][0]["answers"], [None])

    def test_a_check_that_did_not_run_is_not_listed_as_passed(self):
        day = days_of(PROGRAM, 24, self.write("crash", "inp x\nmod y 0"))[24]
        self.assertNotIn("numbers-run", day["checks"])
        self.assertIn("numbers-run", [each["check"] for each in day["checks_not_run"]])


class Refusals(ScratchTest):
    def refused(self, status, *arguments, **options):
        done = run(PROGRAM, *arguments, **options)
        self.assertEqual((done.returncode, done.stdout or ""), (status, ""), done.stderr)
        return done.stderr

    def test_wrong_usage(self):
        for arguments in (
            ["--jsn"],
            ["26"],
            ["x"],
            ["21", "a", "b"],
            ["--max-work"],
            ["--max-work", "-1"],
            ["--json=yes"],
            ["--proof", "most"],
            ["--expect", "1"],
            *(["--expect", parts, "21"] for parts in ("", "1,", "1,2,3", "many", "1 2")),
        ):
            self.assertIn("aoc21 --help", self.refused(2, *arguments))
        self.assertIn("usage: aoc21", must(PROGRAM, "--help"))
        self.assertRegex(must(PROGRAM, "--version"), r"^aoc21 \d+\.\d+\.\d+\n$")

    def test_one_day_as_json_is_one_line(self):
        self.assertEqual(must(PROGRAM, "--json", 21, "-", input="4 8").count("\n"), 1)

    def test_errors_as_json(self):
        for arguments, text, status, facts in [
            ([22], "\non x=2..1", 2, {"kind": "bad-input", "line": 2, "column": 6}),
            (["--max-work", 9, 21], "4 8", 3, {"kind": "limit"}),
            (["--expect", 1, 21], "4 8", 1, {"kind": "wrong-answer"}),
            (["--require-proof", "--proof", "off", 21], "4 8", 1, {"kind": "not-proved"}),
        ]:
            done = run(PROGRAM, "--json", *arguments, "-", input=text)
            self.assertEqual(done.stderr, self.refused(status, *arguments, "-", input=text))
            cause = done.stderr.splitlines()[0].partition(": ")[2]
            error = {"day": arguments[-1], "input": "<stdin>", "cause": cause, **facts}
            self.assertEqual(json.loads(done.stdout), {"days": [], "errors": [error]})
            self.assertEqual(done.returncode, status)

    def test_the_line_is_quoted_with_a_caret(self):
        self.assertEqual(
            self.refused(2, 24, "-", input="inp w\r\n\tadd w \x1b[2J\r\n"),
            "<stdin>:2:8: expected a register or a number, found the control character 0x1B\n"
            "    \\tadd w \\x1B[2J\n"
            "            ^\n",
        )

    def test_a_long_line_is_cut(self):
        _, quote, caret = self.refused(2, 25, "-", input="." * 5000 + "?" + ">" * 5000).splitlines()
        self.assertLess(len(quote), 90)
        self.assertEqual(quote[caret.index("^")], "?")

    def test_it_says_what_the_file_seems_to_be(self):
        for text, phrase in {
            "": "is empty",
            shipped(25): "the input of day 25",
            "<!DOCTYPE html>\n<html lang='en'>": "an HTML page",
            "Puzzle inputs differ by user.  Please log in to get your puzzle input.": "log in",
            "o\0n\0": "UTF-16 without",
        }.items():
            self.assertIn(phrase, self.refused(2, 22, "-", input=text).splitlines()[0])

    def test_files_that_cannot_be_read(self):
        self.assertIn("No such file", self.refused(2, 21, self.scratch / "missing"))
        self.assertIn("Is a directory", self.refused(2, 21, self.scratch))

    def test_limits(self):
        huge = self.write("huge", "")
        os.truncate(huge, 2**27 + 1)
        self.assertIn("128 MiB", self.refused(3, 25, huge))
        self.assertIn("128 MiB", self.refused(3, 25, "/dev/zero"))
        self.assertIn("--max-work", self.refused(3, "--max-work", 9, 21, "-", input="4 8"))

    def test_output_that_goes_nowhere_is_no_success(self):
        with Path("/dev/full").open("w") as full:
            streams = {"capture_output": False, "stdout": full, "stderr": subprocess.PIPE}
            self.assertIn("cannot write", self.refused(2, **streams))
        reader, writer = os.pipe()
        os.close(reader)
        self.refused(-signal.SIGPIPE, capture_output=False, stdout=writer)
        os.close(writer)


class Explanations(ScratchTest):
    def test_each_day_fits_80_columns_and_shows_its_reasons(self):
        for day, phrases in {
            21: ["Player 2 starts on 5", "809953813657517 <- part 2"],
            22: ["Of 420 steps", "The slice z ="],
            23: ["###D#C#A#B###", "=19160", "=47232"],
            24: ["digit 4 = digit 3 - 6", "digit 6 = digit 5 + 5", "push  d1+13 d2+10 d3+5"],
            25: ["Movers by step", "0 <- the answer", "The last floor"],
        }.items():
            text = must(PROGRAM, "--explain", day)
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
            for phrase in phrases:
                self.assertIn(phrase, text)

    def test_each_day_ends_with_the_claims_that_were_proved(self):
        for number, day in days_of(PROGRAM, "--explain").items():
            ending = day["explanation"].partition("What the checks showed\n")[2]
            for check in day["checks"]:
                source = ROOT / f"include/aoc21/day{number}/checks/{check.replace('-', '_')}.hpp"
                claim = re.search(r'claim =\s+"(.*)";', source.read_text())[1]
                self.assertIn(f"{check}: {claim}", " ".join(ending.split()))
            self.assertTrue(ending.endswith(f"  Part {len(day['answers'])} is proved.\n"), ending)
        unchecked = must(PROGRAM, "--explain", "--proof", "off", 25, "-", input=">.")
        self.assertIn("  No check has passed.\n  Part 1 is not proved.\n", unchecked)

    def test_small_inputs_are_drawn_exactly(self):
        ring = "on x=0..2,y=0..2,z=0..0\noff x=1..1,y=1..1,z=0..0"
        self.assertIn("  ###\n  #-#\n  ###\n", must(PROGRAM, "--explain", 22, "-", input=ring))
        self.assertIn("  .>v\n  ..v\n", must(PROGRAM, "--explain", 25, "-", input=">.v\n..v"))
        self.assertIn("never settles", must(PROGRAM, "--explain", 25, "-", input=">."))
        self.assertIn("leaves z = 0", must(PROGRAM, "--explain", 24, "-", input="inp z\nadd z -3"))

    def test_both_answers_of_days_21_and_22_are_derived(self):
        self.assertIn(
            "745 x 993 = 739785 <- part 1", must(PROGRAM, "--explain", 21, "-", input="4 8")
        )
        steps = "on x=49..52,y=0..0,z=0..0\non x=0..1,y=0..0,z=0..0\noff x=1..49,y=0..0,z=0..0"
        self.assertRegex(
            must(PROGRAM, "--explain", 22, "-", input=steps),
            r"step 1 +1\n  step 2 +1\n  all +2 <- part 1\n(.*\n)+"
            r"  step 1 +2\n  within the region +2\n  all +4 <- part 2",
        )

    def test_day_22_lists_a_step_once_unless_it_straddles_the_region(self):
        steps = re.findall(r"(?m)^  step (\d+) ", must(PROGRAM, "--explain", 22))
        self.assertGreater(len(steps), 20)
        self.assertEqual(len(steps), len(set(steps)))

    def test_moves_and_equations_are_data(self):
        day = days_of(PROGRAM, "--explain", 23)[23]
        costs = [str(sum(move["cost"] for move in moves)) for moves in day["moves"]]
        self.assertEqual(costs, day["answers"])
        first = day["moves"][0][0]
        drawing = shipped(23).splitlines()
        self.assertEqual(drawing[first["from"]["y"] + 1][first["from"]["x"] + 1], first["amphipod"])
        equations = days_of(PROGRAM, "--explain", 24)[24]["equations"]
        self.assertEqual(len(equations), 7)
        self.assertIn({"earlier": 3, "later": 4, "difference": -6}, equations)

    def test_json_stays_json(self):
        day = days_of(PROGRAM, "--explain", 24)[24]
        self.assertIn("digit 4 = digit 3 - 6", day["explanation"])
        plain = days_of(PROGRAM, 24)[24]
        self.assertEqual({field: day[field] for field in plain}, plain)

    def test_colour_only_on_a_terminal_that_wants_it(self):
        self.assertIn("\x1b[", on_terminal("--explain", "21"))
        for text in (
            on_terminal("--explain", "21", NO_COLOR="1"),
            on_terminal("--explain", "21", TERM="dumb"),
            must(PROGRAM, "--explain", 21),
        ):
            self.assertTrue(text.startswith("== Day 21"), text)
            self.assertNotIn("\x1b", text)

    def test_a_long_run_shows_progress_on_a_terminal(self):
        # A sum of scrambled digits that never meets its target: nothing can be pruned.
        hard = "inp w\nmul z 1000003\nadd z w\nmul z z\nmod z 1000000000039\n" * 30 + "add z -5"
        shown = on_terminal("24", str(self.write("hard", hard)), stream="stderr")
        self.assertRegex(shown, r"day 24: solving, \d+ million units")


class Tools(ScratchTest):
    def test_generated_inputs_are_valid_and_depend_on_the_seed_alone(self):
        self.assertEqual(generated(22), shipped(22))
        self.assertEqual(generated(25, "--seed", 1), shipped(25))
        for day, size in {21: 2, 22: 33, 23: 7, 24: 38, 25: 20}.items():
            self.assertNotEqual(generated(day, "--seed", 2), generated(day, "--seed", 3))
            for text in (generated(day, "--seed", 2), generated(day, "--size", size)):
                self.assertTrue(days_of(PROGRAM, day, self.write("input", text))[day]["checks"])
        self.assert_fails_saying(run(BUILD / "aoc21-generate", 24, "--size", 3), "even number")

    def test_bench(self):
        line = must(BUILD / "aoc21-bench", 21, self.write("input", "4 8"), 3)
        self.assertRegex(line, r"739785 444356092776315 .* min_us \d+\.\d+\n$")
