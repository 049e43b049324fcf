"""Finds the constants, classes and lambdas of a source by their tokens.

This is no parser of C++. A constant that it misses is sampled in place, one that it gets wrong is
rejected by the compiler, and a scope that it misses only shortens a name.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile, pairwise

from limits.stacks.source import Source, is_name, readable

_SPECIFIERS = {
    "constexpr",
    "consteval",
    "constinit",
    "const",
    "static",
    "inline",
    "extern",
    "thread_local",
}
_TAKE_PARENTHESES = {"decltype", "alignas", "__attribute__"}
_AFTER_CAPTURES = {"(", "{", "<", "->", "mutable", "constexpr", "consteval", "noexcept", "static"}


@dataclass(frozen=True)
class Constant:
    """A variable, a static_assert or a template argument. The numbers are indices of tokens."""

    name: str
    named_at: int
    type: tuple[str, ...]  # empty unless it is a variable
    start: int  # of the initializer, with its `=`, or of the condition
    end: int  # just after it
    is_argument: bool = False


@dataclass(frozen=True)
class Scope:
    name: str
    start: int
    end: int


def _assertion(source: Source, keyword: int) -> Constant:
    end = message = source.after(keyword + 1) - 1
    while source.tokens[message - 1].endswith('"'):
        message -= 1
    has_message = message < end and source.tokens[message - 1] == ","
    return Constant("static_assert", keyword, (), keyword + 2, message - 1 if has_message else end)


def _declarator(source: Source, index: int) -> tuple[int, int]:
    """The last name of a declaration, and the token at which its type and name end."""
    tokens = source.tokens
    name, angles = index, 0
    while (token := tokens[index]) not in (";", ")", "}", "operator"):
        if token in _TAKE_PARENTHESES:
            index += 1
        elif token in ("<", ">"):
            angles += 1 if token == "<" else -1
        elif angles == 0 and token in ("=", "{", "(", "[", ","):
            break
        elif angles == 0 and is_name(token):
            name = index
        index = source.after(index)
    return name, index


def _looks_constant(source: Source, first: int, initializer: list[str], known: set[str]) -> bool:
    """Of a variable that is only const. In a function, `f()` is most often a member's call."""
    has_number = any(token[0].isdigit() for token in initializer)
    names_constants = all(token in known for token in initializer if is_name(token))
    is_template = source.tokens[first - 1] == ">"
    is_likely = is_template or (names_constants and (has_number or not source.is_indented(first)))
    return initializer[:1] == ["="] and is_likely


def _variables(source: Source, keyword: int, known: set[str]) -> Iterator[Constant]:
    """Those of one declaration. `known` gathers the names of constexpr functions and variables."""
    tokens = source.tokens
    first = keyword
    while tokens[first - 1] in _SPECIFIERS:
        first -= 1
    specifiers = {*tokens[first : keyword + 2]}
    name, start = _declarator(source, keyword)
    type_ = tuple(dropwhile(_SPECIFIERS.__contains__, tokens[keyword:name]))
    type_ = type_[:-1] if type_[-1:] == ("const",) else type_
    if tokens[first - 1] not in (";", "{", "}", ">", ")", "]", ":") or not type_:
        return
    only_const = tokens[keyword] == "const"
    if not only_const:
        known.add(tokens[name])
    if tokens[start] == "(":  # a function, unless an argument comes first
        argument = tokens[start + 1]
        is_value = argument in known or argument[0].isdigit() or argument[0] in "\"'"
        if not is_value or tokens[source.after(start)] != ";":
            return
    elif tokens[start] not in ("=", "{", "[", ";") or (
        tokens[start] == ";" and "extern" in specifiers
    ):
        return

    while True:
        end = start
        while tokens[end] not in (";", ")", "}") and not (
            tokens[end] == "," and tokens[end + 2] == "="
        ):
            end = source.after(end)
        if not only_const or _looks_constant(source, first, tokens[start:end], known):
            yield Constant(readable(tokens[name]), name, type_, start, end)
        if tokens[end] != ",":
            return
        name, start = end + 1, end + 2


def _argument(source: Source, name: int, known: set[str]) -> Constant | None:
    """As in `show<primes(1500)>()`, where the call takes only constants."""
    tokens, end = source.tokens, source.after(name + 1)
    if tokens[name - 1] not in ("<", ",") or tokens[name + 1] != "(":
        return None
    if tokens[end : end + 2] != [">", "("] or {*filter(is_name, tokens[name:end])} - known:
        return None
    return Constant(f"call of {readable(tokens[name])}", name, (), name, end, is_argument=True)


def constants(source: Source) -> list[Constant]:
    """Those outside the standard library, in the order of the text."""
    found: dict[int, Constant] = {}
    known: set[str] = set()
    for index, token in enumerate(source.tokens):
        if token in known and (argument := _argument(source, index, known)):
            found[index] = argument
        if token not in ("constexpr", "constinit", "const", "consteval", "static_assert"):
            continue
        if source.place(source.offsets[index]).in_standard_library:
            continue
        if token == "static_assert":
            found[index] = _assertion(source, index)
        else:
            for constant in _variables(source, index, known):
                found.setdefault(constant.named_at, constant)
    return list(found.values())


@cache
def first_declaration(source: Source, function: str) -> int | None:
    """Its offset, outside the standard library."""
    for index, (token, after) in enumerate(pairwise(source.tokens)):
        offset = source.offsets[index]
        is_named = after == "(" and readable(token) == function
        if is_named and not source.place(offset).in_standard_library:
            return offset
    return None


def declaration_ends(source: Source) -> Iterator[int]:
    """The semicolons that stand in a namespace, and not in a class or a function."""
    index, is_namespace = 0, False
    while source.offsets[index] < len(source.text):
        token = source.tokens[index]
        if token == ";":
            yield index
        enters = token == "{" and (is_namespace or source.tokens[index - 2] == "extern")
        is_namespace = token == "namespace" or (is_namespace and token not in ("{", ";"))
        index = index + 1 if enters else source.after(index)


def _body(source: Source, index: int) -> int | None:
    """The brace that follows the head of a class or a lambda."""
    while source.tokens[index] not in ("{", ";", ")", "}", "=", "class", "struct", "template"):
        index = source.after(index)
    return index if source.tokens[index] == "{" and index in source.closer else None


@cache
def classes(source: Source) -> list[Scope]:
    tokens, found = source.tokens, []
    for index, token in enumerate(tokens):
        if token in ("struct", "class", "union") and tokens[index - 1] not in ("<", ","):
            name = index + 1
            while tokens[name] in _TAKE_PARENTHESES or tokens[name] in ("(", "["):
                name = source.after(name)
            has_head = is_name(tokens[name]) and tokens[name + 1] in ("{", ":", "<", "final")
            if has_head and (body := _body(source, name)):
                end = source.offsets[source.closer[body]]
                found.append(Scope(readable(tokens[name]), source.offsets[body], end))
    return found


@cache
def lambdas(source: Source) -> list[Scope]:
    """Each is named after the variable that holds it, or else after its place."""
    tokens, found = source.tokens, []
    for index, token in enumerate(tokens):
        if token != "[" or tokens[source.after(index)] not in _AFTER_CAPTURES:
            continue
        before = tokens[index - 1]
        is_subscript = before in (")", "]") or (is_name(before) and before != "return")
        if is_subscript or tokens[index + 1] == "[":
            continue
        head = source.after(index)
        while tokens[head] not in ("(", "{", ";"):  # its template parameters
            head += 1
        if body := _body(source, head):
            place = source.place(source.offsets[index])
            name = f"lambda at {place}"
            if before == "=" and is_name(tokens[index - 2]) and tokens[source.after(body)] != "(":
                name = f"lambda {readable(tokens[index - 2])}"
            found.append(Scope(name, source.offsets[index], source.offsets[source.closer[body]]))
    return found


def innermost(scopes: list[Scope], offset: int) -> Scope | None:
    return next((each for each in reversed(scopes) if each.start <= offset <= each.end), None)
