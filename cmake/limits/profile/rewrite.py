"""Rewrites a source so that the evaluation of each constant can be repeated later, on its own.

    constexpr table t = make(u);

becomes

    constexpr table t = limits_constant<7>([]() consteval { return table(make(u)); });

which has the same value, and also asks for the function `limits_repeat<7, Lambda>`. That is only
declared here. The file that includes this one, precompiled, defines it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from limits.stacks.edits import Edit, edited
from limits.stacks.outline import Constant
from limits.stacks.source import NAME, Source, is_name

# Clang stores the value of an immediate call in a precompiled header, but not that of a variable.
_PRELUDE = """# 1 "<limits>" 3
void limits_run_time();
template <int Id, class F> void limits_repeat();
template <class F> SPECIFIER auto limits_value() { return F{}(); }
template <int Id, class F> constexpr auto limits_constant(F) {
    if (false) limits_repeat<Id, F>();
    return limits_value<F>();
}
"""
NOT_REPEATED = "\ntemplate <int Id, class F> void limits_repeat() {}\n"
REAL_EVALUATION = "limits_value"
REPEATED_EVALUATION = "limits_sample"
_GCC_OPERATIONS_PER_TURN = 10

# GCC folds `int n = f(3);` in a function's body when it reads it, and f would never be seen.
_NO_EARLY_FOLDING = "if (!__builtin_is_constant_evaluated()) limits_run_time(); else"


def _cast(source: Source, constant: Constant) -> str | None:
    """The type to write before the initializer. None if the constant is better left as it is."""
    initializer = source.tokens[constant.start : constant.end]
    is_expression = initializer[:1] == ["="] and initializer[1:2] != ["{"]
    # A text may be given to a constructor, which goes through all of it.
    may_call = any(token in ("(", "{") or '"' in token for token in initializer)
    if (is_expression or not constant.type) and not may_call:
        return None
    if not constant.type:
        return "" if constant.is_argument else "static_cast<bool>"
    is_lambda = initializer[1:2] == ["["] and initializer[-1] == "}"
    if is_lambda or initializer[:1] == ["["] or constant.type[-1] == "::":
        return None  # nor does a lambda; an array cannot be returned; a member has another scope
    if constant.type[-1] in ("&", "&&"):  # it gets a copy, which is right for a temporary
        is_call = initializer[-1:] == [")"] and not source.is_indented(constant.named_at)
        return "" if is_expression and (is_call or initializer[-1] == "}") else None
    words = [token for token in constant.type if token != "typename"]
    is_one_name = not (len(words) > 1 and is_name(words[0]) and is_name(words[1]))
    if is_one_name and words[-1] != "*" and "auto" not in words:
        return " ".join(constant.type)
    return "" if is_expression else None


def can_be_repeated(source: Source, constant: Constant) -> bool:
    return _cast(source, constant) is not None


def _wrapped(source: Source, number: int, constant: Constant, specifier: str) -> Iterator[Edit]:
    first, second = source.tokens[constant.start : constant.start + 2]
    opening = f"limits_constant<{number}>([]() {specifier} {{ return {_cast(source, constant)}"
    closing = "; })"
    if not constant.type or (first == "=" and second != "{"):
        opening, closing = opening + "(", ")" + closing
    elif constant.start == constant.end:
        opening += "{}"
    origin = f"<constant {number}>"
    opening = "= " + opening if constant.type else opening
    yield Edit(source.offsets[constant.start], opening, origin, removed=int(first == "="))
    yield Edit(source.offsets[constant.end], closing, origin)


def _guarded_loops(source: Source) -> Iterator[Edit]:
    for index, token in enumerate(source.tokens):
        if token in ("for", "do") or (
            token == "while" and source.tokens[source.after(index + 1)] != ";"
        ):
            yield Edit(source.offsets[index], _NO_EARLY_FOLDING)


def _specifier(source: Source, is_clang: bool) -> str:
    """GCC 16 evaluates an immediate call five times, so it gets one only if the file has any."""
    uses = (
        offset
        for token, offset in zip(source.tokens, source.offsets, strict=True)
        if token == "consteval"
    )
    has_its_own = any(not source.place(offset).in_standard_library for offset in uses)
    return "consteval" if is_clang or has_its_own else "constexpr"


def rewritten(source: Source, constants: Mapping[int, Constant], is_clang: bool) -> str:
    specifier = _specifier(source, is_clang)
    edits = [edit for item in constants.items() for edit in _wrapped(source, *item, specifier)]
    text = edited(source, edits if is_clang else [*edits, *_guarded_loops(source)])
    tidy = "\ninline void limits_tidy() {}\n"  # GCC collects its garbage after a definition
    return _PRELUDE.replace("SPECIFIER", specifier) + text + tidy


def repetition(head_starts: Iterable[int], only: Iterable[int] | None, is_clang: bool) -> str:
    """Evaluates each constant again, once for each head start: work that is done before it."""
    # In these forms, a compiler does not try an evaluation quietly before it reports the failure.
    form = "static_assert({});" if is_clang else "if constexpr ({}) {{}}"
    per_turn = 1 if is_clang else _GCC_OPERATIONS_PER_TURN
    calls = (f"{REPEATED_EVALUATION}<F>(Id, {work // per_turn})" for work in head_starts)
    chosen = "true" if only is None else " || ".join(["false", *(f"Id == {n}" for n in only)])
    return f"""# 1 "<limits>" 3
template <class F> consteval bool {REPEATED_EVALUATION}(int, long turns) {{
    for (long turn = turns; turn; --turn) {{}}
    F{{}}();
    return true;
}}
template <int Id, class F> void limits_repeat() {{
    if constexpr ({chosen}) {{ {" ".join(map(form.format, calls))} }}
}}
"""


def rejected(source: Source, constants: Mapping[int, Constant], messages: str) -> set[int]:
    """The constants that the compiler's errors are about, without those that only follow suit."""

    def named_in(line: str) -> set[int]:
        if inserted := re.search(r"<constant (\d+)>:", line):
            return {int(inserted[1])}
        if not (place := re.search(rf"{NAME}:(\d+):(\d+)", line)):
            return set()
        offset = source.offset_of(int(place[1]), int(place[2]))
        around = [
            number
            for number, each in constants.items()
            if source.offsets[each.named_at] <= offset <= source.offsets[each.end]
        ]
        return set(around[-1:])

    lines = messages.splitlines()
    errors = [line for line in lines if "error: " in line]
    causes = [line for line in errors if not re.search("constant expression|non-constant", line)]
    for suspects in (causes, errors, lines):
        if found := {number for line in suspects for number in named_in(line)}:
            return found
    return set(constants)
