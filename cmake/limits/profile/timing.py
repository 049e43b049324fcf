"""Asks the compiler's own timers how long it evaluates. They also see what fails in silence."""

import json
import re
from pathlib import Path

from limits.measure import Measurement
from limits.unit import Unit

_CLANG_EVALUATES = re.compile(r"Evaluate\w+|is\w*ConstantExpr\w*")
_FIRST_CLANG_THAT_TELLS = 16
_FIRST_GCC_WITH_CHEAP_TIMERS = 15
_TIMED_SECONDS = 0.1  # a shorter compilation says little about shares of time
_MOSTLY = 0.7  # of the time
_GCC_EVALUATES = re.compile(r"(?m)^ constant expression evaluation *:(.*)")
_GCC_TOTAL = re.compile(r"(?m)^ TOTAL *:(.*)")
_SECONDS = re.compile(r"\d+\.\d+")


def _output(scratch: Path) -> list[str]:
    return ["-S", "-o", str(scratch / "unit.s")]


def options(unit: Unit, scratch: Path) -> list[str]:
    """For the compilation that is timed."""
    timers = ["-ftime-trace", "-ftime-trace-granularity=50"]
    return [*_output(scratch), *(timers if unit.compiler.is_clang else ["-ftime-report"])]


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
    """A row has one time, or user, system and wall time."""
    return sum(float(each) for found in row.findall(report) for each in _SECONDS.findall(found)[:2])


def seconds_and_share(unit: Unit, scratch: Path, timed: Measurement) -> tuple[float, float | None]:
    """A compilation's time, and the share of evaluation if the compiler can say. `timed` is the
    compilation that was given `options`."""
    seconds = max(timed.cpu_seconds, 0.001)
    if seconds <= _TIMED_SECONDS:
        return seconds, None
    if unit.compiler.is_clang:
        trace = scratch / "unit.json"
        tells = unit.compiler.major >= _FIRST_CLANG_THAT_TELLS and trace.exists()
        return seconds, _clang_share(trace) if tells else None
    evaluating, whole = (_gcc_seconds(row, timed.output) for row in (_GCC_EVALUATES, _GCC_TOTAL))
    if unit.compiler.major < _FIRST_GCC_WITH_CHEAP_TIMERS and evaluating < _MOSTLY * whole:
        # Its timers slow down all but evaluation.
        whole = seconds = max(unit.compile({}, *_output(scratch)).cpu_seconds, 0.001)
    return seconds, min(1, evaluating / whole) if whole else None
