"""What the headers include, on which the proofs and the stand-alone headers rest."""

import random
import re
import unittest

from support import EVERYTHING, ROOT, compile_source, slow

LIBRARY = ROOT / "include/aoc21"
HEADERS = sorted(path.relative_to(LIBRARY).as_posix() for path in LIBRARY.rglob("*.hpp"))
DAYS = sorted(path.name for path in LIBRARY.glob("day*") if path.is_dir())

MAY_KNOW = {
    "core": set(),
    "text": {"core"},
    "engine": {"core", "text", "split.hpp"},
    "diagnostics": {"core", "text", "split.hpp", "engine"},
    "shim": {"core", "text", "split.hpp", "engine"},
    "cli": {"core", "text", "split.hpp", "engine", "shim", "version.hpp"},
    **{day: {"core"} for day in DAYS},
}

# Data, storage, the meter and names for what the compiler has built in: none knows of a puzzle.
# Each has its laws tried in every compilation, if only through another's.
SHARED_WITH_CHECKS = {
    f"core/{name}.hpp" for name in ("answer", "bits", "integers", "list", "message", "work")
}


def code_of(header):
    return re.sub(r"//.*", "", (LIBRARY / header).read_text())


def included_by(*headers):
    return {name for each in headers for name in re.findall(r"<aoc21/(.*)>", code_of(each))}


def reached_from(*headers):
    reached = set(headers)
    while more := included_by(*reached) - reached:
        reached |= more
    return reached


def below(folder):
    return [header for header in HEADERS if header.startswith(folder)]


class Headers(unittest.TestCase):
    @slow
    def test_each_compiles_alone(self):
        sample = random.Random(1).sample(HEADERS, len(HEADERS) // 5)
        for header in HEADERS if EVERYTHING else sample:
            done = compile_source(f"#include <aoc21/{header}>", "-fsyntax-only", "-Wall")
            self.assertEqual((done.returncode, done.output), (0, ""))

    def test_each_layer_knows_only_those_below_it(self):
        self.assertEqual(set(MAY_KNOW), {path.name for path in LIBRARY.iterdir() if path.is_dir()})
        self.assertEqual(included_by("split.hpp"), set())
        self.assertEqual(included_by("table.hpp"), {"split.hpp"})
        for layer, others in MAY_KNOW.items():
            known = {each.partition("/")[0] for each in reached_from(*below(f"{layer}/"))}
            self.assertLessEqual(known, {layer, *others}, layer)

    def test_a_puzzle_is_data(self):
        for day in DAYS:
            code = re.sub(r".*= default;", "", code_of(f"{day}/puzzle.hpp"))
            self.assertNotIn("(", code, day)

    def test_checks_share_only_what_is_listed_with_a_solver(self):
        for day in DAYS:
            checking = reached_from(*below(f"{day}/checks/"))
            shared = reached_from(f"{day}/solver.hpp") & checking
            self.assertEqual(shared - SHARED_WITH_CHECKS, {f"{day}/puzzle.hpp"})
            self.assertNotIn(f"{day}/parser.hpp", checking)
