"""The corpus at compile time. AOC21_EVERYTHING=1 takes all files instead of a sample."""

import csv
import os
import unittest
from pathlib import Path

from support import EVERYTHING, FLAGS, compile_source, literal

CORPUS = Path(os.environ["AOC21_CORPUS"])


class Corpus(unittest.TestCase):
    def test_listed_results_under_stock_limits(self):
        with (CORPUS / "answers.tsv").open() as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        if not EVERYTHING:
            rows = [row for row in rows if row["file"].startswith("real")][::20]
        rows = [row for row in rows if " | " not in row["answers"]]
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(row["file"]):
                text = literal((CORPUS / row["file"]).read_bytes())
                source = f"#include <aoc21/day{row['day']}.hpp>\n"
                source += (
                    f"constexpr auto result = aoc21::solved<aoc21::day{row['day']}, {text}>;\n"
                )
                if row["answers"] == "error":
                    self.assertRegex(compile_source(source).output, "bad_input")
                    continue
                for part, answer in enumerate(row["answers"].split(), 1):
                    source += f'static_assert(result.part{part}.text().view() == "{answer}");\n'
                if row["file"].startswith("real"):
                    source += "static_assert(result.proved[0] && result.checks.all_passed());\n"
                    source += "static_assert(result.proved[1] || result.part2.is_absent());\n"
                done = compile_source(source, "-fsyntax-only", *FLAGS)
                self.assertEqual(done.returncode, 0, done.output[:3000])
