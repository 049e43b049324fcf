"""A preprocessed file: its tokens, and where each came from."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from pathlib import PurePath

# What the compiler is told that the text is called. Its messages then give places in the text.
NAME = "<unit>"

_MARKER = re.compile(r'# (\d+) "(.*)"([ \d]*)')
_ENTERS_A_SYSTEM_HEADER = " 1 3"
_UNIVERSAL_CHARACTER = re.compile(r"\\U(00(?:0[\da-f]|10)[\da-f]{4})")
_LOOP_PRAGMA = re.compile(r"\s*#\s*pragma\s+(GCC\s+(unroll|ivdep|novector)|omp)\b")
_STANDARD_LIBRARY = re.compile(r"/include/(.*/)?c\+\+/|/lib/(gcc|clang)/")
_TOKEN = re.compile(
    r"""^[ \t]*\#.*
      | (?:u8|[uUL])?R"([^ ()]*)\((?s:.*?)\)\1"\w*
      | (?:u8|[uUL])?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\w*
      | \d(?:[\w.]|'\w)* | (?:[\w$\x80-\xff]|\\U(?=\w{8}))+ | :: | -> | <=> | << | [=!<>]=
      | && | \|\| | \.\.\. | \S""",
    re.VERBOSE | re.MULTILINE | re.ASCII,
)


@dataclass(frozen=True)
class Place:
    file: str
    line: int

    @property
    def in_standard_library(self) -> bool:
        return bool(_STANDARD_LIBRARY.search(self.file))

    def __str__(self) -> str:
        return f"{PurePath(self.file).name}:{self.line}"


def is_name(token: str) -> bool:
    return not (token[0].isdigit() or "'" in token or '"' in token) and (
        token[0].isalpha() or token[0] in "_$\\" or not token.isascii()
    )


def with_letters(text: str) -> str:
    """GCC writes the letters of a name that are not ASCII by their numbers."""
    return _UNIVERSAL_CHARACTER.sub(lambda found: chr(int(found[1], 16)), text)


def readable(text: str) -> str:
    """Of a piece of the source, which is held as one character for each byte, as columns count."""
    return with_letters(text.encode("latin-1").decode(errors="replace"))


def _unescaped(name: str) -> str:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 8)) if escape[1].isdigit() else escape[1]

    return readable(re.sub(r"\\([0-3][0-7]{2}|\D)", character, name))


class Source:
    def __init__(self, preprocessed: bytes) -> None:
        lines = preprocessed.decode("latin-1").split("\n")
        self._marked_lines = [0]
        self._marked_places = [Place(NAME, 1)]
        self._system_headers: set[str] = set()
        for number, line in enumerate(lines):
            if marker := _MARKER.fullmatch(line):
                self._marked_lines.append(number + 1)
                self._marked_places.append(Place(_unescaped(marker[2]), int(marker[1])))
                if marker[3].startswith(_ENTERS_A_SYSTEM_HEADER):
                    self._system_headers.add(self._marked_places[-1].file)
            if marker or _LOOP_PRAGMA.match(line):
                lines[number] = ""
        self.text = "\n".join(lines)
        self._line_starts = [0, *accumulate(len(line) + 1 for line in lines)]

        found = [match for match in _TOKEN.finditer(self.text) if match[0].lstrip(" \t")[0] != "#"]
        self.tokens = [match[0] for match in found] + [";"] * 4  # so that looking ahead is safe
        self.offsets = [match.start() for match in found] + [len(self.text)] * 4
        self.closer: dict[int, int] = {}  # of each opening bracket, by the index of its token
        opened = []
        for index, token in enumerate(self.tokens):
            if token in ("(", "[", "{"):
                opened.append(index)
            elif token in (")", "]", "}") and opened:
                self.closer[opened.pop()] = index

    def after(self, index: int) -> int:
        """The next token, or the one after the group that this one opens."""
        return self.closer.get(index, index) + 1

    def offset_of(self, line: int, column: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1] + max(column - 1, 0)

    def line_and_column(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line_at(self, offset: int) -> str:
        line, _ = self.line_and_column(offset)
        return readable(self.text[self._line_starts[line - 1] : self._line_starts[line]]).strip()

    def is_indented(self, index: int) -> bool:
        """Of a token's line. Preprocessors keep that much, and it hints at a function's body."""
        line, _ = self.line_and_column(self.offsets[index])
        return self.text[self._line_starts[line - 1]] == " "

    def place(self, offset: int) -> Place:
        line = self.line_and_column(offset)[0] - 1
        marker = bisect_right(self._marked_lines, line) - 1
        start = self._marked_places[marker]
        return Place(start.file, start.line + line - self._marked_lines[marker])

    def is_in_a_library(self, offset: int) -> bool:
        """The standard one, or any that the compiler takes for a part of the system."""
        place = self.place(offset)
        return place.in_standard_library or place.file in self._system_headers
