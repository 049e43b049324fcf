"""The command line."""

import argparse
import json
import math
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from limits import compilers, cost, database, markdown, probe, survey
from limits.compilers import Compiler
from limits.errors import ExplorerError
from limits.measure import Caps
from limits.results import Results
from limits.workshop import DAYS, Workshop


def _announce(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _share(text: str) -> float:
    share = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError("a share goes from 0 to 1, or from 0% to 100%")
    return share


def _positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError("must be greater than 0")
    return float(text)


def _probe(asked: argparse.Namespace) -> int:
    if not asked.file.is_file():
        raise ExplorerError(f"{asked.file} is not a file")
    entry = database.Entry("c++", [], Path.cwd())
    if asked.compile_commands:
        entry = database.look_up(asked.compile_commands, asked.file)
    compiler = compilers.identify(asked.compiler or entry.compiler)
    file = asked.file.resolve() if asked.compile_commands else asked.file
    caps = Caps(asked.timeout, math.ceil(asked.memory))
    job = probe.Probe(compiler, file, [*entry.flags, *asked.flags], caps, entry.folder)
    found = probe.findings(job, _announce if sys.stderr.isatty() else lambda _: None)
    print(json.dumps(found.as_json(), indent=2) if asked.json else found.as_text())
    if asked.min_headroom is not None and found.headroom < asked.min_headroom:
        _announce(f"limits: the headroom is {found.headroom:.1%}, under {asked.min_headroom:.1%}")
        return 1
    return 0


@contextmanager
def _workshop(asked: argparse.Namespace) -> Iterator[tuple[Workshop, list[Compiler]]]:
    chosen = [compilers.identify(name) for name in asked.compiler] or compilers.installed()
    with tempfile.TemporaryDirectory(prefix="aoc21-limits-") as scratch:
        _announce("preparing the run-time solvers")
        yield Workshop(Path(scratch), asked.build, chosen[0]), chosen


def _write_report(results: Results, folder: Path) -> int:
    (folder / "survey.md").write_text(markdown.report(results))
    try:
        from limits import plots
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
        results = survey.resume_or_start(path, _announce)
        survey.Survey(shop, results, path, _announce).run(chosen, asked.day or DAYS)
    return _write_report(results, asked.out)


def _report(asked: argparse.Namespace) -> int:
    results = Results.load(asked.file)
    folder = asked.out or asked.file.parent
    folder.mkdir(parents=True, exist_ok=True)
    return _write_report(results, folder)


def _cost(asked: argparse.Namespace) -> int:
    with _workshop(asked) as (shop, chosen):
        print(cost.by_stage(shop, chosen, asked.day or DAYS, asked.full, _announce))
    return 0


def _rebuild(asked: argparse.Namespace) -> int:
    with _workshop(asked) as (shop, chosen):
        print(cost.of_rebuild(shop, chosen, asked.inputs, _announce))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="limits", description="The constexpr limits explorer.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    project = argparse.ArgumentParser(add_help=False)
    project.add_argument(
        "--compiler", action="append", default=[], metavar="CXX", help="default: all"
    )
    project.add_argument("--build", type=Path, metavar="DIR", help="take the tools from this build")
    days = argparse.ArgumentParser(add_help=False, parents=[project])
    days.add_argument("--day", action="append", type=int, choices=DAYS, help="default: all")

    command = commands.add_parser(
        "probe", help="find the limits that a file needs", epilog="Compiler flags follow a --."
    )
    command.add_argument("file", type=Path)
    command.add_argument("--compiler", metavar="CXX", help="default: the database's, or c++")
    command.add_argument(
        "--compile-commands", "-p", type=Path, metavar="PATH", help="take flags from it"
    )
    command.add_argument("--json", action="store_true")
    command.add_argument(
        "--min-headroom", type=_share, metavar="SHARE", help="fail below 0.2 or 20%%"
    )
    command.add_argument(
        "--timeout",
        type=_positive,
        default=Caps.seconds,
        metavar="SECONDS",
        help="cap on one compilation",
    )
    command.add_argument(
        "--memory",
        type=_positive,
        default=Caps.megabytes,
        metavar="MB",
        help="cap on its address space",
    )
    command.set_defaults(run=_probe)

    command = commands.add_parser(
        "survey", parents=[days], help="measure the days on each compiler"
    )
    command.add_argument("--out", type=Path, default=Path("build/survey"), metavar="DIR")
    command.set_defaults(run=_survey)

    command = commands.add_parser("report", help="write a stored survey's table and plots again")
    command.add_argument("file", type=Path, help="a survey.json")
    command.add_argument("--out", type=Path, metavar="DIR", help="default: beside it")
    command.set_defaults(run=_report)

    command = commands.add_parser(
        "cost", parents=[days], help="split each day's compile cost by stage"
    )
    command.add_argument("--full", action="store_true", help="also measure the full proof")
    command.set_defaults(run=_cost)

    command = commands.add_parser(
        "rebuild", parents=[project], help="time a rebuild with new inputs"
    )
    command.add_argument(
        "--inputs", type=Path, metavar="DIR", help="use the dearest of its day21/ ..."
    )
    command.set_defaults(run=_rebuild)
    return parser


def main() -> int:
    arguments = sys.argv[1:]
    end = arguments.index("--") if "--" in arguments else len(arguments)
    asked = _parser().parse_args(arguments[:end], argparse.Namespace(flags=arguments[end + 1 :]))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return int(asked.run(asked))
    except (ExplorerError, OSError) as error:
        _announce(f"limits: {error}")
        return getattr(error, "status", ExplorerError.status)
    except KeyboardInterrupt:
        resumes = "; the same command resumes it" if asked.run is _survey else ""
        _announce(f"limits: interrupted{resumes}")
        return 130
