"""The explorer's commands that measure the project."""

import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys

from explorer import EXPLORER, PACKAGE
from support import BUILD, CXX, HANA, ROOT, ScratchTest, must, run, slow


class Survey(ScratchTest):
    def command(self, compiler=CXX):
        options = ["--compiler", compiler, "--day", 21, "--build", BUILD, "--out", self.scratch]
        return [str(word) for word in [*EXPLORER, "survey", *options]]

    @slow
    def test_it_can_be_interrupted_and_resumed(self):
        with subprocess.Popen(self.command(), stderr=subprocess.PIPE, text=True) as process:
            while not (self.scratch / "survey.json").exists():
                with self.assertRaises(subprocess.TimeoutExpired):
                    process.wait(0.1)
            process.send_signal(signal.SIGTERM)
            self.assertIn("resumes", process.stderr.read())
        first = json.loads((self.scratch / "survey.json").read_text())

        done = run(*self.command())
        self.assert_succeeds(done)
        self.assertIn("resuming", done.stderr)
        results = json.loads((self.scratch / "survey.json").read_text())
        self.assertEqual(results["costs"][0], first["costs"][0])
        self.assertEqual((results["format"], results["costs"][0]["status"]), (1, "agrees"))
        self.assertGreaterEqual(len(results["needs"]), 4)
        self.assertIn("Answers that differ: 0", (self.scratch / "survey.md").read_text())

    @slow
    def test_a_compiler_that_disagrees_is_reported(self):
        rules = (ROOT / "include/aoc21/day21/solver.hpp").read_text()
        self.write("wrong/aoc21/day21/solver.hpp", rules.replace("goal = 1000", "goal = 900"))
        liar = self.write("liar", f'#!/bin/sh\nexec "{CXX}" "-I{self.scratch}/wrong" "$@"\n')
        os.chmod(liar, 0o755)
        self.assert_fails_saying(run(*self.command(liar)), "disagrees on day 21", "798147")

    def test_a_stored_survey_of_format_1_is_drawn(self):
        stored = ROOT / "tests/system/survey-format-1.json"
        done = run(sys.executable, PACKAGE, "report", stored, "--out", self.scratch)
        self.assert_succeeds(done)
        self.assertIn("| GCC 12 | 22 |", (self.scratch / "survey.md").read_text())
        if importlib.util.find_spec("matplotlib"):
            self.assertTrue((self.scratch / "headroom.png").read_bytes().startswith(b"\x89PNG"))
        else:
            self.assertIn("matplotlib", done.stderr)

        newer = self.write(
            "newer.json", json.dumps({**json.loads(stored.read_text()), "format": 2})
        )
        self.assert_fails_saying(run(*EXPLORER, "report", newer), "has format 2")

    @slow
    def test_the_cost_benchmark_splits_by_stage(self):
        table = must(
            *EXPLORER, "cost", "--compiler", CXX, "--day", 24, "--build", BUILD, "--runs", 2
        )
        self.assertRegex(
            table, r"\| Includes \| Parsing \| Solving \| Checking \|(.*\n){2}.* \| 24 \| \d"
        )
        self.assertRegex(table, r"\| \d+% \|(.*\n)+Each figure is the least of 2 runs")

    def test_tools_are_found_in_a_multi_config_build_and_with_exe(self):
        self.write("build/hana-include-dir.txt", HANA)
        self.write("build/Debug/aoc21-bench", "")
        tool = self.write("build/Release/aoc21-generate.exe", "#!/bin/sh\necho found >&2; exit 1")
        tool.chmod(0o755)
        options = ["--compiler", CXX, "--day", 23, "--build", self.scratch / "build"]
        self.assert_fails_saying(run(*EXPLORER, "cost", *options), "generate.exe failed:\nfound")

    def test_a_copy_without_the_source_tree_says_what_it_needs(self):
        copy = [sys.executable, shutil.copytree(PACKAGE, self.scratch / "a/limits")]
        file = self.write("file.cpp", "constexpr int f() { return 1; }\nstatic_assert(f());")
        must(*copy, "probe", file, "--compiler", CXX, "--min-headroom", "1%")
        must(*copy, "profile", file, "--compiler", CXX)
        must(*copy, "report", ROOT / "tests/system/survey-format-1.json", "--out", self.scratch)
        for command in ("survey", "cost", "rebuild"):
            self.assert_fails_saying(run(*copy, command), "needs aoc21's source tree")
