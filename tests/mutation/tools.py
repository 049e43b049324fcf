"""Compiles the library, or a copy with one token changed."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tokens import Change, changes_in

HERE = Path(__file__).resolve().parent
FAILURES = (subprocess.CalledProcessError, subprocess.TimeoutExpired)


def run(*command: object, cwd: Path | None = None, timeout: float = 300) -> str:
    words = [str(word) for word in command]
    return subprocess.run(
        words, cwd=cwd, timeout=timeout, check=True, capture_output=True, errors="replace"
    ).stdout


@dataclass(frozen=True)
class Tools:
    compiler: str
    gcov: str
    include: Path
    flags: list[str]
    scratch: Path

    @property
    def library(self) -> Path:
        return self.include / "aoc21"

    def text_of(self, header: str) -> str:
        return (self.library / header).read_text()

    def headers(self, *patterns: str) -> list[str]:
        found = [path for pattern in patterns for path in sorted(self.library.glob(pattern))]
        return [path.relative_to(self.library).as_posix() for path in found]

    def reached_from(self, *headers: str) -> set[str]:
        """Those headers, and all of the library that they include."""
        reached = set(headers)
        for header in headers:
            reached |= self.reached_from(*re.findall(r"<aoc21/(.*)>", self.text_of(header)))
        return reached

    def changes(self, headers: list[str]) -> list[Change]:
        return [each for header in headers for each in changes_in(header, self.text_of(header))]

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def compile(self, day: int, folder: Path, source: Path, *flags: object) -> Path:
        """Headers in `folder` stand in for the library's."""
        output = folder / (source.name + ".gch" if source.suffix == ".hpp" else source.stem)
        run(
            *(self.compiler, "-std=c++20", "-w", "-pipe", "-fPIC"),
            *(f"-DAOC21_DAY=day{day}", f"-DAOC21_DAY_HEADER=<aoc21/day{day}/day.hpp>"),
            *(f"-I{folder}", f"-I{self.include}", *self.flags, source, *flags, "-o", output),
        )
        return output

    def precompiled(self, day: int, headers: list[str]) -> list[object]:
        """The flags that use it."""
        folder = self.new_folder()
        path = folder / "precompiled.hpp"
        path.write_text("".join(f"#include <{header}>\n" for header in headers))
        self.compile(day, folder, path)
        return ["-include", path]

    @contextmanager
    def mutant(self, change: Change) -> Iterator[Path]:
        """A folder with the changed header in it."""
        folder = self.new_folder()
        header = folder / "aoc21" / change.header
        header.parent.mkdir(parents=True)
        header.write_text(change.applied_to(self.text_of(change.header)))
        try:
            yield folder
        finally:
            shutil.rmtree(folder)
