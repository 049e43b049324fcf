"""Reads the call stacks that a compiler prints when evaluations reach its limit on work."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from limits.stacks.source import NAME, Source, with_letters

_MESSAGE = re.compile(r"(?m)^([^\s:][^:\n]*):(\d+):(?:(\d+):)? +")
_CALL = re.compile(r"(?:note: in call to|in 'constexpr' expansion of) '(.*)'", re.DOTALL)
_STOP = re.compile(
    r"error: 'constexpr' evaluation operation count|note: constexpr evaluation hit maximum step"
    r"|error: '__builtin_.*' is not a constant"  # GCC hides why a built-in's argument has failed
    r"|note: (cannot allocate array); evaluated array bound"
)
_INSTANTIATION = re.compile(r"(?i)in instantiation of .*")
_LITERAL = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.[^']{0,3})\'""")
_PIECE = re.compile(
    r'operator\s*(?:\(\)|\[\]|""\s*\w+|[-+*/%^&|~!=<>,]{1,3}(?=[(< ])|[\w :]+(?=\())'
    r"|<lambda|->|::|~?[\w$]+|\S"
)
LAMBDA = "operator()"


@dataclass(frozen=True)
class Call:
    text: str
    made_at: int | None  # an offset in the source; None in what the profiler added

    @cached_property
    def path(self) -> tuple[str, ...]:
        """Of `a.b<c>(d).e::f<g>(h)`, that is e and f. Clang gives only the last."""
        names, brackets, angles, is_qualified = ["?"], 0, 0, False
        for piece in _PIECE.findall(_LITERAL.sub('""', with_letters(self.text))):
            if piece in ("(", "[", "{", ")", "]", "}"):
                brackets += 1 if piece in "([{" else -1
            elif brackets == 0 and piece in ("<", ">", "<lambda"):
                names = [LAMBDA] if piece == "<lambda" and angles == 0 else names
                angles += -1 if piece == ">" else 1
            elif brackets == angles == 0:
                if re.match(r"~?[\w$]", piece):
                    names = [*names, piece] if is_qualified else [piece]
                is_qualified = piece == "::"
        return tuple(names)

    @property
    def callee(self) -> str:
        return self.path[-1]

    @property
    def is_standard(self) -> bool:
        return len(self.path) > 1 and self.path[0] in ("std", "__gnu_cxx")


@dataclass(frozen=True)
class Backtrace:
    calls: tuple[Call, ...]  # the outermost first
    stopped_at: int | None
    at_an_array: bool  # Clang stopped early, at an array longer than the limit
    reported_at: int | None  # the place of the last error, which Clang gives at the constant

    def frames(self) -> Iterator[tuple[Call, int | None]]:
        """Each call, with the place that the evaluation has reached inside it."""
        insides = [*(call.made_at for call in self.calls[1:]), self.stopped_at]
        return zip(self.calls, insides, strict=False)

    def without_false_place(self, source: Source) -> "Backtrace":
        """For a node that has no place, older GCCs give that of the outermost call's statement."""
        start, stop = self.calls[0].made_at if self.calls else None, self.stopped_at
        if start is None or stop is None:
            return self
        in_a_body = "}" in source.text[stop:start] or "{" in source.text[start:stop]
        return self if in_a_body else replace(self, stopped_at=None)


def _messages(source: Source, output: str) -> Iterator[tuple[int | None, str]]:
    """Clang prints a lambda's source in a call, so a message may have many lines."""
    parts = _MESSAGE.split(output)
    yield None, parts[0]
    for file, line, column, text in zip(*(parts[start::4] for start in (1, 2, 3, 4)), strict=True):
        yield source.offset_of(int(line), int(column or 0)) if file.endswith(NAME) else None, text


def backtraces(source: Source, output: str, is_clang: bool) -> list[tuple[str, Backtrace]]:
    """Each with the instantiation that it happened in, which is named only when it changes."""
    messages = []
    instantiation, error_at = "", None
    for offset, text in _messages(source, output):
        error_at = offset if is_clang and text.startswith("error") else error_at
        messages.append((offset, text, instantiation, error_at))
        instantiation = (_INSTANTIATION.findall(text) or [instantiation])[-1]

    found = []
    calls: list[Call] = []
    # GCC lists the calls before the place where it stopped, and Clang after it, in reverse.
    for offset, text, instantiation, error_at in reversed(messages) if is_clang else messages:
        if call := _CALL.match(text if is_clang else text.partition("\n")[0]):
            calls.append(Call(call[1], offset))
            continue
        if stop := _STOP.match(text):
            found.append((instantiation, Backtrace(tuple(calls), offset, bool(stop[1]), error_at)))
        calls = []
    return found
