"""The rules of the architecture."""

import re
import unittest

from support import ROOT, compile_source

LIBRARY = ROOT / "include/aoc21"
HEADERS = sorted(path.relative_to(LIBRARY).as_posix() for path in LIBRARY.rglob("*.hpp"))


def reached_from(header):
    direct = re.findall(r"#include <aoc21/(.*)>", (LIBRARY / header).read_text())
    return {*direct, *(deeper for each in direct for deeper in reached_from(each))}


class Headers(unittest.TestCase):
    def test_each_compiles_alone(self):
        for header in HEADERS:
            done = compile_source(f"#include <aoc21/{header}>")
            self.assertEqual(done.returncode, 0, done.output)

    def test_core_knows_nothing_and_days_and_engine_know_only_core(self):
        for header in HEADERS:
            layer = header.partition("/")[0]
            if "/" in header and layer not in ("shim", "cli"):
                layers = {each.partition("/")[0] for each in reached_from(header)}
                self.assertLessEqual(layers, {"core", "split.hpp", layer}, header)

    def test_checks_and_solvers_share_only_the_puzzle(self):
        for day in LIBRARY.glob("day*/solver.hpp"):
            folder = day.parent.name
            shared = reached_from(f"{folder}/solver.hpp") & reached_from(f"{folder}/checks.hpp")
            self.assertEqual(
                {each for each in shared if each.startswith("day")}, {f"{folder}/puzzle.hpp"}
            )

    def test_compiler_differences_stay_in_the_engine_and_the_tiles(self):
        conditional = [header for header in HEADERS if "\n#if" in (LIBRARY / header).read_text()]
        self.assertEqual(
            conditional,
            [
                "core/compiler.hpp",
                "core/lanes.hpp",
                "core/literal.hpp",
                "core/refusal.hpp",
                "day25/tiles.hpp",
                "split.hpp",
            ],
        )
