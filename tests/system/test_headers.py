"""The rules of the architecture."""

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
NAMESPACES = dict(zip(DAYS, ["dirac", "reactor", "burrow", "alu", "seafloor"], strict=True))

# Data, storage, the meter and names for what the compiler has built in: none knows of a puzzle.
# Each has its laws tried in every compilation, if only through another's.
SHARED_WITH_CHECKS = {
    f"core/{name}.hpp" for name in ("answer", "bits", "integers", "list", "message", "work")
}

# All that differs between compilers or processors.
MAY_NAME_A_COMPILER = {
    "split.hpp",
    "table.hpp",
    "core/bits.hpp",
    "core/growing_list.hpp",
    "text/literal.hpp",
    "engine/compiler.hpp",
    "engine/exceptions.hpp",
    "diagnostics/refusal.hpp",
    "diagnostics/unnamed.hpp",
    "day23/solver/space_test.hpp",
    "day23/checks/space.hpp",
    "day25/solver/lanes.hpp",
    "day25/checks/bit_tile.hpp",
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

    def test_the_days_have_one_shape(self):
        names = ["checks", "day.hpp", "explain.hpp", "generate.hpp"]
        names += ["parser.hpp", "puzzle.hpp", "solver.hpp"]
        for day in DAYS:
            found = {path.name for path in (LIBRARY / day).iterdir()}
            self.assertEqual(sorted(found - {"solver", "advice.hpp", "byte_group.hpp"}), names)
            for header in below((f"{day}/p", f"{day}/solver", f"{day}/checks")):
                opened = re.findall(r"(?m)^namespace (\S+)", code_of(header))
                inner = "::checks" if "/checks/" in header else ""
                self.assertEqual(opened, [f"aoc21::detail::{NAMESPACES[day]}{inner}"], header)
            for check in re.findall(r"checks::(\w+)", code_of(f"{day}/day.hpp")):
                named = re.findall(r' name = "(.*)"', code_of(f"{day}/checks/{check}.hpp"))
                self.assertEqual(named, [check.replace("_", "-")])

    def test_each_day_has_a_guide_to_all_its_checks(self):
        guides = {day: (LIBRARY / day / "checks/README.md").read_text() for day in DAYS}
        for day, guide in guides.items():
            linked = {f"{day}/checks/{name}" for name in re.findall(r"\]\((\w+\.hpp)\)", guide)}
            self.assertEqual(linked, set(below(f"{day}/checks/")))
        # Each folder can be read alone, so each repeats the same glossary.
        self.assertEqual(len({guide.split("## Words")[1] for guide in guides.values()}), 1)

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
            for header in below(f"{day}/checks/"):
                self.assertNotRegex(code_of(header), r"\bdistance\(", header)

    def test_no_weight_of_a_day_is_a_bare_number(self):
        for header in below("day"):
            self.assertNotRegex(code_of(header), r"\bspend\([^;]*?\b[1-9]\d*\b[^;]*;", header)

    def test_the_compiler_is_named_in_few_places(self):
        for header in set(HEADERS) - MAY_NAME_A_COMPILER:
            self.assertNotRegex(code_of(header), r"__builtin|\n#if", header)
        for header in set(below("day")) - MAY_NAME_A_COMPILER:
            self.assertNotIn("gnu::", code_of(header), header)

    def test_the_shim_is_tiny(self):
        lines = sum((LIBRARY / each).read_text().count("\n") for each in below("shim/"))
        self.assertLessEqual(lines, 250)
