"""What was written against a release keeps working, with no edit but the changelog's steps."""

from support import BUILD, PROGRAM, ROOT, ScratchTest, compile_source, must, run, slow

RELEASED = ROOT / "tests/released"
SECOND = RELEASED / "0a52b69"


class Released(ScratchTest):
    @slow
    def test_the_examples_compile_and_run(self):
        examples = sorted(RELEASED.rglob("*.cpp"))
        self.assertEqual(len(examples), 12)
        for example in examples:
            with self.subTest(example.relative_to(RELEASED)):
                code = example.read_text()
                if "int main(" in code:
                    self.assert_succeeds(compile_source(code, "-o", self.scratch / "example"))
                    must(self.scratch / "example")
                else:
                    self.assert_succeeds(compile_source(code))

    def test_the_command_line(self):
        tools = [BUILD / "aoc21-generate", BUILD / "aoc21-bench"]
        self.assert_succeeds(run("bash", RELEASED / "command_line.sh", PROGRAM, *tools))
        self.assert_succeeds(run("bash", SECOND / "command_line.sh", PROGRAM))
