"""No single fault gets a wrong answer past the standard checks.

The listed faults in shared code are always tried. AOC21_SLOW=1 adds one listed fault of each solver
and a few generated ones; AOC21_EVERYTHING=1 adds all listed ones, and generated ones of every day.
"""

import re
import shutil
import sys
import unittest

import shared_faults
from mutants import MUTANTS
from support import (
    DOCTEST,
    EVERYTHING,
    HANA,
    PROGRAM,
    ROOT,
    ScratchTest,
    compile_source,
    days_of,
    first_error_in,
    literal,
    run,
    slow,
)


class Planted(ScratchTest):
    def plant(self, *edits):
        shutil.copytree(ROOT / "include", self.scratch / "include", dirs_exist_ok=True)
        for edit in edits:
            header = self.scratch / "include/aoc21" / edit.header
            pattern = r"\s+".join(map(re.escape, edit.original.split(" ")))
            mutated, count = re.subn(pattern, edit.replacement, header.read_text())
            self.assertGreater(count, 0, "the code has changed; update the fault")
            header.write_text(mutated)

    def compile(self, source, *flags):
        """Up to the first error."""
        return compile_source(source, "-Wfatal-errors", *flags, include=self.scratch / "include")

    def solve_while_compiling(self, day, text, level="standard", claim="true"):
        solved = f"solved<day{day}, {literal(text.encode())}, compile_options{{proof::{level}}}>"
        source = (
            f"#include <aoc21/day{day}.hpp>\n"
            f"using namespace aoc21;\nconstexpr result got = {solved};\nstatic_assert({claim});"
        )
        return self.compile(source, "-fsyntax-only")

    def solve_at_run_time(self, day, text):
        """The compilation, if it fails. Else a run that fails if the result is an error."""
        source = f"""#include <aoc21/day{day}.hpp>
            #include <cstdio>
            int main() {{
                const aoc21::result got = aoc21::solve<aoc21::day{day}>({literal(text.encode())});
                std::printf("error: %s\\n", got.error.cause.data());
                return got ? 0 : 1;
            }}"""
        program = self.scratch / "program"
        done = self.compile(source, "-o", program)
        return done if done.returncode != 0 else run(program)

    def assert_first_error(self, done, pattern):
        self.assert_fails_saying(done)
        self.assertRegex(first_error_in(done.output), pattern)


class InASolver(Planted):
    @slow
    def test_the_standard_checks_stop_each_while_compiling(self):
        for mutant in MUTANTS if EVERYTHING else {each.day: each for each in MUTANTS}.values():
            with self.subTest(day=mutant.day, fault=mutant.fault):
                self.plant(mutant)
                day, text = mutant.day, mutant.text
                truth = days_of(PROGRAM, day, self.write("input", text))[day]
                is_wrong = " || ".join(
                    f'got.part{part}.text().view() != "{answer or "none"}"'
                    for part, answer in enumerate(truth["answers"], 1)
                )
                self.assert_succeeds(self.solve_while_compiling(day, text, "off", is_wrong))
                self.assert_first_error(
                    self.solve_while_compiling(day, text),
                    rf"failed_check<.*day{day}|day {day}: check",
                )

    def test_the_readme_shows_the_real_error(self):
        readme = " ".join((ROOT / "README.md").read_text().split())
        [shown] = re.findall(r"static assertion failed: (.*?) ```", readme)
        self.plant(next(each for each in MUTANTS if each.replacement == "goal = 20"))
        error = self.solve_while_compiling(21, "4 8").output
        self.assertIn(re.sub(r"\W", "", shown), re.sub(r"\W|words", "", error))


class InSharedCode(Planted):
    def assert_each_is_stopped(self, faults):
        for each in faults:
            self.plant(*each.edits)
            for solve in (self.solve_while_compiling, self.solve_at_run_time):
                with self.subTest(fault=each.fault, when=solve.__name__):
                    self.assert_first_error(solve(each.day, each.text), each.stopped_by)

    def test_the_checks_do_not_use_the_lanes(self):
        self.assert_each_is_stopped(shared_faults.FAULTS_IN_THE_LANES)

    def test_the_laws_are_tried_in_every_compilation(self):
        self.assert_each_is_stopped(shared_faults.FAULTS_THAT_BREAK_A_LAW)

    def test_a_fault_in_an_answer_shows_even_without_the_laws(self):
        self.assert_each_is_stopped(shared_faults.FAULTS_THAT_NEED_NO_LAW)

    def test_the_growing_list_is_tried_at_run_time(self):
        self.plant(shared_faults.A_LOST_ITEM)
        self.assert_first_error(self.solve_at_run_time(21, "4 8"), "laws of growing_list.hpp")


@unittest.skipUnless(
    sys.platform == "linux" and all(map(shutil.which, ["g++", "gcov", "prlimit"])),
    "needs GCC on Linux",
)
@slow
class Generated(Planted):
    def counts(self, *options):
        """The status, and the table's last row."""
        tool = (sys.executable, "-B", ROOT / "tests/mutation", "--hana", HANA, "--doctest", DOCTEST)
        done = run(*tool, *options)
        rows = [row[2:-2].split(" | ") for row in done.stdout.splitlines() if row.startswith("|")]
        self.assertTrue(rows, done.output)
        return done.returncode, dict(zip(rows[0][1:], map(int, rows[-1][1:]), strict=True))

    def test_the_standard_checks_stop_each_wrong_answer(self):
        days = [] if EVERYTHING else ["--days", 21]
        status, counts = self.counts("--wrong", 20, *days)
        self.assertEqual((status, counts["wrong, stopped"]), (0, 20), counts)

    def test_checks_that_cannot_fail_are_found_out(self):
        self.plant(
            shared_faults.Edit("core/day.hpp", "return claimed.is", "return true || claimed.is")
        )
        changed = ("--days=21", "--include", self.scratch / "include")
        status, counts = self.counts("--wrong=3", *changed)
        self.assertEqual((status, counts["wrong, shown as proved"]), (1, 3), counts)

    def test_each_change_to_shared_code_is_tried(self):
        status, counts = self.counts("shared", "--days=25", "--only=core/bits.hpp")
        self.assertEqual((status, counts["breaks a law"]), (0, sum(counts.values())), counts)
        self.assertGreater(counts["breaks a law"], 0)

    def test_the_forgeries_notice_changes_to_a_check(self):
        status, counts = self.counts("checks", "--days=25", "--only=*/no_ring.hpp")
        self.assertEqual(status, 0, counts)
        self.assertGreater(counts["noticed"], 0)
