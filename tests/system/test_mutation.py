"""No planted fault gets a wrong answer past the full proof.

By default one mutant of each day is tried. With AOC21_EVERYTHING=1 all are, and each one's fate is
printed.
"""

import os
import re
import shutil

from mutants import MUTANTS
from support import PROGRAM, ROOT, ScratchTest, compile_source, days_of, literal

EVERYTHING = bool(os.environ.get("AOC21_EVERYTHING"))


class Mutation(ScratchTest):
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

    def test_the_full_proof_stops_every_mutant(self):
        for mutant in MUTANTS if EVERYTHING else {each.day: each for each in MUTANTS}.values():
            with self.subTest(day=mutant.day, fault=mutant.fault):
                self.plant(mutant)
                truth = days_of(PROGRAM, mutant.day, self.write("input", mutant.text))[mutant.day]
                is_wrong = " || ".join(
                    f'got.part{part}.text().view() != "{answer or "none"}"'
                    for part, answer in enumerate(truth["answers"], 1)
                )
                self.assert_succeeds(self.build(mutant, "off", is_wrong))

                done = self.build(mutant, "full")
                self.assert_fails_saying(done)
                error = next(line for line in done.output.splitlines() if "error" in line)
                self.assertRegex(error, rf"failed_check<.*day{mutant.day}|day {mutant.day}: check")
                if EVERYTHING:
                    level = "standard" if self.build(mutant, "standard").returncode else "full"
                    print(f"day {mutant.day}, stopped at {level}: {mutant.fault}")
