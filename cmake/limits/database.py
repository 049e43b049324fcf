"""Takes a file's compiler and flags from a compile_commands.json."""

import json
import os
import shlex
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from limits.errors import ExplorerError

_LAUNCHERS = {"ccache", "sccache", "distcc", "icecc"}


@dataclass(frozen=True)
class Entry:
    compiler: str
    flags: list[str]
    folder: Path


def look_up(database: Path, file: Path) -> Entry:
    if database.is_dir():
        database /= "compile_commands.json"
    try:
        for entry in json.loads(database.read_text(encoding="utf-8-sig")):
            folder = (database.parent / entry["directory"]).absolute()
            if (folder / entry["file"]).resolve() == file.resolve():
                return _entry(entry.get("arguments") or shlex.split(entry["command"]), folder, file)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ExplorerError(f"cannot read {database} as a compilation database: {error}") from error
    raise ExplorerError(f"{database} has no entry for {file}")


def _entry(arguments: list[str], folder: Path, file: Path) -> Entry:
    compiler, *words = dropwhile(lambda word: Path(word).stem in _LAUNCHERS, arguments)
    if "/" in compiler:  # a bare name is looked up on the PATH
        compiler = str(folder / compiler)
    source = os.path.realpath(file)
    flags = [word for word in words if word != "--" and os.path.realpath(folder / word) != source]
    return Entry(compiler, flags, folder)
