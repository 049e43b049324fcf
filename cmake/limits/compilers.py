"""Finds compilers and knows their limits."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

from limits.errors import ExplorerError

NEW_INTERPRETER = "-fexperimental-new-constant-interpreter"


@dataclass(frozen=True)
class Limit:
    flag: str
    meaning: str
    stock: int
    ceiling: int  # as good as none
    floor: int = 0
    per_unit: int = 0  # of a plain day's budget: the least that Launcher.cmake gives

    @property
    def is_a_depth(self) -> bool:
        return self.flag.endswith("depth")

    def setting(self, value: int) -> str:
        return f"{self.flag}={value}"


GCC_LIMITS = (
    Limit("-fconstexpr-ops-limit", "operations", 33_554_432, 2**40, per_unit=50),
    Limit("-fconstexpr-loop-limit", "turns of one loop", 262_144, 2**31 - 1),
    Limit("-fconstexpr-depth", "call depth", 512, 20_000),
    Limit("-ftemplate-depth", "template depth", 900, 20_000),
)
CLANG_LIMITS = (
    # A limit of 0 may mean none.
    Limit("-fconstexpr-steps", "steps", 1_048_576, 2**31 - 1, floor=1, per_unit=8),
    Limit("-fconstexpr-depth", "call depth", 512, 20_000),
    Limit("-ftemplate-depth", "template depth", 1024, 20_000),
)


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    is_clang: bool
    version: str
    is_apple: bool = False  # whose versions are Xcode's, not LLVM's

    @property
    def experimental(self) -> bool:
        return NEW_INTERPRETER in self.command

    @property
    def major(self) -> int:
        return int(self.version.split(".")[0])

    @property
    def name(self) -> str:
        family = "Apple Clang" if self.is_apple else "Clang" if self.is_clang else "GCC"
        suffix = " (new interpreter)" if self.experimental else ""
        return f"{family} {self.major}{suffix}"

    @property
    def limits(self) -> tuple[Limit, ...]:
        """The first is the one on the amount of work."""
        return CLANG_LIMITS if self.is_clang else GCC_LIMITS


def _macros(command: tuple[str, ...]) -> dict[str, str]:
    try:
        listing = subprocess.run(
            [*command, "-xc++", "-dM", "-E", os.devnull], capture_output=True, text=True, timeout=60
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(re.findall(r"#define (\w+) (\S+)", listing))


def identify(program: str) -> Compiler:
    path = shutil.which(program)
    if path is None:
        raise ExplorerError(f"the compiler '{program}' was not found")
    command = (os.path.abspath(path),)
    macros = _macros(command)
    is_clang = "__clang__" in macros
    parts = (
        ("__clang_major__", "__clang_minor__", "__clang_patchlevel__")
        if is_clang
        else ("__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__")
    )
    if not all(part in macros for part in parts):
        raise ExplorerError(f"'{program}' is neither GCC nor Clang")
    version = ".".join(macros[part] for part in parts)
    return Compiler(command, is_clang, version, "__apple_build_version__" in macros)


def installed() -> list[Compiler]:
    """One for each major version on the PATH."""
    found: dict[str, Compiler] = {}
    for folder in os.get_exec_path():
        for path in sorted(Path(folder).glob("*++*")):
            if re.fullmatch(r"(g|clang)\+\+(-\d+)?(\.exe)?", path.name):
                try:
                    compiler = identify(str(path))
                except ExplorerError:
                    continue
                found.setdefault(compiler.name, compiler)
    if not found:
        raise ExplorerError("no GCC or Clang was found; name one with --compiler")
    return sorted(found.values(), key=lambda each: (each.is_clang, each.major))


def with_new_interpreter(compiler: Compiler) -> Compiler | None:
    command = (*compiler.command, NEW_INTERPRETER)
    return replace(compiler, command=command) if compiler.is_clang and _macros(command) else None
