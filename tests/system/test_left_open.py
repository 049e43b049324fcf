"""A build that ends well is right, whatever the compiler left open and wherever it was stopped."""

import shutil

from games import MINE, MY_ANSWERS, OTHER
from support import CMAKE, ProjectTest, days_of, run, shipped

SOURCES = "aoc21.sources"


class AfterLinking(ProjectTest):
    def test_a_day_that_falls_back_and_misses_its_answer_fails_each_build(self):
        done = self.attempt(DAYS=23, BUDGET=1000, DAY23_EXPECT="?;1")
        for each in (done, self.build()):
            self.assert_fails_saying(each, "day 23, part 2: computed 47232, expected 1")
            self.assertFalse((self.tree / "aoc21").exists())
        day = self.built(DAYS=23, BUDGET=1000, DAY23_EXPECT="?;47232")[23]
        self.assertEqual((day["evaluated"], day["matches_expected"]), ("run-time", [False, True]))

    def test_a_day_that_falls_back_is_held_to_a_required_proof(self):
        options = {"DAYS": 21, "BUDGET": 1, "REQUIRE_PROOF": "ON", "READ_ANSWERS": "OFF"}
        self.assert_succeeds(self.attempt(**options))
        self.assert_fails_saying(self.attempt(**options, PROOF="off"), "part 1 is not proved")

    def test_an_input_that_the_compiler_did_not_read_is_read(self):
        damaged = self.write("damaged.txt", shipped(22) + "of")
        done = self.attempt(DAYS=22, BUDGET=1000, DAY22_INPUT=damaged)
        self.assert_fails_saying(
            done, "damaged.txt:421:1: expected 'on' or 'off'", "\n    of\n    ^"
        )

    def test_eval_runtime_leaves_all_to_the_program(self):
        self.assert_succeeds(self.attempt(DAYS=23, EVAL="runtime", DAY23_EXPECT="?;1"))
        done = run(self.tree / "aoc21")
        self.assertEqual(done.returncode, 1)
        self.assertIn("day 23, part 2: computed 47232, expected 1", done.stderr)

        self.assert_succeeds(
            self.attempt(DAYS=21, EVAL="runtime", DAY21_INPUT=self.write("x", "4"))
        )
        self.assertEqual(run(self.tree / "aoc21").returncode, 2)


class UnderAnEmulator(ProjectTest):
    def attempt_with(self, emulator, **options):
        cross = self.write("cross.cmake", "set(CMAKE_CROSSCOMPILING TRUE)")
        for_cmake = [
            f"-DCMAKE_PROJECT_INCLUDE={cross}",
            f"-DCMAKE_CROSSCOMPILING_EMULATOR={emulator}",
        ]
        self.assert_succeeds(self.configure(*for_cmake, DAYS=21, **options))
        (self.tree / "aoc21").unlink(missing_ok=True)
        return self.build()

    def test_the_build_runs_one_program_once(self):
        log = self.scratch / "log"
        emulator = self.write("emulator", f'#!/bin/sh\necho "$1" >> "{log}"\nexec "$@"\n')
        emulator.chmod(0o755)
        self.assert_succeeds(self.attempt_with(emulator, BUDGET=1))
        self.assertRegex(log.read_text(), r"\A[^\n]*aoc21\n\Z")

    def test_a_build_that_cannot_run_the_program_says_what_was_not_checked(self):
        bad = self.write("bad.txt", "4 11")
        for emulator in ("", shutil.which("false")):
            with self.subTest(emulator):
                done = self.attempt_with(emulator, REQUIRE_PROOF="ON")
                self.assert_succeeds(done)
                self.assertNotIn("not checked", done.output)

                notice = "not checked: day 21 is left to run time, with its proof and its expected"
                done = self.attempt_with(emulator, BUDGET=1)
                self.assert_succeeds(done)
                self.assertIn(notice, done.output)
                done = self.attempt_with(emulator, BUDGET=1, REQUIRE_PROOF="ON")
                self.assert_fails_saying(done, notice)

                done = self.attempt_with(emulator, DAY21_INPUT=bad)
                self.assert_fails_saying(done)
                self.assertRegex(done.output, "1:3: the start 11|line<1>, .*column<3>")


class Interrupted(ProjectTest):
    def test_no_file_that_was_left_half_way_misleads_the_next_build(self):
        path = self.write("day21.txt", MINE)
        for way in self.embed_ways():
            self.built(DAYS=21, PROOF="off", INPUT_DIR=self.scratch, EMBED=way)
            written = sorted((self.tree / SOURCES).glob("day21*"))
            for file in written:
                before = {each: each.read_bytes() for each in written}
                path.write_text(OTHER)
                self.assert_succeeds(run(CMAKE, "--build", self.tree, "--target", "aoc21-inputs"))
                path.write_text(MINE)
                for left in (file.read_bytes(), b""):
                    with self.subTest(way=way, file=file.name, size=len(left)):
                        for each in written:
                            each.write_bytes(left if each == file else before[each])
                        self.assert_succeeds(self.build())
                        self.assertEqual(days_of(self.tree / "aoc21")[21]["answers"], MY_ANSWERS)
