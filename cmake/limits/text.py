"""Text for a terminal."""

import textwrap


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def paragraphs(notes: list[str]) -> str:
    def wrapped(line: str) -> str:
        return textwrap.fill(line, 100, break_on_hyphens=False, break_long_words=False)

    return "".join("\n\n" + "\n".join(map(wrapped, note.splitlines())) for note in notes)
