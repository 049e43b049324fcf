"""`profile` and `probe` on files that the compiler does not finish."""

import json
import sys
import unittest
from unittest import mock

from explorer import CASES, COMPILER, EXPLORER, IS_CLANG
from support import CXX, ScratchTest, run, slow

# isort: split
from limits import measure, reference
from limits.errors import CapError
from limits.unit import Unit

SPIN = "constexpr bool spin(long n) { while (n >= 0) ++n; return true; }\n"
NEVER_FINISHES = CASES / "never_finishes.cpp"


class Runaways(ScratchTest):
    def explore(self, command, file, *options):
        done = run(*EXPLORER, command, file, "--compiler", CXX, *options)
        self.assertEqual(done.returncode, 3, done.output)
        return done

    def test_the_assertion_and_the_function_are_named(self):
        if not IS_CLANG and COMPILER.major >= 16:
            self.assert_succeeds(run(*EXPLORER, "profile", NEVER_FINISHES, "--compiler", CXX))
            return
        done = self.explore("profile", NEVER_FINISHES, "--timeout", 1, "--samples", 3, "--json")
        place = r"static_assert \(never_finishes.cpp:\d+\), mostly in distinct::check"
        self.assertRegex(done.stderr, place)
        found = json.loads(done.stdout)
        self.assertEqual((found["complete"], found["functions"][0]["share"]), (False, 1))
        self.assertLess(found["compilations"], 12, "it takes no more samples than were asked for")

    def test_an_evaluation_that_ends_is_not_blamed(self):
        file = self.write(
            "file.cpp",
            SPIN + "constexpr int sum(int n) { int s = 0; while (n) s += n--; return s; }\n"
            "constexpr int fine = sum(1000);\nconstexpr bool stuck = spin(fine);",
        )
        done = self.explore("probe", file, "--timeout", 1)
        self.assert_fails_saying(done, "time cap of 1 s", "endless")
        self.assertIn("stuck (file.cpp:4), mostly in spin, at file.cpp:1", done.stderr)
        self.assertNotIn("fine", done.stderr)

    def test_an_evaluation_whose_failure_is_no_error_is_placed(self):
        file = self.write("file.cpp", SPIN + "extern const bool quiet = spin(0);\nint after;")
        seconds = 3 if IS_CLANG else 1  # in which it must compile with the stock limits
        done = self.explore("profile", file, "--timeout", seconds, "--samples", 8)
        said = " ".join(done.output.split())
        self.assertIn("before file.cpp:2: extern const bool quiet", said)

    @slow
    def test_by_default_it_does_not_wait_for_the_time_cap(self):
        file = self.write("file.cpp", SPIN + "static_assert(spin(0));")
        unit = Unit(COMPILER, file, [], measure.Caps())
        with (
            mock.patch.object(reference, "PATIENCE_SECONDS", 0.5),
            self.assertRaisesRegex(reference.UnfinishedError, "cap of 0.5 s(.*\n)+.* in spin"),
        ):
            reference.reference(unit, self.scratch, False, "-fsyntax-only")

    def test_a_command_that_is_worth_waiting_for_goes_on(self):
        slow, caps = [sys.executable, "-c", "import time; time.sleep(1)"], measure.Caps()
        self.assertTrue(
            measure.measure(slow, caps, None, measure.Patience(0.1, lambda: True)).succeeded
        )
        with self.assertRaisesRegex(CapError, "time cap of 0.1 s"):
            measure.measure(slow, caps, None, measure.Patience(0.1, lambda: False))

    @unittest.skipUnless(sys.platform == "linux", "elsewhere memory is only watched")
    def test_a_large_object_is_named_at_the_memory_cap(self):
        file = self.write(
            "file.cpp",
            """struct cell { const cell* self; constexpr cell() : self{this} {} };
            struct sheet { cell cells[20'000'000]; };
            namespace world { int before; sheet grid; }
            int after;""",
        )
        said = " ".join(self.explore("profile", file, "--memory", 500).output.split())
        self.assertIn("before file.cpp:3: namespace world { int before; sheet grid; }", said)
        self.assertNotIn("loop", said)
