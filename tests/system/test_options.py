"""The CMake options, and rebuilding."""

import os
import re
import shutil
import sys
import unittest

from support import (
    CMAKE,
    CXX,
    DOCTEST,
    HANA,
    HAS_TIME,
    PROGRAM,
    ROOT,
    WITH_HANA,
    ProjectTest,
    configure,
    days_of,
    generated,
    must,
    run,
)

EXAMPLE = ["739785", "444356092776315"]  # of the starts 4 and 8


class Options(ProjectTest):
    def test_a_mistake_stops_the_configure_step(self):
        self.write("rivals/day21.txt", "4 8")
        self.write("rivals/21.in", "7 5")
        self.write("notes/day21.txt", "4 8")
        self.write("notes/answers.txt", "twenty-one: 5")
        for options, phrase in [
            ({"EVAL": "fast"}, "AOC21_EVAL is 'fast'"),
            ({"EMBED": "yes"}, "AOC21_EMBED is 'yes'"),
            ({"PROOF": "most"}, "AOC21_PROOF is 'most'"),
            ({"NATIVE": "maybe"}, "AOC21_NATIVE is 'maybe'"),
            ({"REQUIRE_PROOF": "please"}, "AOC21_REQUIRE_PROOF is 'please'"),
            ({"BUDGET": "1e6"}, "AOC21_BUDGET is '1e6'"),
            ({"DAYS": "22;26"}, "AOC21_DAYS has '26'"),
            ({"DAY22_EXPECT": "1;two"}, "AOC21_DAY22_EXPECT"),
            ({"DAY22_INPUT": self.scratch / "missing"}, "is not a file"),
            ({"INPUT_DIR": self.scratch / "missing"}, "not a folder"),
            ({"INPUT_DIR": ROOT / "docs"}, "has no input for any day"),
            ({"INPUT_DIR": self.scratch / "rivals"}, "several inputs"),
            ({"INPUT_DIR": self.scratch / "notes"}, "expected a line such as"),
        ]:
            self.assert_fails_saying(self.configure(**options), phrase)

    def test_any_path_and_any_bytes_by_each_way_of_embedding(self):
        folder = 'it\'s "caf\u00e9" [1] $x #@a@'
        forms = {
            21: "\ufeff```\r\nPLAYER 2 starting position:\u00a08 // \u00e9\r\n"
            "player 1 starting position: 4\r\n```".encode(),
            24: "--- Day 24 ---\rinp z ; a\r\radd\tz -3 # b".encode("utf-16"),
            25: b"\xfe\xff" + ">.v\n..v".encode("utf-16-be"),
        }
        paths = {day: self.write(f"{folder}/day{day}.txt", data) for day, data in forms.items()}
        for way in self.embed_ways():
            days = self.built(
                DAYS="21;24;25", INPUT_DIR=self.scratch / folder, EMBED=way, EVAL="compile"
            )
            self.assertEqual(
                [day["answers"] for day in days.values()], [EXAMPLE, ["3", "3"], ["2"]]
            )
            self.assertEqual(days[21]["input"], str(paths[21]))
            header = (self.tree / "aoc21.sources/day21_input.hpp").read_text()
            self.assertEqual("\n#embed" in header, way == "embed")

    def test_an_edit_recompiles_that_day_alone(self):
        self.write("day24.txt", "inp z\nadd z -3")
        edited = self.write("day21.txt", "7 5")
        self.built(DAYS="21;24", INPUT_DIR=self.scratch)
        edited.write_text("4 8")
        os.utime(edited, (0, 0))  # as when an old file is moved into place
        self.assertEqual(
            re.findall(r"Building CXX object \S*/(\S+)", self.build().output), ["day21.cpp.o"]
        )
        self.assertEqual(days_of(self.tree / "aoc21")[21]["answers"], EXAMPLE)
        again = self.build()
        self.assert_succeeds(again)
        self.assertNotIn("Building", again.output)

    @unittest.skipUnless(shutil.which("ccache"), "ccache is not installed")
    def test_ccache_serves_no_old_answer(self):
        edited = self.write("day21.txt", "7 5")
        self.assert_succeeds(self.configure(DAYS=21, INPUT_DIR=self.scratch))
        unit = self.tree / "aoc21.sources/day21.cpp"
        objects = []
        for text in ("7 5", "4 8", "7 5"):
            edited.write_text(text)
            must(CMAKE, "--build", self.tree, "--target", "aoc21-inputs")
            for source in unit.parent.glob("day21*"):
                os.utime(source, (0, 0))  # ccache distrusts files that have just changed
            must(
                "ccache",
                CXX,
                "-std=c++20",
                f"-I{ROOT}/include",
                "-isystem",
                HANA,
                "-c",
                unit,
                "-o",
                self.scratch / "day.o",
                env={**os.environ, "CCACHE_DIR": str(self.scratch / "cache")},
            )
            objects.append((self.scratch / "day.o").read_bytes())
        self.assertEqual(
            [(739785).to_bytes(4, sys.byteorder) in each for each in objects], [False, True, False]
        )

    def test_a_day_over_the_budget_falls_back_alone(self):
        steps, budget = (4200, "") if HAS_TIME else (100, 16_000)
        large = self.write("large.txt", generated(22, "--size", steps))
        days = self.built(DAYS="21;22", DAY22_INPUT=large, BUDGET=budget, PROOF="off")
        self.assertEqual([day["evaluated"] for day in days.values()], ["compile-time", "run-time"])
        self.assertIn("AOC21_BUDGET", days[22]["reason"])
        checked = days_of(PROGRAM, 22, large)[22]
        self.assertEqual(checked["proved"], [True, True])
        self.assertEqual(days[22]["answers"], checked["answers"])

    def test_a_fallback_is_announced_with_a_budget_that_is_enough(self):
        done = self.attempt(DAYS="23;25", BUDGET=1000, PROOF="off")
        self.assert_succeeds(done)
        notice = r"aoc21: day (\d+) is left to run time: (.*raise AOC21_BUDGET to (\d+))\n"
        notices = re.findall(notice, done.output)
        reasons = [
            (str(day["day"]), day["reason"]) for day in days_of(self.tree / "aoc21").values()
        ]
        self.assertEqual([each[:2] for each in notices], reasons)
        self.assertEqual(self.built(DAYS=23, BUDGET=notices[0][2])[23]["evaluated"], "compile-time")

    def test_no_budget_is_named_for_an_input_past_the_compilers_capacity(self):
        long = self.write("long.txt", "inp z\nmul z 0\n" + "add x 0\n" * 10_000)
        reason = self.built(DAYS=24, DAY24_INPUT=long, BUDGET=1000)[24]["reason"]
        self.assertRegex(reason, "no AOC21_BUDGET is enough: .* more instructions than the limit")

    def test_an_unoptimised_object_holds_no_solver_state(self):
        self.built(DAYS=23)
        [unit] = self.tree.rglob("day23.cpp.o")
        self.assertLess(unit.stat().st_size, 20_000)

    def test_a_large_input_goes_past_the_compiler(self):
        cubes = "on x=0..1,y=0..1,z=0..1\r\n"
        comment = "// " + "\u00e9" * 500 + "\n"
        large = self.write("large.txt", (cubes + comment * 1100).encode("utf-16"))
        day = self.built(DAYS=22, DAY22_INPUT=large)[22]
        self.assertEqual((day["evaluated"], day["answers"]), ("run-time", ["8", "8"]))
        self.assertIn("AOC21_BUDGET", day["reason"])
        self.assertLess((self.tree / "aoc21.sources/day22_input.hpp").stat().st_size, 1000)

        large.write_bytes(large.read_bytes().replace(b"1", b"2", 1))  # of the same size
        self.assert_succeeds(self.build())
        self.assertEqual(days_of(self.tree / "aoc21")[22]["answers"], ["12", "12"])
        done = self.attempt(DAYS=22, DAY22_INPUT=large, EVAL="compile")
        self.assert_fails_saying(done, "day 22", "raise AOC21_BUDGET")

    def test_a_file_past_the_limit_is_not_copied(self):
        huge = self.write("huge.txt", "4 8")
        os.truncate(huge, (128 << 20) + 1)
        self.assert_fails_saying(self.attempt(DAYS=21, DAY21_INPUT=huge), "limit of 128 MiB")
        copies = (self.tree / "aoc21.sources").glob("day21.bytes")
        self.assertTrue(all(copy.stat().st_size < 100 << 20 for copy in copies))

    def test_a_required_proof_stops_the_build_or_the_program(self):
        self.assertEqual(self.built(DAYS=21, REQUIRE_PROOF="ON")[21]["proved"], [True, True])
        done = self.attempt(DAYS=21, REQUIRE_PROOF="ON", PROOF="off")
        self.assert_fails_saying(done, "not_proved")
        self.assert_succeeds(self.attempt(DAYS=21, REQUIRE_PROOF="ON", PROOF="off", EVAL="runtime"))
        done = run(self.tree / "aoc21")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("part 1 is not proved", done.stderr)

    def test_a_run_may_check_more_than_the_build_did(self):
        self.assertEqual(self.built(DAYS=21, PROOF="off")[21]["proved"], [False, False])
        day = days_of(self.tree / "aoc21", "--proof", "standard")[21]
        self.assertEqual((day["proved"], day["proved_while_compiling"]), ([True] * 2, [False] * 2))
        self.assertEqual(day["deferred_checks"], day["checks"])

    def test_the_configure_step_is_quiet_and_makes_no_warning_an_error(self):
        options = ["-DAOC21_BUILD_TESTS=ON", f"-DAOC21_DOCTEST_INCLUDE_DIR={DOCTEST}", WITH_HANA]
        options += [f"-DAOC21_INPUT_DIR={ROOT}/inputs", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
        done = configure(ROOT, self.scratch, *options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        commands = (self.scratch / "compile_commands.json").read_text()
        self.assertIn("-Wall", commands)
        self.assertNotIn("-Werror", commands)
        self.assertIn("shipped.sources/day21.cpp", commands, "an option would reach the tests")

    @unittest.skipUnless(shutil.which("ninja"), "Ninja is not installed")
    def test_several_configurations_default_to_an_optimised_one(self):
        tree = self.scratch / "build"
        self.assert_succeeds(configure(ROOT, tree, "-GNinja Multi-Config", WITH_HANA))
        self.assertRegex(
            must("ninja", "-C", tree, "-t", "commands"), r"-O[12] .*solvers.dir/Release/"
        )
        linking = must("ninja", "-C", tree, "-t", "commands", "aoc21-bench")
        self.assertIn(" -o aoc21-bench ", linking)

    @unittest.skipUnless(shutil.which("ninja"), "Ninja is not installed")
    def test_the_days_wait_for_no_run_time_code(self):
        tree = self.scratch / "build"
        self.assert_succeeds(configure(ROOT, tree, "-GNinja", WITH_HANA))
        commands = must("ninja", "-C", tree, "-t", "commands", "aoc21-days")
        self.assertIn("day25.cpp", commands)
        self.assertNotRegex(commands, r"program\.cpp|solvers\.dir")
