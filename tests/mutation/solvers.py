"""Builds one day's mutants, and has the judge try them."""

import json
import shutil
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from inputs import inputs_for
from tokens import Change, changes_in

HERE = Path(__file__).resolve().parent


class Fate(Enum):
    """A mutant's fate is the last of these that any input gives it."""

    DOES_NOT_COMPILE = "does not compile"
    SAME_ANSWERS = "same answers"
    CRASHES = "crashes or hangs"
    STOPPED = "wrong, stopped"
    UNPROVED = "wrong, unproved"
    PROVED = "wrong, shown as proved"


def fate_of(line: list[str], truth: list[str]) -> Fate:
    """`line` is what the judge printed for one input."""
    if len(line) < 2:
        return Fate.CRASHES
    wrong = [part for part in (0, 1) if line[part] != truth[part]]
    if not wrong:
        return Fate.SAME_ANSWERS
    *proved, refuted = line[2:] or ["0", "0", "0"]
    if any(proved[part] == "1" for part in wrong):
        return Fate.PROVED
    return Fate.STOPPED if refuted == "1" else Fate.UNPROVED


def run(*command: object, cwd: Path | None = None, timeout: int = 300) -> str:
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


class Bench:
    def __init__(self, day: int, tools: Tools, scratch: Path) -> None:
        self.day = day
        self.tools = tools
        self.library = tools.include / "aoc21"
        self.folder = scratch / f"day{day}"
        self.folder.mkdir()
        self.files = [self.folder / f"{index}.txt" for index in range(len(inputs_for(day)))]
        for file, text in zip(self.files, inputs_for(day), strict=True):
            file.write_text(text)
        self.solver_headers = self.headers(f"day{day}/solver.hpp", f"day{day}/solver/**/*.hpp")

        others = self.headers("core/growing_list.hpp", "core/day.hpp", f"day{day}/checks/*.hpp")
        self.all_but_solver = self.precompiled("rest", [f"aoc21/{each}" for each in others])
        self.standard_library = self.precompiled(
            "standard", ["vector", "string_view", "utility", "boost/hana/for_each.hpp"]
        )
        self.judge = self.compile("judge.cpp", self.folder, "-O1", "-ldl")
        measured = self.compile("solver.cpp", self.folder, "-shared", "--coverage")
        self.truth = self.judged(self.judge, measured)
        for index, file in enumerate(self.files):
            if self.truth[index][2:3] != ["1"]:
                raise SystemExit(f"day {day} does not prove this input:\n{file.read_text()}")
        self.changes, self.missed = self.reached()

    def headers(self, *patterns: str) -> list[str]:
        found = [path for pattern in patterns for path in sorted(self.library.glob(pattern))]
        return [path.relative_to(self.library).as_posix() for path in found]

    def command(self, *first: object) -> list[object]:
        return [
            *(self.tools.compiler, "-std=c++20", "-w", "-pipe", "-fPIC", "-fvisibility=hidden"),
            *(f"-DAOC21_DAY=day{self.day}", f"-DAOC21_DAY_HEADER=<aoc21/day{self.day}/day.hpp>"),
            *(*first, f"-I{self.tools.include}", *self.tools.flags),
        ]

    def precompiled(self, name: str, headers: list[str]) -> list[object]:
        path = self.folder / f"{name}.hpp"
        path.write_text("".join(f"#include <{header}>\n" for header in headers))
        run(*self.command(), path)
        return ["-include", path]

    def compile(self, source: str, folder: Path, *flags: object) -> Path:
        output = folder / Path(source).stem
        run(*self.command(f"-I{folder}"), HERE / source, *flags, "-o", output)
        return output

    def judged(self, judge: Path, solver: Path) -> list[list[str]]:
        return [line.split() for line in run(judge, solver, *self.files).splitlines()]

    def reached(self) -> tuple[list[Change], list[str]]:
        """The changes to code that the solver ran, and the solver's lines that no input reached.

        All of a solver's own files count, for the compiler runs their constants and tables.
        """
        data = next(self.folder.glob("*.gcda"))
        changes: list[Change] = []
        missed: list[str] = []
        report = json.loads(
            run(self.tools.gcov, "--json-format", "--stdout", data, cwd=self.folder)
        )
        files = {Path(file["file"]): file for file in report["files"]}
        for header in self.solver_headers + self.headers("core/*.hpp", f"day{self.day}/puzzle.hpp"):
            file = files.get(self.library / header, {"lines": [], "functions": []})
            counts: Counter[int] = Counter()
            for line in file["lines"]:
                counts[line["line_number"]] += line["count"]
            unreached = {line for line, count in counts.items() if count == 0}
            called = {
                line
                for function in file["functions"]
                if function["execution_count"] > 0
                for line in range(function["start_line"], function["end_line"] + 1)
            }
            is_own = header in self.solver_headers
            changes += [
                change
                for change in changes_in(header, (self.library / header).read_text())
                if change.line not in unreached and (is_own or change.line in called)
            ]
            missed += [f"{header}:{line}" for line in sorted(unreached) if is_own]
        return changes, missed

    def fate(self, change: Change) -> Fate:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        header = folder / "aoc21" / change.header
        header.parent.mkdir(parents=True)
        header.write_text(change.applied_to((self.library / change.header).read_text()))
        # A change to shared code reaches the parser and the checks too.
        is_shared = change.header not in self.solver_headers
        known = self.standard_library if is_shared else self.all_but_solver
        try:
            solver = self.compile("solver.cpp", folder, *known, "-shared", "-nodefaultlibs")
            judge = self.compile("judge.cpp", folder, *known, "-ldl") if is_shared else self.judge
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
            return Fate.DOES_NOT_COMPILE
        else:
            fates = map(fate_of, self.judged(judge, solver), self.truth)
            return max(fates, key=list(Fate).index)
        finally:
            shutil.rmtree(folder)
