"""Takes a file's compiler and flags from a compile_commands.json."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from limits.errors import ExplorerError

_LAUNCHERS = {"ccache", "sccache", "distcc"}
_OUTPUT_FLAGS = {"-c", "-MD", "-MMD", "-MP"}
_OUTPUT_FLAGS_WITH_VALUE = ("-o", "-MF", "-MT", "-MQ")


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
            folder = Path(entry["directory"])
            if (folder / entry["file"]).resolve() == file.resolve():
                return _entry(entry.get("arguments") or shlex.split(entry["command"]), folder, file)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ExplorerError(f"cannot read {database} as a compilation database: {error}") from error
    raise ExplorerError(f"{database} has no entry for {file}")


def _entry(arguments: list[str], folder: Path, file: Path) -> Entry:
    words = iter(arguments)
    compiler = next(word for word in words if Path(word).name not in _LAUNCHERS)
    flags = []
    for word in words:
        if word in _OUTPUT_FLAGS_WITH_VALUE:
            next(words, None)
        elif not (
            word in _OUTPUT_FLAGS
            or word.startswith(_OUTPUT_FLAGS_WITH_VALUE)
            or (folder / word).resolve() == file.resolve()
        ):
            flags.append(word)
    return Entry(compiler, flags, folder)
