"""Takes out of a user's flags what would spoil a measurement."""

import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from limits.errors import ExplorerError

_LIMIT = re.compile(
    r"-[f-](constexpr-(steps|depth|ops-limit|loop-limit)"
    r"|(template|bracket|operator-arrow|max-include)-depth)([=-]\w+)?"
)
# These choose the output, write other files, or change the form of the messages. A warning is no
# error here, since the explorer's own flags can cause one.
_IN_THE_WAY = re.compile(
    r"-[cSE]|-o.*|--output(=.*)?|-M(M?D?|[PG]|[FTQJ].*)|-fdeps-.*|-fmodule-output.*|-include-pch"
    r"|-Winvalid-pch|-fsyntax-only|-emit-llvm|--?save-temps.*|-ftime-(trace|report).*|--?serialize-diagnostics"
    r"|-f(no-)?(diagnostics-.*|color-diagnostics|show-column|show-source-location)|-fmessage-length=.*|-Wfatal-errors"
    r"|-f(max-errors|error-limit|(template|constexpr)-backtrace-limit)=.*|-frecord-[a-z-]*"
    r"|-gsplit-dwarf.*|-Werror.*"
)
_PREPROCESSING = re.compile(r"-[DU].*|--?(include|imacros).*|-fmodule.*")
_TAKES_A_WORD = re.compile(
    r"-[oDU]|--output|-M[FTQJ]|--?(include|imacros|serialize-diagnostics)|-include-pch|-mllvm"
    r"|-Xlinker|-Xassembler|-f(constexpr-(steps|depth)|(template|bracket|operator-arrow)-depth)"
)
_FORWARDER = re.compile(r"-X(clang|preprocessor|arch_\w+)")


@dataclass(frozen=True)
class _Option:
    name: str  # without what forwards it to the compiler proper
    words: tuple[str, ...]


def _expanded(words: Iterable[str], folder: Path, within: tuple[Path, ...] = ()) -> Iterator[str]:
    """With each response file's content in its place."""
    for word in words:
        path = folder / word.removeprefix("@").removeprefix("-fmodule-mapper=")
        if word.endswith(".modmap") and not path.exists():
            continue  # CMake writes it during the build
        if not word.startswith("@"):
            yield word
        elif path in within:
            raise ExplorerError(f"the response file {path} includes itself")
        else:
            try:
                content = shlex.split(path.read_text(encoding="utf-8-sig"))
            except (OSError, ValueError) as error:
                raise ExplorerError(f"cannot read the response file {path}: {error}") from error
            yield from _expanded(content, folder, (*within, path))


def _options(flags: Iterable[str]) -> Iterator[_Option]:
    words = iter(flags)

    def starting_with(word: str) -> _Option:
        if _FORWARDER.fullmatch(word):
            forwarded = next(words, "")
            return _Option(forwarded, (word, forwarded))
        return _Option(word.removeprefix("-Xclang="), (word,))

    for word in words:
        if word.startswith("-Wp,"):
            if not word.startswith("-Wp,-M"):
                for part in _options(word.split(",")[1:]):
                    yield _Option(part.name, (",".join(("-Wp", *part.words)),))
            continue
        option = starting_with(word)
        if _TAKES_A_WORD.fullmatch(option.name):
            option = _Option(option.name, option.words + starting_with(next(words, "")).words)
        yield option


def _without(unwanted: re.Pattern[str], flags: Iterable[str]) -> list[str]:
    kept = (option for option in _options(flags) if not unwanted.fullmatch(option.name))
    return [word for option in kept for word in option.words]


def sort_out(flags: Iterable[str], folder: Path) -> tuple[list[str], list[str]]:
    """The flags to compile with, and apart from them those that set a limit."""
    words = _without(_IN_THE_WAY, _expanded(flags, folder))
    limits = [" ".join(each.words) for each in _options(words) if _LIMIT.fullmatch(each.name)]
    return _without(_LIMIT, words), limits


def after_preprocessing(flags: Iterable[str]) -> list[str]:
    return _without(_PREPROCESSING, flags)
