"""How a compilation that must fail is held to a short and true message."""

import re
import unittest

from explorer import IS_CLANG
from support import EVERYTHING, ROOT, ScratchTest, compile_source, first_error_in, literal

dear = unittest.skipUnless(EVERYTHING, "needs AOC21_EVERYTHING=1")

# So that an evaluation soon passes it.
LOW_LIMIT = "-fconstexpr-steps=100000" if IS_CLANG else "-fconstexpr-ops-limit=1000000"

# What GCC or Clang says.
TOO_DEAR = "-fconstexpr-|maximum step limit"
DIVISION_BY_ZERO = r"/ 0\)|division by zero"
NOT_CONSTEXPR = "non-.?constexpr.? function"


def as_array(text):
    """One line of source for each of the text, as a compiler quotes the line of an error."""
    lines = (literal(line.encode()) for line in text.splitlines(keepends=True))
    return "constexpr char text[] =\n" + "\n".join(lines) + ";\n"


def in_words(error):
    """Joins the pieces or letters in which Clang before 20 prints a text, and drops the escapes."""
    error = re.sub(r'"\}, words\{"', "", error)
    error = re.sub(r"'(\\?.)'(?:, (?=')|(?=>))", r"\1", error) if "letters<" in error else error
    return re.sub(r"aoc21::|detail::|\\", "", error)


class Failures(ScratchTest):
    def errors_of(self, source, most_lines, most_bytes):
        # A checkout may lie anywhere, so its path is not counted.
        done = compile_source(source, file=self.scratch / "main.cpp")
        output = done.output.replace(f"{ROOT}/", "").replace(f"{self.scratch}/", "")
        self.assertNotEqual(done.returncode, 0)
        self.assertLessEqual(len(output.splitlines()), most_lines, output)
        self.assertLessEqual(len(output.encode()), most_bytes, output)
        return output

    def assert_first_error_says(self, output, cause):
        self.assertIn(cause, in_words(first_error_in(output)))

    def assert_stops_briefly(self, source, cause):
        self.assert_first_error_says(self.errors_of(source, 20, 2048), cause)

    def assert_shows_the_reason(self, source, reason):
        """The compiler gives it for the line that is marked FAULT. Returns all that it says."""
        output = self.errors_of(source, 90, 8192)
        line = source[: source.index("FAULT")].count("\n") + 1
        self.assertRegex(output, rf"main\.cpp:{line}:\d+: (error|note): .*({reason})")
        return output
