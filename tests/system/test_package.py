"""Other projects that build on this one: tests/consumer, and a file with the single header."""

import json
import re
import shutil
import unittest

from support import (
    BUILD,
    CMAKE,
    CXX,
    ROOT,
    WITH_HANA,
    ScratchTest,
    compile_source,
    configure,
    days_of,
    literal,
    must,
    run,
    shipped,
    shipped_answers,
    slow,
)


@slow
class Consumer(ScratchTest):
    def build_consumer(self, *options):
        self.source = shutil.copytree(ROOT / "tests/consumer", self.scratch / "consumer")
        self.tree = self.scratch / "build"
        self.own = self.tree / "own"
        self.assert_succeeds(configure(self.source, self.tree, *options))
        built = run(CMAKE, "--build", self.tree, "--parallel", 2)
        self.assert_succeeds(built)
        self.check_the_plain_days(built.output)
        must(self.tree / "app")

        days = days_of(self.own)
        self.assertEqual(
            [(day["day"], day["title"], day["answers"], day["proved"]) for day in days.values()],
            [
                (7, "Ledger", ["-7", "D, C, D"], [True, False]),
                (21, "Dirac Dice", ["739785", "444356092776315"], [True, True]),
                (22, "Echo", ["a;b [#\\"], [False]),
            ],
        )
        self.assertEqual({day["evaluated"] for day in days.values()}, {"compile-time"})
        self.assertRegex(must(self.own, 7), r"\n  7  Ledger +-7 +D, C, D  compile-time\n")

        commands = json.loads((self.tree / "compile_commands.json").read_text())
        flags = {flag for entry in commands for flag in entry["command"].split()}
        self.assertIn("-O0", flags)
        self.assertLessEqual({flag for flag in flags if flag.startswith("-W")}, {"-Winvalid-pch"})
        self.assertNotIn("AOC21_PROOF", (self.tree / "CMakeCache.txt").read_text())
        self.assertNotIn("add_test", (self.tree / "CTestTestfile.cmake").read_text())
        must(CMAKE, "--install", self.tree, "--prefix", self.scratch / "theirs")
        self.assertFalse((self.scratch / "theirs").exists())

    def check_the_plain_days(self, build_log):
        plain = self.tree / "plain"
        self.assertEqual(
            [(day["answers"], day["evaluated"]) for day in days_of(plain).values()],
            [(["37889062373143906", "5"], "compile-time"), (["200000010000000"], "run-time")],
        )
        notice = "it needs more than the budget of 100000 units of work; raise DAY9_BUDGET"
        self.assertEqual(re.findall(r"day (\d+) is left to run time", build_log), ["9"])
        self.assertIn(f"aoc21: day 9 is left to run time: {notice}", build_log)
        self.assertNotRegex(build_log, "error|warning")
        self.assertNotIn("not proved", must(plain, "--explain"))
        self.assertIn(f"Day 9 was solved at run time: {notice}", must(plain))
        done = run(plain, 8, self.write("typo.txt", "3\nx\n"))
        self.assertEqual(done.returncode, 2)
        self.assertTrue(done.stderr.endswith("typo.txt: a line is not a number\n"), done.stderr)

    def rebuild(self, keywords=""):
        must(CMAKE, self.tree, f"-DMORE_KEYWORDS={keywords}")
        return run(CMAKE, "--build", self.tree, "--target", "own")

    def check_the_command_line_of_own_days(self):
        self.assertEqual(days_of(self.own, "--explain", 7)[7]["totals"], [-7, 30, -2])
        self.assertIn("The groups\n    -7\n", must(self.own, "--explain", 7))
        self.assertIn("no explanation", must(self.own, "--explain", 22))
        must(self.own, "--expect", '-7,"D, C, D"', 7)
        self.assert_fails_saying(run(self.own, "--expect", "?,D", 7), "D, C, D, expected D")
        self.assertIn("\\x1B[2J", must(self.own, 22, "-", input="\x1b[2J"))

        must(CMAKE, "--build", self.tree, "--target", "own-generate")
        generated = self.write("generated", must(self.tree / "own-generate", 7, "--size", 5))
        self.assertEqual(len(days_of(self.own, "--explain", 7, generated)[7]["totals"]), 5)
        self.assert_fails_saying(run(self.tree / "own-generate", 22), "has no generator")

    def check_the_keywords_of_own_days(self):
        self.assert_fails_saying(self.rebuild("DAY7_EXPECT;-8"), "wrong_answer")
        self.assert_fails_saying(self.rebuild("DAY7_EXPECT;?;D, C"), "wrong_answer")
        self.assert_fails_saying(self.rebuild("REQUIRE_PROOF"), "not_proved")

        self.assert_succeeds(self.rebuild("BUDGET;1000"))
        day = days_of(self.own, 7)[7]
        self.assertEqual(
            (day["evaluated"], day["deferred_checks"]), ("compile-time", ["none-lower"])
        )
        self.assertEqual((day["proved"][0], day["proved_while_compiling"][0]), (True, False))
        self.assertRegex(must(self.own, 7), r"\n  7  proved at run time +not proved +inputs/day07")
        day = days_of(self.own, "--max-work", 1000, 7)[7]
        self.assertEqual((day["proved"], day["checks"]), ([False, False], []))

        self.assert_succeeds(self.rebuild("EVAL;runtime;REQUIRE_PROOF"))
        done = run(self.own, "--json")
        failures = [(each["day"], each["kind"]) for each in json.loads(done.stdout)["errors"]]
        self.assertEqual((done.returncode, failures), (1, [(7, "not-proved"), (22, "not-proved")]))

        self.write("consumer/inputs/day07.txt", "1\n\n5000\n")
        self.assert_fails_saying(self.rebuild(), "inputs/day07.txt:3:1: the amount 5000 is out")

    def test_from_an_installed_copy_that_was_moved(self):
        must(CMAKE, "--install", BUILD, "--prefix", self.scratch / "first")
        moved = (self.scratch / "first").rename(self.scratch / "moved here")
        scripts = [*moved.rglob("*.cmake"), moved / "bin/aoc21-limits"]
        self.assertGreater(len(scripts), 10)
        for file in scripts:
            for tree in (ROOT, BUILD):
                self.assertNotIn(f"{tree}/", file.read_text(), "it would need that tree")
        self.assertIn("798147", must(moved / "bin/aoc21", 21, "-", input="7 5"))
        self.assertIn("Boost Software", (moved / "share/aoc21/hana/LICENSE_1_0.txt").read_text())
        cheap = self.write("cheap.cpp", "constexpr int one() { return 1; }\nstatic_assert(one());")
        probe = ["probe", cheap, "--compiler", CXX, "--min-headroom", "50%", "--", "-std=c++20"]
        self.assertIn("cheap.cpp", must(moved / "bin/aoc21-limits", *probe))

        nowhere = [f"-DCMAKE_FIND_ROOT_PATH={moved}", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"]
        self.build_consumer(f"-DCMAKE_PREFIX_PATH={moved}", "-DAOC21_FETCH_DEPS=OFF", *nowhere)
        self.assertIn("share/aoc21/hana", (self.tree / "compile_commands.json").read_text())
        self.assertEqual(days_of(self.tree / "ours")[21]["answers"][0], "739785")
        self.assertEqual(days_of(self.tree / "nested/yours")[21]["answers"][0], "995904")

        # A personal input wins as soon as it appears, and inherits no expected answers.
        self.write("consumer/nested/inputs/personal/21.txt", "7 5")
        must(CMAKE, "--build", self.tree, "--target", "yours")
        self.assertEqual(days_of(self.tree / "nested/yours")[21]["answers"][0], "798147")
        self.check_the_command_line_of_own_days()

    @unittest.skipUnless(shutil.which("git"), "git is not installed")
    def test_from_a_git_url(self):
        origin = self.scratch / "origin"
        for folder in ("cmake", "include"):
            shutil.copytree(ROOT / folder, origin / folder)
        shutil.copy(ROOT / "CMakeLists.txt", origin)
        git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        must(*git, "init", "--initial-branch=main")
        must(*git, "add", ".")
        must(*git, "commit", "--no-gpg-sign", "--message=copy")
        self.build_consumer(f"-DAOC21_URL={origin.as_uri()}", WITH_HANA)
        self.check_the_keywords_of_own_days()


class SingleHeader(ScratchTest):
    def test_pasted_into_one_file_beside_boost(self):
        must(CMAKE, "--build", BUILD, "--target", "single-header")
        solved = f"aoc21::solved<aoc21::day23, {literal(shipped(23).encode())}>"
        source = (BUILD / "aoc21.hpp").read_text() + (
            f"static_assert({solved}.part2 == {shipped_answers(23)[1]});\n"
            "struct count { int n = 0; constexpr bool step() { return ++n < 9; } };\n"
            "static_assert(aoc21::finished<count>.n == 9);\n"
            "static_assert(aoc21::table<9, [](std::size_t n) { return n * n; }>[8] == 64);\n"
            'int main() { return aoc21::solve<aoc21::day21>("7 5").part1 != 798147; }\n'
        )
        program = self.scratch / "pasted"
        self.assert_succeeds(compile_source(source, "-Werror", "-o", program, include=self.scratch))
        must(program)
