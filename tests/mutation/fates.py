"""What becomes of a mutant that may change an answer."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum
from pathlib import Path
from typing import TypeVar

from inputs import inputs_for
from tools import run

Column = TypeVar("Column", bound=Enum)


class Fate(Enum):
    """A mutant's fate is the last of these that any input gives it."""

    DOES_NOT_COMPILE = "does not compile"
    BREAKS_A_LAW = "breaks a law"
    SAME_ANSWERS = "same answers"
    CRASHES = "no answer"
    STOPPED = "wrong, stopped"
    UNPROVED = "wrong, unproved"
    PROVED = "wrong, shown as proved"


def worst(fates: Iterable[Fate]) -> Fate:
    return max(fates, key=list(Fate).index)


def fate_of(line: list[str], truth: list[str]) -> Fate:
    """`line` is what a judge printed for one input."""
    if len(line) < 2:
        return Fate.CRASHES
    wrong = [part for part in (0, 1) if line[part] != truth[part]]
    if not wrong:
        return Fate.SAME_ANSWERS
    *proved, refuted = line[2:] or ["0", "0", "0"]
    if any(proved[part] == "1" for part in wrong):
        return Fate.PROVED
    return Fate.STOPPED if refuted == "1" else Fate.UNPROVED


class Examination:
    """A day's inputs, and what a judge says of them when nothing is changed."""

    def __init__(self, day: int, folder: Path, *judge: Path) -> None:
        self.files = [folder / f"{index}.txt" for index in range(len(inputs_for(day)))]
        for file, text in zip(self.files, inputs_for(day), strict=True):
            file.write_text(text)
        self.truth = self.lines_of(*judge)
        for index, line in enumerate(self.truth):
            if line[2:3] != ["1"]:
                text = self.files[index % len(self.files)].read_text()
                raise SystemExit(f"day {day} does not prove this input:\n{text}")

    def lines_of(self, *judge: Path) -> list[list[str]]:
        return [line.split() for line in run(*judge, *self.files).splitlines()]

    def fate_before(self, *judge: Path) -> Fate:
        return worst(map(fate_of, self.lines_of(*judge), self.truth))


def table(heading: str, columns: list[Column], counts: Mapping[str, Counter[Column]]) -> str:
    rows = {**counts, "all": sum(counts.values(), Counter())}
    cells = [[heading, *(column.value for column in columns)], ["---", *["--:"] * len(columns)]]
    cells += [[name, *(str(row[column]) for column in columns)] for name, row in rows.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)
