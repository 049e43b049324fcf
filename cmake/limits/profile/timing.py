"""Asks the compiler's own timers how long it evaluates. They also see what fails in silence."""

import json
import re
from pathlib import Path

from limits.errors import RunawayError
from limits.measure import Measurement
from limits.unit import Unit

_CLANG_EVALUATES = re.compile(r"Evaluate\w+|is\w*ConstantExpr\w*")
_FIRST_CLANG_THAT_TELLS = 16
_FIRST_GCC_WITH_ONE_CLOCK = 15  # before it, a row has user, system and wall time
_GCC_EVALUATES = re.compile(r"(?m)^ constant expression evaluation *:(.*)")
_GCC_TOTAL = re.compile(r"(?m)^ TOTAL *:(.*)")
_SECONDS = re.compile(r"\d+\.\d+")


def options(unit: Unit, scratch: Path) -> list[str]:
    """For the compilation that is timed. Timers that cost little run in it."""
    output = ["-S", "-o", str(scratch / "unit.s")]
    if unit.compiler.is_clang:
        return [*output, "-ftime-trace", "-ftime-trace-granularity=50"]
    return (
        [*output, "-ftime-report"] if unit.compiler.major >= _FIRST_GCC_WITH_ONE_CLOCK else output
    )


def _clang_share(trace: Path) -> float:
    """Evaluations nest, so this takes the time that any of them covers."""
    events = json.loads(trace.read_text(errors="replace"))["traceEvents"]
    covered = reached = 0
    spans = (each for each in events if _CLANG_EVALUATES.fullmatch(each["name"]))
    for start, end in sorted((each["ts"], each["ts"] + each["dur"]) for each in spans):
        covered += max(0, end - max(start, reached))
        reached = max(reached, end)
    whole: int = max(each["dur"] for each in events if each["name"] == "ExecuteCompiler")
    return covered / whole


def _gcc_seconds(row: re.Pattern[str], report: str) -> float:
    return sum(float(each) for found in row.findall(report) for each in _SECONDS.findall(found)[:2])


def evaluation_share(unit: Unit, scratch: Path, timed: Measurement) -> float | None:
    """Of the compilation that was given `options`. None if the compiler cannot say."""
    if unit.compiler.is_clang:
        trace = scratch / "unit.json"
        tells = unit.compiler.major >= _FIRST_CLANG_THAT_TELLS and trace.exists()
        return _clang_share(trace) if tells else None
    report = timed.output
    if unit.compiler.major >= _FIRST_GCC_WITH_ONE_CLOCK:
        whole = _gcc_seconds(_GCC_TOTAL, report)
    else:  # its timers slow down all else, so they get a compilation of their own
        try:
            report = unit.compile({}, "-fsyntax-only", "-ftime-report").output
        except RunawayError:
            return None
        whole = timed.cpu_seconds
    return min(1, _gcc_seconds(_GCC_EVALUATES, report) / whole) if whole else None
