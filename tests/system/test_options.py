"""The CMake options, and rebuilding."""

import os
import re
import shutil
import sys
import unittest

from support import (
    CMAKE,
    CXX,
    HANA,
    PROGRAM,
    ROOT,
    ProjectTest,
    configure,
    days_of,
    generated,
    must,
    run,
    shipped,
    shipped_answers,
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
            ({"BUDGET": "1e6"}, "AOC21_BUDGET is '1e6'"),
            ({"DAYS": "22;26"}, "AOC21_DAYS has '26'"),
            ({"DAY22_EXPECT": "1;two"}, "AOC21_DAY22_EXPECT"),
            ({"DAY22_INPUT": self.scratch / "missing"}, "is not a file"),
            ({"INPUT_DIR": self.scratch / "missing"}, "not a folder"),
            ({"INPUT_DIR": self.scratch}, "has no input for day 21"),
            ({"INPUT_DIR": self.scratch / "rivals"}, "two different inputs"),
            ({"INPUT_DIR": self.scratch / "notes"}, "expected a line such as"),
        ]:
            self.assert_fails_saying(self.configure(**options), phrase)

    def test_the_usual_layouts_and_their_answers(self):
        for number, name in enumerate(
            ["21.txt", "21.in", "input21.txt", "21/input.txt", "day21/input"]
        ):
            self.write(f"{number}/{name}", "4 8")
            self.write(f"{number}/answers.txt", "\ufeff# mine\r\n21: 739785 ?\r\n")
            day = self.built(DAYS=21, PROOF="off", INPUT_DIR=self.scratch / str(number))[21]
            self.assertEqual(day["answers"], EXAMPLE)
        self.write(f"{number}/answers.txt", "21: 1 ?\n")
        self.assert_fails_saying(self.build(), "739785")

    def test_one_inputs_answers_never_apply_to_another(self):
        self.write("day21.txt", "7 5")
        self.write("answers.txt", "21: 798147 809953813657517\n")
        other = self.write("other.txt", "4 8")
        self.assertEqual(self.built(DAYS=21, DAY21_INPUT=other)[21]["answers"], EXAMPLE)

        self.assert_succeeds(self.configure(DAYS=21, DAY21_EXPECT="798147;?"))
        must(CMAKE, self.tree, f"-DAOC21_DAY21_INPUT={other}")
        self.assert_succeeds(self.build())
        must(
            CMAKE,
            self.tree,
            f"-DAOC21_DAY21_INPUT={self.write('third.txt', '3 1')}",
            "-DAOC21_DAY21_EXPECT=798147;?",
        )
        self.assert_fails_saying(self.build(), "995904")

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
        self.assertNotIn("Building", self.build().output)

    @unittest.skipUnless(shutil.which("ccache"), "ccache is not installed")
    def test_ccache_serves_no_old_answer(self):
        edited = self.write("day21.txt", "7 5")
        self.built(DAYS=21, INPUT_DIR=self.scratch)
        unit = self.tree / "aoc21.sources/day21.cpp"
        objects = []
        for text in ("7 5", "4 8", "7 5"):
            edited.write_text(text)
            self.assert_succeeds(self.build())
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
        large = self.write("large.txt", generated(22, "--size", 4200))
        days = self.built(DAYS="21;22", DAY22_INPUT=large, PROOF="off")
        self.assertEqual([day["evaluated"] for day in days.values()], ["compile-time", "run-time"])
        self.assertIn("AOC21_BUDGET", days[22]["reason"])
        checked = days_of(PROGRAM, 22, large)[22]
        self.assertEqual(checked["checks"], ["region-repainted", "overlaps-recounted"])
        self.assertEqual(days[22]["answers"], checked["answers"])

    def test_at_run_time_expectations_and_refusals_set_the_exit_status(self):
        day = self.built(DAYS=23, EVAL="runtime")[23]
        self.assertEqual((day["evaluated"], day["answers"]), ("run-time", shipped_answers(23)))

        self.assert_succeeds(self.attempt(DAYS=23, BUDGET=1000, DAY23_EXPECT="?;1"))
        done = run(self.tree / "aoc21")
        self.assertEqual(done.returncode, 1)
        self.assertIn("day 23, part 2: computed 47232, expected 1", done.stderr)

        damaged = self.write("damaged.txt", shipped(22) + "of")
        self.assert_succeeds(self.attempt(DAYS=22, BUDGET=1000, DAY22_INPUT=damaged))
        done = run(self.tree / "aoc21")
        self.assertEqual(done.returncode, 2)
        self.assertIn("damaged.txt:421:1: expected 'on' or 'off'", done.stderr)

    def test_an_unoptimised_object_holds_no_solver_state(self):
        self.built(DAYS=23)
        [unit] = self.tree.rglob("day23.cpp.o")
        self.assertLess(unit.stat().st_size, 20_000)

    def test_a_costly_check_moves_to_run_time(self):
        day = self.built(
            DAYS=22, BUDGET=1000, DAY22_INPUT=self.write("cube", "on x=0..1,y=0..1,z=0..1")
        )[22]
        self.assertEqual(day["evaluated"], "compile-time")
        self.assertEqual(day["checks"], ["region-repainted", "overlaps-recounted"])
        self.assertEqual(day["deferred_checks"], ["region-repainted"])

    def test_without_hana_it_says_what_to_install(self):
        hidden = [
            f"-DCMAKE_FIND_ROOT_PATH={self.scratch}",
            "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
        ]
        done = configure(ROOT, self.scratch / "build", "-DAOC21_FETCH_DEPS=OFF", *hidden)
        self.assert_fails_saying(done, "libboost-dev")
