"""The command line."""

import argparse
import json
import math
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from limits import compilers, database, flags, interrupts, profile
from limits.compilers import Compiler
from limits.errors import ExplorerError
from limits.measure import Caps, cores
from limits.probe.findings import stack_advice
from limits.probe.needs import Probe
from limits.profile import flame
from limits.survey import cost, markdown, measurements
from limits.survey.results import Results
from limits.survey.workshop import DAYS, Workshop, require_source_tree
from limits.text import paragraphs
from limits.unit import Unit

_Parser = argparse.ArgumentParser
_Command = Callable[[argparse.Namespace], int]
_Adder = Callable[..., argparse.Action]


def _announce(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _show_progress(text: str) -> None:
    """On a terminal, each report replaces the last, and an empty one clears the line."""
    if sys.stderr.isatty():
        print(f"\r{text[:79]:79}\r", end="", file=sys.stderr, flush=True)
    elif text:
        _announce(text)


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="aoc21-limits-") as folder:
        try:
            yield Path(folder)
        finally:
            _show_progress("")


def _share(text: str) -> float:
    share = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError("a share goes from 0 to 1, or from 0% to 100%")
    return share


def _positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError("must be greater than 0")
    return float(text)


def _count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"not a regular expression: {error}") from error


def _unit(asked: argparse.Namespace) -> tuple[Unit, list[str]]:
    """With the flags that were left out because they set a limit."""
    if not asked.file.is_file():
        raise ExplorerError(f"{asked.file} is not a file")
    entry = database.Entry("c++", [], Path.cwd())
    if asked.compile_commands:
        entry = database.look_up(asked.compile_commands, asked.file)
    compiler = compilers.identify(asked.compiler or entry.compiler)
    is_ambiguous = asked.compile_commands or str(asked.file).startswith(("-", "@"))
    file = asked.file.resolve() if is_ambiguous else asked.file
    kept, limits = flags.sort_out([*entry.flags, *asked.flags], entry.folder)
    caps = Caps(asked.timeout or Caps.seconds, math.ceil(asked.memory))
    return Unit(compiler, file, kept, caps, entry.folder), limits


def _is_patient(asked: argparse.Namespace, own_limits: list[str]) -> bool:
    """Who sets a time cap or raises a limit expects a long evaluation."""
    return asked.timeout is not None or bool(own_limits)


def _probe(asked: argparse.Namespace) -> int:
    unit, own_limits = _unit(asked)
    wants_figures = asked.json or asked.tolerance is not None or asked.min_headroom is None
    with _scratch() as scratch:
        announce = _show_progress if sys.stderr.isatty() else lambda _: None
        probe = Probe(unit, scratch, _is_patient(asked, own_limits), announce)
        if own_limits:
            probe.notes.append(
                f"Your flags set {' '.join(own_limits)}, which the probe left out. "
                "Put new values in their place, since one added beside them may not count."
            )
        passes = not wants_figures and probe.has_headroom(asked.min_headroom)
        found = None if passes else probe.findings(asked.tolerance or 0, asked.min_headroom or 0)
    if found is None:
        print(
            f"{unit.file} on {unit.compiler.name}: it fits the stock limits with at least "
            f"{100 * asked.min_headroom:g}% to spare{paragraphs(stack_advice(unit) + probe.notes)}"
        )
        return 0
    print(json.dumps(found.as_json(), indent=2) if asked.json else found.as_text())
    if asked.min_headroom is not None and found.headroom < asked.min_headroom:
        _announce(f"limits: the headroom is {found.headroom:.1%}, under {asked.min_headroom:.1%}")
        return 1
    return 0


def _profile(asked: argparse.Namespace) -> int:
    unit, own_limits = _unit(asked)
    for output in filter(None, (asked.svg, asked.folded)):
        if output.is_dir() or not output.absolute().parent.is_dir():
            raise ExplorerError(f"cannot write {output}: it is a folder, or its folder is missing")
    with _scratch() as scratch:
        is_patient = _is_patient(asked, own_limits)
        request = profile.Request(asked.samples, asked.jobs, is_patient, asked.inside_libraries)
        report = profile.profile(unit, scratch, request, _show_progress)
    if asked.hide:
        report = replace(report, shares=report.shares.without(asked.hide))
    print(json.dumps(report.as_json(), indent=2) if asked.json else report.as_text())
    if asked.svg:
        asked.svg.write_text(flame.svg(report), encoding="utf-8")
    if asked.folded:
        asked.folded.write_text(report.as_folded(), encoding="utf-8")
    if report.cut_short:
        sys.stdout.flush()
        raise report.cut_short
    return 0


@contextmanager
def _workshop(asked: argparse.Namespace) -> Iterator[tuple[Workshop, list[Compiler]]]:
    require_source_tree()
    chosen = [compilers.identify(name) for name in asked.compiler] or compilers.installed()
    with _scratch() as scratch:
        _announce("preparing the run-time solvers")
        yield Workshop(scratch, asked.build, chosen[0]), chosen


def _write_report(results: Results, folder: Path) -> int:
    (folder / "survey.md").write_text(markdown.report(results))
    try:
        from limits.survey import plots
    except ImportError:
        _announce("no plots: they need matplotlib (pip install matplotlib, or python3-matplotlib)")
    else:
        plots.draw(results, folder)
    for problem in markdown.problems(results):
        print(problem)
    print(f"wrote {folder / 'survey.md'}")
    return int(any(cost.status == "disagrees" for cost in results.costs))


def _survey(asked: argparse.Namespace) -> int:
    with _workshop(asked) as (shop, chosen):
        chosen += [variant for each in chosen if (variant := compilers.with_new_interpreter(each))]
        asked.out.mkdir(parents=True, exist_ok=True)
        path = asked.out / "survey.json"
        results = measurements.resume_or_start(path, _announce)
        measurements.Survey(shop, results, path, _announce).run(
            chosen, asked.day or DAYS, not asked.no_limits
        )
    return _write_report(results, asked.out)


def _report(asked: argparse.Namespace) -> int:
    results = Results.load(asked.file)
    folder = asked.out or asked.file.parent
    folder.mkdir(parents=True, exist_ok=True)
    return _write_report(results, folder)


def _cost(asked: argparse.Namespace) -> int:
    with _workshop(asked) as (shop, chosen):
        print(cost.by_stage(shop, chosen, asked.day or DAYS, asked.full, asked.runs, _announce))
    return 0


def _rebuild(asked: argparse.Namespace) -> int:
    with _workshop(asked) as (shop, chosen):
        inputs = cost.inputs_to_swap(shop, asked.inputs, asked.pick)
        options = [f"-DCMAKE_CXX_FLAGS={asked.cxx_flags}"] if asked.cxx_flags else []
        rebuild = cost.Rebuild(shop, inputs, options + asked.flags, asked.runs)
        print(rebuild.table(chosen, asked.proof or ["off", "standard"], _announce))
    return 0


def _parser() -> _Parser:
    parser = _Parser(prog="aoc21-limits", description="The constexpr limits explorer.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: _Command, summary: str, *parents: _Parser, epilog: str = "") -> _Adder:
        name = run.__name__.removeprefix("_")
        added = commands.add_parser(
            name, help=summary, description=summary, parents=parents, epilog=epilog
        )
        added.set_defaults(run=run)
        return added.add_argument

    add = (any_file := _Parser(add_help=False)).add_argument
    add("file", type=Path)
    add("--compiler", metavar="CXX", help="default: the database's, or c++")
    add("--compile-commands", "-p", type=Path, metavar="PATH", help="take flags from it")
    add("--json", action="store_true")
    add("--timeout", type=_positive, metavar="SECONDS", help="of one run")
    add("--memory", type=_positive, default=Caps.megabytes, metavar="MB", help="of one run")
    add = (project := _Parser(add_help=False)).add_argument
    add("--compiler", action="append", default=[], metavar="CXX", help="default: all")
    add("--build", type=Path, metavar="DIR", help="take the tools from this build")
    add = (days := _Parser(add_help=False)).add_argument
    add("--day", action="append", type=int, choices=DAYS or None, help="default: all")
    add = (timed := _Parser(add_help=False)).add_argument
    add("--runs", type=_count, default=3, metavar="N", help="take the least of so many; default: 3")
    then_flags = "Compiler flags follow a --."

    add = command(_probe, "find the limits that a file needs", any_file, epilog=then_flags)
    add("--min-headroom", type=_share, metavar="SHARE", help="fail below 0.2 or 20%%")
    add("--tolerance", type=_share, metavar="SHARE", help="stop within 0.05 or 5%%; default: exact")

    add = command(_profile, "show where a file's evaluation goes", any_file, epilog=then_flags)
    add("--samples", type=_count, metavar="N", help="sample at N limits; default: until one leads")
    add("--svg", type=Path, metavar="OUT", help="write a flame graph")
    add("--folded", type=Path, metavar="OUT", help="write folded stacks")
    add("--hide", type=_pattern, metavar="REGEX", help="count these functions as their callers")
    add("--inside-libraries", action="store_true", help="show their own functions and lines")
    add("--jobs", "-j", type=_count, default=cores(), metavar="N", help="default: all cores")

    add = command(_survey, "measure the days on each compiler", project, days)
    add("--out", type=Path, default=Path("build/survey"), metavar="DIR")
    add("--no-limits", action="store_true", help="measure only time and memory")

    add = command(_report, "write a stored survey's table and plots again")
    add("file", type=Path, help="a survey.json")
    add("--out", type=Path, metavar="DIR", help="default: beside it")

    add = command(_cost, "split each day's compile cost by stage", project, days, timed)
    add("--full", action="store_true", help="also measure the full proof")

    then_options = "Options for CMake follow a --."
    add = command(_rebuild, "time a rebuild with new inputs", project, timed, epilog=then_options)
    add("--inputs", type=Path, metavar="DIR", help="pick from its day21/ ...")
    add("--pick", choices=["dearest", "median"], default="dearest", help="by work")
    add("--proof", action="append", choices=["off", "standard", "full"], help="default: first two")
    add("--cxx-flags", metavar="FLAGS", help="as --cxx-flags='-O1 -g'")
    return parser


def _run(asked: argparse.Namespace) -> int:
    interrupts.listen()
    try:
        return int(asked.run(asked))
    finally:
        interrupts.raise_if_one_has_come()  # in place of the error of a tool that it ended too


def main() -> int:
    arguments = sys.argv[1:]
    end = arguments.index("--") if "--" in arguments else len(arguments)
    asked = _parser().parse_args(arguments[:end], argparse.Namespace(flags=arguments[end + 1 :]))
    try:
        return _run(asked)
    except (ExplorerError, OSError) as error:
        _announce(f"limits: {error}")
        return getattr(error, "status", ExplorerError.status)
    except KeyboardInterrupt:
        resumes = "; the same command resumes it" if asked.run is _survey else ""
        _announce(f"limits: interrupted{resumes}")
        return 130
