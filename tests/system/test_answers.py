"""Which answers are held against an input, and how answers.txt is read."""

import re

from games import MINE, MY_ANSWERS, OTHER
from support import CMAKE, ROOT, ProjectTest, days_of, must


class Answers(ProjectTest):
    def test_a_named_input_gets_the_answers_that_the_search_gives_it(self):
        answers = self.write("answers.txt", "21: 1 2")
        for layout, options in [
            ("day21/anna.input", {}),
            ("2021/day21/anna.input", {"INPUT_DIR": self.scratch}),
        ]:
            path = self.write(layout, MINE)
            done = self.configure(DAYS=21, DAY21_INPUT=path, **options)
            self.assertIn(f"reads {path}, with answers from {answers}\n", done.output)
        path = self.write("day21/copy.input", MINE)
        self.assertIn("with answers from", self.configure(DAYS=21, DAY21_INPUT=path).output)
        path = self.write("day21/bob.input", OTHER)
        done = self.configure(DAYS=21, DAY21_INPUT=path)
        self.assertIn(f"reads {path}\n", done.output)
        self.assertIn(f"not held to the answers.txt in '{self.scratch}'. Give", done.output)

    def test_answers_beside_several_inputs_apply_to_the_chosen_one(self):
        answers = self.write("day21/answers.txt", "21: 1 2")
        for path in [self.write("day21/anna.input", MINE), self.write("day21/bob.input", OTHER)]:
            done = self.configure(DAYS=21, DAY21_INPUT=path)
            self.assertIn(f"reads {path}, with answers from {answers}\n", done.output)

    def test_bare_answers_in_a_days_folder_are_its_parts(self):
        self.write("2021/21/input.txt", MINE)
        self.write("2021/25/input.txt", ">.")
        self.write("2021/25/answers.txt", "none")
        for text in ("{}\n{}\n", "{} {}", "\ufeff# day 21: mine\r\n{}\r\n\r\n{} // part 2: big"):
            path = self.write("2021/21/answers.txt", text.format(*MY_ANSWERS))
            done = self.configure(DAYS="21;25", INPUT_DIR=self.scratch, PROOF="off")
            self.assertIn(f"with answers from {path}\n", done.output)
        self.assert_succeeds(self.build())
        self.write("2021/21/answers.txt", f"{MY_ANSWERS[0]}\n5\n")
        self.assert_fails_saying(self.build(), "wrong_answer", MY_ANSWERS[1])
        self.write("2021/21/answers.txt", "1\n2\n3\n")
        self.assert_fails_saying(self.build(), "answers.txt:3: expected no more than two")

    def test_bare_answers_above_several_days_belong_to_none(self):
        for folder in ("2021", "aoc21", "advent-of-code-2021/inputs"):
            self.write(f"{folder}/day21.txt", MINE)
            path = self.write(f"{folder}/answers.txt", "\n".join(MY_ANSWERS))
            done = self.configure(DAYS=21, INPUT_DIR=path.parent)
            self.assert_fails_saying(done, f"{path}:1: expected a line such as")

    def test_one_option_passes_over_answers_of_any_other_format(self):
        for day, text in {21: MINE, 25: ">."}.items():
            self.write(f"day{day}/input.txt", text)
            self.write(f"day{day}/answers.txt", "Part one: 5")
        done = self.configure(DAYS="21;25", INPUT_DIR=self.scratch)
        self.assert_fails_saying(done, "answers.txt:1: ", "'-DAOC21_READ_ANSWERS=OFF'")
        self.assertNotIn("answers from", self.reconfigure(READ_ANSWERS="OFF").output)
        self.assertIn("answers from AOC21_DAY21_EXPECT", self.reconfigure(DAY21_EXPECT=1).output)

    def test_the_stored_folder_of_release_one(self):
        done = self.configure(
            DAYS="21;23;24", INPUT_DIR=ROOT / "tests/released/inputs", PROOF="off"
        )
        self.assertEqual(done.output.count("answers from tests/released/inputs/answers.txt"), 3)
        self.assert_succeeds(self.build())

    def test_the_stored_folder_of_release_two(self):
        days = self.built(DAYS=21, INPUT_DIR=ROOT / "tests/released/0a52b69/inputs", PROOF="off")
        self.assertEqual(days[21]["matches_expected"], [True, False])

    def test_answers_are_applied_however_the_file_was_saved(self):
        self.write("day21.txt", MINE)
        self.built(DAYS=21, PROOF="off", INPUT_DIR=self.scratch)
        unit = self.tree / "aoc21.sources/day21.cpp"
        for number, text in enumerate(
            [
                b"# C:\\aoc\\\n21: N 2\n",
                b"# [\n21: N 2\n# ]\n",
                b"# one; two\r21: N;2\r",
                b"# caf\xe9\n21: N 2",
                b'# "\n\n 22: 5 // x\nDay 21 :\tN, 2 # mine',
                "\ufeff# caf\u00e9\r\n21:\u00a0N 2\r\n".encode(),
                "\ufeff# caf\u00e9 \U0001f384\r\n21: N 2\r\n".encode("utf-16-le"),
                "\ufeff# caf\u00e9\n021: N 2".encode("utf-16-be"),
            ],
            start=1,
        ):
            with self.subTest(text):
                self.write("answers.txt", text.replace(b"N", b"%d" % number))
                must(CMAKE, "--build", self.tree, "--target", "aoc21-inputs")
                spellings = re.findall(r'spelled\("\\x3(\d)"\)', unit.read_text())
                self.assertEqual(spellings, [str(number), "2"])
        self.assert_fails_saying(self.build(), "wrong_answer", "739785")

    def test_answers_are_applied_however_the_file_was_named(self):
        self.write("day21.txt", MINE)
        for name in ("Answers.txt", "ANSWERS.TXT", "answers.txt.txt"):
            path = self.write(name, "21: 1 2")
            done = self.configure(DAYS=21, INPUT_DIR=self.scratch)
            self.assertIn(f"with answers from {path}\n", done.output)
            path.unlink()
        (self.scratch / "Answers.txt").symlink_to("nowhere")
        self.assertIn("leads nowhere", self.configure(DAYS=21, INPUT_DIR=self.scratch).output)
        self.write("answers.txt", "21: 1 2")
        self.write("answers.txt.txt", "21: 3 4")
        self.assert_fails_saying(self.configure(DAYS=21, INPUT_DIR=self.scratch), "listed twice")

    def test_the_table_and_the_json_say_what_was_compared(self):
        self.write("day21.txt", MINE)
        self.write("day25.txt", ">.")
        self.write("answers.txt", f"21: ? {MY_ANSWERS[1]}")
        days = self.built(DAYS="21;25", INPUT_DIR=self.scratch)
        self.assertEqual(
            [day["matches_expected"] for day in days.values()], [[False, True], [False]]
        )
        program = self.tree / "aoc21"
        self.assertIn("an expected answer\n 21  part 2\n 25  none was given\n", must(program))
        self.assertEqual(days_of(program, "--expect", "none", 25)[25]["matches_expected"], [True])

    def test_answers_are_refused_by_their_line(self):
        self.write("day21.txt", MINE)
        for text, phrase in [
            ("# \\\ntwenty-one: 5", ":2: expected a line such as"),
            ("\r\n\r\n21: 739,785", ":3: expected a number of up to 38 digits"),
            (
                "21: None 4356O",
                ":1: expected a number of up to 38 digits, 'none' or '?', but found '4356O'",
            ),
            ("21: 1 2 3", ":1: expected no more than two answers, but found '3'"),
            ("21: 1\n21: 1", ":2: day 21 is listed twice"),
            ("21: # soon", ":1: day 21 has no answer"),
            ('21: "1', ":1: expected an answer"),
            ("21: 1\n".encode("utf-16-le"), ":1: a null byte"),
            (b"\0GITCRYPT\0", ":1: git-crypt"),
        ]:
            path = self.write("answers.txt", text)
            done = self.configure(DAYS=21, INPUT_DIR=self.scratch)
            self.assert_fails_saying(done, f"{path}{phrase}")

    def test_one_inputs_answers_never_apply_to_another(self):
        self.write("day21_complex.txt", "7 5")
        self.write("answers.txt", "21: 798147 809953813657517\n")
        other = self.write("other.txt", "4 8")
        self.assertEqual(self.built(DAYS=21, DAY21_INPUT=other)[21]["answers"], MY_ANSWERS)
        self.assertIn("may be about:\n   day21_complex.txt", self.reconfigure().output)

        self.assert_succeeds(self.configure(DAYS=21, DAY21_EXPECT="798147;?"))
        self.assertIn("is dropped", self.reconfigure(DAY21_INPUT=other).output)
        self.assert_succeeds(self.build())
        self.reconfigure(DAY21_INPUT=self.write("third.txt", "3 1"), DAY21_EXPECT="798147;?")
        self.assert_fails_saying(self.build(), "995904")

        (self.scratch / "day21_complex.txt").unlink()
        below = self.write("mine/day21.txt", "4 8").parent
        self.assertEqual(self.built(DAYS=21, INPUT_DIR=below)[21]["answers"], MY_ANSWERS)
