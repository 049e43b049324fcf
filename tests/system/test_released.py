"""What was written against release 1.0 keeps working, unedited."""

import hashlib

from support import BUILD, PROGRAM, ROOT, ScratchTest, compile_source, must, run

RELEASED = ROOT / "tests/released"


class Released(ScratchTest):
    def test_nothing_was_edited(self):
        listed = [line.split() for line in (RELEASED / "SHA256SUMS").read_text().splitlines()]
        self.assertEqual(len(listed), 10)
        for digest, name in listed:
            self.assertEqual(hashlib.sha256((RELEASED / name).read_bytes()).hexdigest(), digest)

    def test_the_examples_compile_and_run(self):
        examples = sorted(RELEASED.glob("*.cpp"))
        self.assertEqual(len(examples), 5)
        for example in examples:
            with self.subTest(example.name):
                code = example.read_text()
                if "int main(" in code:
                    self.assert_succeeds(compile_source(code, "-o", self.scratch / "example"))
                    must(self.scratch / "example")
                else:
                    self.assert_succeeds(compile_source(code))

    def test_the_command_line(self):
        tools = [BUILD / "aoc21-generate", BUILD / "aoc21-bench"]
        self.assert_succeeds(run("bash", RELEASED / "command_line.sh", PROGRAM, *tools))
