"""What was written against a release keeps working, with no edit but the changelog's steps."""

import hashlib

from support import (
    BUILD,
    CMAKE,
    PROGRAM,
    ROOT,
    ScratchTest,
    compile_source,
    configure,
    days_of,
    must,
    run,
    slow,
)

RELEASED = ROOT / "tests/released"
SECOND = RELEASED / "0a52b69"


class Released(ScratchTest):
    def test_nothing_was_edited(self):
        listed = [line.split() for line in (RELEASED / "SHA256SUMS").read_text().splitlines()]
        self.assertEqual(len(listed), 29)
        for digest, name in listed:
            self.assertEqual(hashlib.sha256((RELEASED / name).read_bytes()).hexdigest(), digest)

    @slow
    def test_the_examples_compile_and_run(self):
        examples = sorted([*RELEASED.glob("*.cpp"), *SECOND.glob("*.cpp")])
        self.assertEqual(len(examples), 13)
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

    @slow
    def test_a_project_that_builds_on_it(self):
        prefix, tree = self.scratch / "prefix", self.scratch / "build"
        must(CMAKE, "--install", BUILD, "--prefix", prefix)
        self.assert_succeeds(configure(SECOND / "consumer", tree, f"-DCMAKE_PREFIX_PATH={prefix}"))
        must(CMAKE, "--build", tree, "--parallel", 2, "--target", "app", "own")
        must(tree / "app")
        self.assertEqual(
            [day["answers"] for day in days_of(tree / "own").values()],
            [["-7", "D, C, D"], ["739785", "444356092776315"], ["a;b [#\\"]],
        )
