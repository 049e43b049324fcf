"""No fault in a solver gets a wrong answer past the standard checks.

By default one listed fault of each day is tried, and a few generated ones. With AOC21_EVERYTHING=1
all listed faults are, and generated ones of every day.
"""

import os
import re
import shutil
import sys
import unittest

from mutants import MUTANTS
from support import HANA, PROGRAM, ROOT, ScratchTest, compile_source, days_of, literal, run

EVERYTHING = bool(os.environ.get("AOC21_EVERYTHING"))


class Listed(ScratchTest):
    def build(self, mutant, level, claim="true"):
        text = literal(mutant.text.encode())
        solved = f"solved<day{mutant.day}, {text}, compile_options{{proof::{level}}}>"
        source = (
            f"#include <aoc21/day{mutant.day}/day.hpp>\n#include <aoc21/engine/compile_time.hpp>\n"
            f"using namespace aoc21;\nconstexpr result got = {solved};\nstatic_assert({claim});"
        )
        return compile_source(source, include=self.scratch / "include")

    def plant(self, mutant):
        shutil.copytree(ROOT / "include", self.scratch / "include", dirs_exist_ok=True)
        header = self.scratch / "include/aoc21" / mutant.header
        pattern = r"\s+".join(map(re.escape, mutant.original.split(" ")))
        mutated, count = re.subn(pattern, mutant.replacement, header.read_text())
        self.assertGreater(count, 0, "the solver has changed; update the mutant")
        header.write_text(mutated)

    def test_the_standard_checks_stop_each_while_compiling(self):
        for mutant in MUTANTS if EVERYTHING else {each.day: each for each in MUTANTS}.values():
            with self.subTest(day=mutant.day, fault=mutant.fault):
                self.plant(mutant)
                truth = days_of(PROGRAM, mutant.day, self.write("input", mutant.text))[mutant.day]
                is_wrong = " || ".join(
                    f'got.part{part}.text().view() != "{answer or "none"}"'
                    for part, answer in enumerate(truth["answers"], 1)
                )
                self.assert_succeeds(self.build(mutant, "off", is_wrong))

                done = self.build(mutant, "standard")
                self.assert_fails_saying(done)
                error = next(line for line in done.output.splitlines() if "error" in line)
                self.assertRegex(error, rf"failed_check<.*day{mutant.day}|day {mutant.day}: check")


@unittest.skipUnless(
    sys.platform == "linux" and shutil.which("g++") and shutil.which("gcov"), "needs GCC on Linux"
)
class Generated(ScratchTest):
    def counts(self, *options):
        """The status, and the table's last row."""
        done = run(sys.executable, "-B", ROOT / "tests/mutation", "--hana", HANA, *options)
        rows = [row[2:-2].split(" | ") for row in done.stdout.splitlines() if row.startswith("|")]
        self.assertTrue(rows, done.output)
        return done.returncode, dict(zip(rows[0][1:], map(int, rows[-1][1:]), strict=True))

    def test_the_standard_checks_stop_each_wrong_answer(self):
        days = [] if EVERYTHING else ["--days", 21]
        status, counts = self.counts("--wrong", 20, *days)
        self.assertEqual((status, counts["wrong, stopped"]), (0, 20), counts)

    def test_checks_that_cannot_fail_are_found_out(self):
        shutil.copytree(ROOT / "include", self.scratch / "include")
        for check in self.scratch.glob("include/aoc21/day21/checks/*.hpp"):
            check.write_text(check.read_text().replace("verdict(", "verdict(true || "))
        status, counts = self.counts(
            "--wrong=3", "--days=21", "--include", self.scratch / "include"
        )
        self.assertEqual((status, counts["wrong, shown as proved"]), (1, 3), counts)
