"""Which file is a day's input."""

import re
import shutil

from games import MINE, MY_ANSWERS, OTHER
from support import ROOT, WITH_HANA, ProjectTest, configure, days_of, must, run, shipped, slow

DECOYS = {
    "day21/main.rs": "fn main() {}",
    "day21/Makefile": "all:",
    "day21/CMakeLists.txt": "project(day21)",
    "day21/example.txt": OTHER,
    "day21/test_input.txt": OTHER,
    "day21/21.out": "4 8",
    "data/examples/21.txt": OTHER,
    "data/day21_simple.txt": OTHER,
    "data/day21-answer.txt": "4 8",
    "2020/day21/input.txt": OTHER,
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
    "src/test/resources/puzzle/21",
    "odd [name]/2021-12-21.txt",
    "aoc2021_21/input1.txt",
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

    def offers(self, done):
        return re.findall(r"'-DAOC21_INPUT_PATTERN=(.*)'", done.output)

    def test_it_never_chooses_between_names_that_rank_alike(self):
        for number, files in enumerate(
            [
                {"day21/anna.input": MINE, "day21/bob.input": OTHER},
                {"day21a/input.txt": MINE, "day21b/input.txt": MINE},
                {"21/input.txt": MINE, "day21.txt": "My notes."},
                {"inputs/day21.txt": MINE[1:], "old/scrap21.txt": "1 2"},
                {"21": MINE, "old/day21.txt": OTHER},
                {"2021/day21.txt": MINE, "Input21.txt": OTHER},
            ]
        ):
            with self.subTest(files):
                root = self.repository(f"r{number}", files)
                done = self.configure(DAYS=21, INPUT_DIR=root)
                self.assert_fails_saying(done, "several inputs", "AOC21_DAY21_INPUT", *files)
                read = set()
                for pattern in self.offers(done):
                    done = self.configure(DAYS=21, INPUT_DIR=root, INPUT_PATTERN=pattern)
                    read.update(
                        re.findall(f"day 21 reads {re.escape(str(root))}/(.*)", done.output)
                    )
                self.assertEqual(read, set(files))

    def test_the_first_offer_settles_all_days(self):
        titles = {21: "Dirac Dice", 22: "Reactor Reboot", 25: "Sea Cucumber"}
        for number, (layout, wanted) in enumerate(
            {
                "aoc21/day{day}/data.txt": "aoc21/day{day}/data.txt",
                "2021/Day{day} - {title}/input.txt": "2021/Day{day}*/input.txt",
                "[x]/0{day}_{title}/in": "[x]/0{day}*/in",
                "src/day{day}/day{day}.txt": "src/day{day}/day{day}.txt",
                "21/day{day}/input.txt": "21/day{day}/input.txt",
                "y21/{day}.txt": "y21/{day}.txt",
                "in/{day}_{title}.txt": "in/{day}*.txt",
                "{title}/d{day}/input.txt": "*/d{day}/input.txt",
            }.items()
        ):
            with self.subTest(layout):
                files = {layout.format(day=day, title=titles[day]): shipped(day) for day in titles}
                root = self.repository(f"r{number}", {**files, "a/21.txt": OTHER})
                self.assertEqual(self.offers(self.configure(INPUT_DIR=root))[0], wanted)
                done = self.configure(INPUT_DIR=root, INPUT_PATTERN=wanted)
                for day, file in zip(titles, files, strict=True):
                    self.assertIn(f"day {day} reads {root}/{file}\n", done.output)

    def test_a_pattern_reaches_any_file_and_must_name_the_day(self):
        path = self.write(".private/build/21_example.md", MINE)
        for pattern in (".private/build/{day}_example.md", ".private/*/{dd}_*"):
            done = self.configure(INPUT_DIR=self.scratch, INPUT_PATTERN=pattern)
            self.assertIn(f"day 21 reads {path}\n", done.output)
        for pattern in ("day{n}.txt", f"{self.scratch}/{{day}}.txt"):
            self.assert_fails_saying(self.configure(INPUT_PATTERN=pattern), "with {day} or {dd}")

    def test_a_plain_name_wins_even_if_its_file_is_damaged(self):
        root = self.repository("r", {"day21.txt": MINE[1:], "backup/day21.txt": OTHER})
        done = self.configure(DAYS=21, INPUT_DIR=root)
        self.assertIn(f"day 21 reads {root}/day21.txt\n", done.output)
        done = self.build()
        self.assert_fails_saying(done, f"{root}/day21.txt:1:1: expected")
        self.assertEqual(self.offers(done), ["backup/day{day}.txt"])

    def test_files_that_were_passed_over_are_offered_once_for_all_days(self):
        for day in (21, 22):
            self.write(f"2021/day{day}/input.txt", shipped(day))
            self.write(f"2021/day{day}/example.txt", "")
        done = self.configure(DAYS="21;22", INPUT_DIR=self.scratch)
        self.assertEqual(self.offers(done), ["2021/day{day}/example.txt"])

    def test_days_that_have_no_input_are_left_out_and_named(self):
        self.write("day24.txt", "inp z\nadd z -3")
        self.write("examples/day21.txt", OTHER)
        done = self.configure(INPUT_DIR=self.scratch)
        self.assertEqual(
            re.findall(r"day (\d+) has no input", done.output), ["21", "22", "23", "25"]
        )
        self.assert_succeeds(self.build())
        program = self.tree / "aoc21"
        self.assertEqual(list(days_of(program)), [24])
        self.assertIn("\n\nDay 21 has no input.\nDay 22 has no input.\n", must(program))
        self.assert_fails_saying(run(program, 21), "has no input")

        self.write("day21.txt", MINE)
        self.assertIn("day 21 now reads", self.build().output)
        self.assertEqual(days_of(program)[21]["answers"], MY_ANSWERS)

    def test_a_day_that_is_asked_for_must_be_there(self):
        self.write("data/examples/21.txt", OTHER)
        self.assert_fails_saying(self.configure(INPUT_DIR=self.scratch), "no input for any day")
        self.write("2021/day24.txt", "inp z")
        self.write("2020/answers.txt", "21: 1")
        self.write("2021/day05/answers.txt", "Part one: 5")
        self.write("notes/Answers.txt", "Ask Anna.")
        self.assert_succeeds(self.configure(INPUT_DIR=self.scratch))
        for options in ({"DAYS": "21;24"}, {"DAY21_EXPECT": 1}):
            done = self.configure(INPUT_DIR=self.scratch, **options)
            self.assert_fails_saying(done, "has no input for day 21", "data/examples/{day}.txt")
        for name, text in {"2021/answers.txt": "21: 1", "2021/21/answers.txt": "1 2"}.items():
            path = self.write(name, text)
            self.assert_fails_saying(self.configure(INPUT_DIR=self.scratch), f"{path} asks for it")
            self.assert_succeeds(self.configure(INPUT_DIR=self.scratch, DAYS=24))
            path.unlink()

    def test_a_folder_named_for_the_year_names_no_day(self):
        for folder in ("aoc21", "advent-of-code-21", "AoC_21-rust"):
            self.write(f"{folder}/input/6.txt", "3,4,3,1,2")
        done = self.configure(DAYS=21, INPUT_DIR=self.scratch)
        self.assert_fails_saying(done, "has no input for day 21")
        self.assert_reads(self.write("aoc21/input/21.txt", MINE))

    def test_names_of_files_are_printed_as_text(self):
        name, shown = "21\x1b[2J\a\x9b\u202e\u00e9.txt", "21\\x1B[2J\\x07\\x9B\\u202E\u00e9.txt"
        self.write(f"one/{name}", MINE)
        (self.scratch / f"one/link{name}").symlink_to("nowhere")
        for folder, rival in {"rivals": "old21.txt", "plain": "day21.txt"}.items():
            self.write(f"{folder}/{name}", MINE)
            self.write(f"{folder}/{rival}", OTHER)
        for folder in ("one", "rivals", "plain", name):
            output = self.configure(DAYS=21, INPUT_DIR=self.scratch / folder).output
            self.assertIn(shown[2:], output)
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
            sorted(re.findall(r"(?m)^   (\S+)$", strays)),
            sorted(["day22.txt", "reactor.txt", *unsearched]),
        )
        done = configure(copy, self.scratch / "tree", "-DAOC21_INPUT_PATTERN=out/day{day}.txt")
        self.assertIn("day 21 reads inputs/personal/out/day21.txt\n", done.output)
        self.assertIn("day 22 reads inputs/day22.txt (sample)", done.output)
