"""Inserts text into a source."""

from collections.abc import Iterable
from dataclasses import dataclass

from limits.stacks.source import NAME, Source


@dataclass(frozen=True)
class Edit:
    offset: int
    text: str
    origin: str = "<limits>"  # the file name in messages about it
    removed: int = 0


def edited(source: Source, edits: Iterable[Edit]) -> str:
    """Each token keeps its line and column. As a system header, the text draws no warnings."""
    pieces, done = [f'# 1 "{NAME}" 3\n'], 0
    for edit in sorted(edits, key=lambda edit: edit.offset):
        pieces.append(source.text[done : edit.offset])
        done = edit.offset + edit.removed
        line, column = source.line_and_column(done)
        pieces.append(f'\n# 1 "{edit.origin}" 3\n{edit.text}\n# {line} "{NAME}" 3\n')
        pieces.append(" " * (column - 1))
    return "".join([*pieces, source.text[done:]])
