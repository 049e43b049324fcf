"""Which file is a day's input."""

import re
import shutil

from games import MINE, MY_ANSWERS, OTHER
from support import CMAKE, ROOT, WITH_HANA, ProjectTest, configure, days_of, run, shipped, slow

DECOYS = {
    "day21/main.rs": "fn main() {}",
    "day21/Makefile": "all:",
    "day21/CMakeLists.txt": "project(day21)",
    "day21/day21": b"\x7fELF\0\0",
    "day21/puzzle.txt": "--- Day 21: Dice ---\nSome prose.\n" + OTHER,
    "day21/example.txt": OTHER,
    "day21/test_input.txt": OTHER,
    "day21/21.out": "4 8",
    "data/examples/21.txt": OTHER,
    "data/day21_simple.txt": OTHER,
    "data/day21-answer.txt": "4 8",
    "2020/day21/input.txt": OTHER,
    "aoc20/day21/input.txt": "mxmxvkd kfcds (contains dairy)",
    "aoc21/day05/input.txt": OTHER,
    "day121/input.txt": OTHER,
    "tree/CMakeFiles/x": "",
    "tree/day21.txt": OTHER,
    "target/debug/day21.txt": OTHER,
    ".git/day21.txt": OTHER,
    "odd [name;\\/notes.txt": "",
}
LAYOUTS = [
    "input21.txt",
    "day21/input",
    "input/day21.txt",
    "inputs/2021/21.txt",
    "data/day21_complex.txt",
    "testdata/p21.txt",
    "puzzles/day21-problem.txt",
    "day21/21.in",
    "day21/anna.input",
    "2021/Day 21 - Dirac Dice/data.txt",
    "src/main/resources/year2021/Day21.txt",
    "odd [name]/2021-12-21.txt",
]


class Inputs(ProjectTest):
    def repository(self, name, files):
        for path, content in {**DECOYS, **files}.items():
            self.write(f"{name}/{path}", content)
        return self.scratch / name

    def assert_reads(self, path):
        done = self.configure(DAYS=21, INPUT_DIR=self.scratch)
        self.assertIn(f"day 21 reads {path}\n", done.output)

    @slow
    def test_each_layout_among_decoys(self):
        for number, layout in enumerate(LAYOUTS):
            with self.subTest(layout):
                root = self.repository(f"r{number}", {layout: MINE})
                day = self.built(DAYS=21, PROOF="off", INPUT_DIR=root)[21]
                self.assertEqual((day["input"], day["answers"]), (str(root / layout), MY_ANSWERS))

    def test_it_never_guesses(self):
        root = self.repository("two", {"day21/anna.input": MINE, "day21/bob.input": OTHER})
        done = self.configure(DAYS=21, INPUT_DIR=root)
        self.assert_fails_saying(done, "AOC21_DAY21_INPUT")
        self.assertEqual(
            re.findall(r"(?m)^ +(\S+/\S+)$", done.output), ["day21/anna.input", "day21/bob.input"]
        )

        self.write("examples only/data/examples/21.txt", OTHER)
        done = self.configure(DAYS=21, INPUT_DIR=self.scratch / "examples only")
        self.assert_fails_saying(done, "has no input for day 21", "data/examples/21.txt")

    def test_a_plain_name_wins_and_copies_are_one_input(self):
        for name, files in {
            "plain": {"day21.txt": MINE, "day21_anna.txt": OTHER, "old/day21.txt": OTHER},
            "copies": {"day21a/input.txt": MINE, "day21b/input.txt": MINE},
        }.items():
            root = self.repository(name, files)
            done = self.configure(DAYS=21, INPUT_DIR=root)
            self.assertIn(f"day 21 reads {root}/{next(iter(files))}\n", done.output)
            others = ["day21_anna.txt", "old/day21.txt"] if name == "plain" else []
            self.assertEqual(re.findall(r"(?m)^   (\S+)$", done.output), others)

    def test_a_plain_name_wins_below_a_years_folder(self):
        for number, year in enumerate(["2021", "src/y2021", "aoc21", "AdventOfCode2021-rust"]):
            files = {f"{year}/21/input.txt": MINE, f"{year}/21/by_hand.txt": OTHER}
            root = self.repository(f"r{number}", files)
            done = self.configure(DAYS=21, INPUT_DIR=root)
            self.assertIn(f"day 21 reads {root}/{year}/21/input.txt\n", done.output)
            self.assertIn(f"   {year}/21/by_hand.txt\n", done.output)
        root = self.repository("two", {"c/2021/21.txt": MINE, "go/2021/21.txt": OTHER})
        self.assert_fails_saying(self.configure(DAYS=21, INPUT_DIR=root), "two different inputs")
        for folder in ("src/day21", "andy21", "aoc22"):
            files = {f"{folder}/day21.txt": MINE, "me/day21.txt": OTHER}
            done = self.configure(DAYS=21, INPUT_DIR=self.repository(folder[:3], files))
            self.assert_fails_saying(done, "two different inputs")

    def test_a_file_that_is_no_input_is_no_rival(self):
        for number, layout in enumerate(["21/input.txt", "data/p21.txt", "src/test/21.txt"]):
            root = self.repository(f"r{number}", {"day21.txt": "My notes.\n4 8", layout: MINE})
            done = self.configure(DAYS=21, INPUT_DIR=root)
            self.assertIn(f"day 21 reads {root}/{layout}\n", done.output)
            self.assertRegex(done.output, "do not start like its input.*\n   day21.txt\n")

    def test_a_damaged_input_is_not_replaced_in_silence(self):
        for mine, other in [("day21.txt", "backup/day21.txt"), ("data/p21.txt", "src/test/21.txt")]:
            root = self.repository(mine[:3], {mine: MINE, other: OTHER})
            self.assertNotIn("warning", self.configure(DAYS=21, INPUT_DIR=root).output)
            (root / mine).write_text(MINE[1:])
            said = run(CMAKE, "--build", self.tree, "--target", "aoc21-inputs").output
            self.assertRegex(said, f"warning: day 21 reads {root / other}.*\n(   .*\n)*   {mine}\n")
            self.assertIn(f"day 21 now reads {root / other}", said)

    def test_a_plain_name_wins_however_its_input_is_typed(self):
        self.write("old/day21.txt", OTHER)
        for text in ("04,\u00a008", "4 # mine\n8", "## Day 21\n4 8", "// prose\n" * 1000 + "4 8"):
            self.assert_reads(self.write("day21.txt", text))

    def test_a_folder_named_for_the_year_names_no_day(self):
        for folder in ("aoc21", "advent-of-code-21", "AoC_21-rust"):
            self.write(f"{folder}/input/6.txt", "3,4,3,1,2")
        done = self.configure(DAYS=21, INPUT_DIR=self.scratch)
        self.assert_fails_saying(done, "has no input for day 21")
        self.assert_reads(self.write("aoc21/input/21.txt", MINE))

    def test_src_test_counts_when_nothing_else_does(self):
        self.write("src/test/resources/day21_example.txt", OTHER)
        self.assert_reads(self.write("src/test/resources/day21.txt", OTHER))
        self.assert_reads(self.write("src/main/resources/day21.txt", MINE))

    def test_names_of_files_are_printed_as_text(self):
        name, shown = "21\x1b[2J\a\x9b\u202e\u00e9.txt", "21\\x1B[2J\\x07\\x9B\\u202E\u00e9.txt"
        self.write(f"one/{name}", MINE)
        (self.scratch / f"one/link{name}").symlink_to("nowhere")
        for folder, rival in {"rivals": "old21.txt", "plain": "day21.txt"}.items():
            self.write(f"{folder}/{name}", MINE)
            self.write(f"{folder}/{rival}", OTHER)
        for folder in ("one", "rivals", "plain", name):
            output = self.configure(DAYS=21, INPUT_DIR=self.scratch / folder).output
            self.assertIn(shown, output)
            self.assertNotRegex(output, "[\x1b\a\x9b\u202e]")

    def test_locked_files_and_pointers_are_named(self):
        for content, phrase in [
            (b"\0GITCRYPT\0\x9a\x17", "git-crypt unlock"),
            ("version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 60\n", "lfs pull"),
        ]:
            root = self.repository("private", {"inputs/day21.txt": content})
            done = self.attempt(DAYS=21, INPUT_DIR=root)
            self.assert_fails_saying(done, "inputs/day21.txt:1:1: ", phrase)

    @slow
    def test_a_path_is_carried_or_refused_intact(self):
        for name in ("a]====]b", "back\\slash", "open[", "${x}@y@"):
            self.write(f"{name}/answers.txt", "21: 1")
            path = self.write(f"{name}/deep/p21.txt", MINE)
            self.assert_fails_saying(self.attempt(DAYS=21, INPUT_DIR=path.parents[1]), "739785")
            (path.parents[1] / "answers.txt").unlink()
            self.assert_succeeds(self.build())
            self.assertEqual(days_of(self.tree / "aoc21")[21]["input"], str(path))
        path = self.write("outer/a;b/day21.txt", MINE)
        for options, shown in [
            ({"INPUT_DIR": path.parent}, path.parent),
            ({"INPUT_DIR": path.parents[1]}, path),
            ({"DAY21_INPUT": path}, path),
        ]:
            self.assert_fails_saying(
                self.configure(DAYS=21, **options), f"'{shown}'", "cannot carry"
            )

    def test_personal_files_are_used_or_reported(self):
        copy = self.scratch / "copy"
        shutil.copytree(
            ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "personal", "docs")
        )
        self.write("copy/inputs/personal/day21_problem.txt", MINE)
        self.write("copy/inputs/personal/reactor.txt", shipped(22))
        self.write("copy/inputs/day23.txt", shipped(23) + "\n")
        unsearched = [".day21.txt", "build/day21.txt", "out/day21.txt"]
        for name in [*unsearched, ".gitignore", ".gitkeep", "out/.DS_Store", ".git/HEAD"]:
            self.write(f"copy/inputs/personal/{name}", OTHER)
        link = copy / "inputs/personal/day22.txt"
        link.symlink_to("nowhere")
        done = configure(copy, self.scratch / "tree", WITH_HANA)
        self.assert_succeeds(done)
        self.assertIn("day 21 reads inputs/personal/day21_problem.txt\n", done.output)
        self.assertIn("day 22 reads inputs/day22.txt (sample)", done.output)
        self.assertIn("day 23 reads inputs/day23.txt, with answers", done.output)
        self.assertEqual(done.output.count(f"'{link}' is a link that leads nowhere"), 1)
        strays = done.output.partition("inputs/personal are no day's input")[2]
        self.assertEqual(
            re.findall(r"(?m)^   (\S+)$", strays), ["day22.txt", "reactor.txt", *unsearched]
        )
