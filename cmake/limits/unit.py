"""A user's file, compiled with chosen limits."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from limits.compilers import Compiler, Limit
from limits.measure import Caps, Measurement, Patience, measure

Values = Mapping[Limit, int]

# A link of <aoc21/split.hpp> is to meet a low limit aloud, and not shrink until it fits.
_DEFAULTS = ("-std=c++20", "-DAOC21_SHOW_LINK_ERRORS")
_MESSAGE = re.compile(
    r"(?m)(?:^|: )(error|fatal error|note): (?!static.assert.* failed|#error)(.*)"
)
_NAMES_A_FLAG = re.compile(r"use '?(-f[a-z-]+)\S* to increase")
_NAMES_NO_FLAG = {
    "constexpr evaluation hit maximum step limit": "-fconstexpr-steps",
    "constexpr evaluation exceeded maximum depth": "-fconstexpr-depth",
    "recursive template instantiation exceeded": "-ftemplate-depth",  # its note may be left out
}
_TELLS_THE_NEED = re.compile(r"(?:fold expression with|evaluated array bound) (\d+)")

_CANARY = """
constexpr int loop(int n) { int sum = 0; while (n > 0) sum += n--; return sum; }
static_assert(loop(1000) > 0, "");
"""


@dataclass(frozen=True)
class Overrun:
    """What a compiler said about a limit that was passed."""

    flag: str
    message: str
    cost: float = 1  # the compilation's time, over that of one which succeeds

    @staticmethod
    def of(run: Measurement) -> "Overrun | None":
        error = ""
        for kind, text in (found.groups() for found in _MESSAGE.finditer(run.output)):
            error = error if kind == "note" else text
            if named := _NAMES_A_FLAG.search(text):
                return Overrun(named[1], error if text.startswith("use ") else text)
            for phrase, flag in _NAMES_NO_FLAG.items():
                if text.startswith(phrase):
                    return Overrun(flag, text)
        return None

    @staticmethod
    def in_working_file(run: Measurement) -> "Overrun | None":
        """GCC evaluates once more to tell the cause. With the calls that it has memoised by then,
        it may keep within the limit on operations, and so give none."""
        errors = [text for kind, text in _MESSAGE.findall(run.output) if kind != "note"]
        if errors and all(text == "non-constant condition for static assertion" for text in errors):
            return Overrun("-fconstexpr-ops-limit", errors[0])
        return Overrun.of(run)

    @property
    def at_least(self) -> int:
        told = _TELLS_THE_NEED.search(self.message)
        return int(told[1]) if told else 0

    def new_limit(self) -> Limit | None:
        """The message's last number is the value in force."""
        numbers = re.findall(r"\d+", self.message)
        if not numbers:
            return None
        stock = int(numbers[-1])
        meaning = self.flag.removeprefix("-f").replace("-", " ")
        return Limit(self.flag, meaning, stock, max(64 * stock, self.at_least))


@dataclass
class Unit:
    compiler: Compiler
    file: Path
    flags: Sequence[str]
    caps: Caps
    folder: Path | None = None
    limits: list[Limit] = field(default_factory=list)
    compilations: int = 0

    def __post_init__(self) -> None:
        self.limits = self.limits or list(self.compiler.limits)

    def as_json(self) -> dict[str, object]:
        compiler = self.compiler
        return {"file": str(self.file), "compiler": compiler.name, "version": compiler.version}

    def compile(
        self,
        values: Values,
        *options: str,
        all_errors: bool = False,
        patience: Patience | None = None,
    ) -> Measurement:
        """Limits that are not given are lifted."""
        settings = [limit.setting(values.get(limit, limit.ceiling)) for limit in self.limits]
        if self.compiler.is_clang:
            messages = ["-fno-caret-diagnostics", "-fno-crash-diagnostics"]
            messages.append("-ferror-limit=0" if all_errors else "-Wfatal-errors")
        else:  # which names the cause in the second error
            messages = ["-fno-diagnostics-show-caret", f"-fmax-errors={0 if all_errors else 3}"]
            messages += ["-fno-diagnostics-show-nesting"] if self.compiler.major >= 16 else []
        self.compilations += 1
        command = [*self.compiler.command, *_DEFAULTS, *self.flags, *settings, *messages]
        with tempfile.TemporaryDirectory(prefix="aoc21-limits-") as aside:
            # Files that flags ask for, as --coverage does, are put beside the output.
            output = [] if "-o" in options else ["-o", f"{aside}/unit"]
            command += ["-xc++", *options, *output, str(self.file)]
            return measure(command, self.caps, self.folder, patience)

    def counts_work(self, scratch: Path) -> bool:
        """Whether the compiler, with these flags, stops a long loop at a low limit."""
        canary = replace(self, file=scratch / "canary.cpp")
        canary.file.write_text(_CANARY)
        return not canary.compile({self.limits[0]: 50}, "-fsyntax-only").succeeded
