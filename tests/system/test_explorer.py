"""The limits explorer."""

import importlib.util
import json
import os
import signal
import subprocess
import sys

from support import BUILD, CXX, ROOT, ScratchTest, must, run

EXPLORER = [sys.executable, ROOT / "cmake/limits"]
HUNGRY = """
template <int N> struct nest { static constexpr int depth = nest<N - 1>::depth + 1; };
template <> struct nest<0> { static constexpr int depth = 0; };
constexpr int recurse(int n) { return n == 0 ? 0 : 1 + recurse(n - 1); }
constexpr int loop(int n) { int sum = 0; for (int i = 0; i < n; ++i) sum += i % 3; return sum; }
static_assert(nest<40>::depth + recurse(DEPTH) + loop(700) > 0);
"""


class Probe(ScratchTest):
    def probe(self, source, *options):
        return run(*EXPLORER, "probe", self.write("file.cpp", source), "--compiler", CXX, *options)

    def test_each_limit_is_exact(self):
        found = json.loads(self.probe(HUNGRY, "--json", "--", "-DDEPTH=600").stdout)
        self.assertGreaterEqual(len(found["limits"]), 3)
        self.assertEqual(
            found["flags"], [f"-fconstexpr-depth={found['limits']['-fconstexpr-depth']}"]
        )

        def compiles(limits):
            flags = [f"{flag}={value}" for flag, value in limits.items()]
            command = [CXX, "-std=c++20", "-fsyntax-only", "-DDEPTH=600", self.scratch / "file.cpp"]
            return run(*command, *flags).returncode == 0

        self.assertTrue(compiles(found["limits"]))
        for flag, value in found["limits"].items():
            self.assertFalse(compiles({**found["limits"], flag: value - 1}), flag)

    def test_flags_from_a_database_and_a_floor_on_the_headroom(self):
        self.write("file.cpp", HUNGRY)
        command = f"{CXX} -DDEPTH=400 -MD -MF file.d -o file.o -c file.cpp"
        entry = {"directory": str(self.scratch), "file": "file.cpp", "command": command}
        self.write("compile_commands.json", json.dumps([entry]))
        for floor, status in (("10%", 0), ("0.5", 1)):
            done = run(
                *EXPLORER,
                "probe",
                self.scratch / "file.cpp",
                "-p",
                self.scratch,
                "--min-headroom",
                floor,
            )
            self.assertEqual(done.returncode, status, done.output)
            self.assertIn("it fits the stock limits", done.stdout)
        self.assertEqual(len(list(self.scratch.iterdir())), 2)

    def test_what_is_no_limit_gets_its_own_message(self):
        endless = (
            "constexpr long f() { long n = 0; while (n >= 0) ++n; return n; }\nstatic_assert(f());"
        )
        self.assert_fails_saying(self.probe("int x = ;"), "ordinary compile error", "file.cpp:1")
        self.assert_fails_saying(self.probe(endless, "--timeout", 1), "time cap of 1 s", "endless")
        self.assert_fails_saying(self.probe("", "--compiler", "no-such-c++"), "was not found")
        bottomless = "template <long N> struct a : a<N + 1> {};\na<0> x;"
        self.assert_fails_saying(self.probe(bottomless, "--timeout", 5), "endless")
        greedy = endless.replace("++n;", "{ auto* p = new int[9999]{}; p[9998] = 1; }")
        self.assert_fails_saying(self.probe(greedy, "--memory", 600), "memory cap")


class Survey(ScratchTest):
    def command(self, compiler=CXX):
        options = ["--compiler", compiler, "--day", 21, "--build", BUILD, "--out", self.scratch]
        return [str(word) for word in [*EXPLORER, "survey", *options]]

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

    def test_a_compiler_that_disagrees_is_reported(self):
        rules = (ROOT / "include/aoc21/day21/puzzle.hpp").read_text()
        self.write("wrong/aoc21/day21/puzzle.hpp", rules.replace("goal = 1000", "goal = 900"))
        liar = self.write("liar", f'#!/bin/sh\nexec "{CXX}" "-I{self.scratch}/wrong" "$@"\n')
        os.chmod(liar, 0o755)
        self.assert_fails_saying(run(*self.command(liar)), "disagrees on day 21", "798147")

    def test_a_stored_survey_of_format_1_is_drawn(self):
        stored = ROOT / "tests/system/survey-format-1.json"
        done = run(*EXPLORER, "report", stored, "--out", self.scratch)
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

    def test_the_cost_benchmark_splits_by_stage(self):
        table = must(*EXPLORER, "cost", "--compiler", CXX, "--day", 24, "--build", BUILD)
        self.assertRegex(
            table, r"\| Includes \| Parsing \| Solving \| Checking \|(.*\n){2}.* \| 24 \| \d"
        )
