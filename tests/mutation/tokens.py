"""The changes of one token that a C++ file allows. The file is formatted with clang-format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(
    r"""(?P<skipped> //.* | /\*[\s\S]*?\*/ | ^\#.* | static_assert\([^;]*; | \[\[[^]]*\]\]
                   | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])' )
      | (?P<number> 0x[\dA-Fa-f']+ | \d[\d']* )
      | \w+
      | (?<=\s) (?P<binary> [-+*/%<>=!&|^]+ ) (?=\s)
      | \+\+ | -- | !(?!=) | ~""",
    re.VERBOSE | re.MULTILINE,
)
BINARY = {
    **{"+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"], "%": ["/"], "<<": [">>"], ">>": ["<<"]},
    **{"<": ["<=", ">"], "<=": ["<", ">"], ">": [">=", "<"], ">=": [">", "<"]},
    **{"==": ["!="], "!=": ["=="], "&&": ["||"], "||": ["&&"], "&": ["|"], "|": ["&"], "^": ["|"]},
    **{"+=": ["-=", "="], "-=": ["+=", "="], "*=": ["+="], "/=": ["*="], "%=": ["/="]},
    **{"&=": ["|="], "|=": ["&=", "="], "^=": ["|="], "<<=": [">>="], ">>=": ["<<="]},
}
OTHER = {
    **{"++": ["--"], "--": ["++"], "!": [""], "~": [""]},
    **{"true": ["false"], "false": ["true"], "break": ["continue"], "continue": ["break"]},
}


@dataclass(frozen=True)
class Change:
    header: str
    line: int
    offset: int
    old: str
    new: str

    def applied_to(self, source: str) -> str:
        return source[: self.offset] + self.new + source[self.offset + len(self.old) :]

    def line_in(self, source: str) -> str:
        """The changed line, without its comment."""
        return self.applied_to(source).splitlines()[self.line - 1].partition("//")[0].strip()

    def __str__(self) -> str:
        return f"{self.header}:{self.line}: '{self.old}' to '{self.new}'"


def replacements(token: re.Match[str]) -> list[str]:
    if token["number"]:
        digits = token[0].replace("'", "")
        value = int(digits, 16 if digits.startswith("0x") else 10)
        spell = hex if digits.startswith("0x") else str
        return [spell(other) for other in (value + 1, value - 1) if other >= 0]
    return [] if token["skipped"] else (BINARY if token["binary"] else OTHER).get(token[0], [])


def changes_in(header: str, source: str) -> Iterator[Change]:
    for token in TOKEN.finditer(source):
        line = source.count("\n", 0, token.start()) + 1
        for new in replacements(token):
            yield Change(header, line, token.start(), token[0], new)
