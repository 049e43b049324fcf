"""The project as the measurements use it: its tools, its inputs, and units to compile."""

import hashlib
import re
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from limits.compilers import Compiler, installed
from limits.errors import ExplorerError
from limits.measure import Caps, Measurement, cores, least_of

ROOT = Path(__file__).resolve().parents[3]
DAYS = sorted(int(path.name[3:]) for path in (ROOT / "include/aoc21").glob("day[0-9][0-9]"))
CAPS = Caps(seconds=900, megabytes=16_384, stack_megabytes=64)
# That interpreter counts no steps, so where it miscomputes, nothing else ends a loop.
_EXPERIMENTAL_CAPS = Caps(seconds=60, megabytes=4096, stack_megabytes=64)
_BURROWS = 41


class Stage(Enum):
    """How far a unit goes. The value is the C++ that gets it there."""

    INCLUDES = 'constexpr message facts = message::of("");'
    PARSING = "constexpr message facts = message::of(last_index<chain_of<at<proof::off>, 0>>());"
    SOLVING = "constexpr message facts = facts_of<at<proof::off>>();"
    STANDARD = "constexpr message facts = facts_of<at<proof::standard>>();"
    FULL = "constexpr message facts = facts_of<at<proof::full>>();"
    UNBUDGETED = "static_assert(bool{result_for<at<proof::off, 1'000'000'000>>});"
    # In this form GCC does not try an evaluation twice before it reports a limit.
    UNSPLIT = "void solve() { if constexpr (unsplit<day>({input, {proof::off, no_limit}}) > 0) {} }"


@dataclass(frozen=True)
class Outcome:
    """What a solver found: `answers` is None after a fallback, and `links` 0 at run time."""

    answers: str | None
    work: int
    links: int = 0


def run_tool(*command: object) -> bytes:
    try:
        done = subprocess.run([str(word) for word in command], capture_output=True)
    except OSError as error:
        raise ExplorerError(f"cannot run {command[0]}: {error}") from error
    if done.returncode != 0:
        complaint = (done.stderr or done.stdout).decode(errors="replace")
        raise ExplorerError(f"{command[0]} failed:\n{complaint[-2000:]}")
    return done.stdout


def sources_fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sorted([*ROOT.glob("include/**/*.hpp"), *ROOT.glob("inputs/day*.txt")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def shipped_input(day: int) -> Path:
    return ROOT / f"inputs/day{day}.txt"


def require_source_tree() -> None:
    if not (ROOT / "tests/bench/yardstick.cpp").exists():
        raise ExplorerError(
            "this command measures aoc21's own days, so it needs aoc21's source tree and CMake: "
            "run `python3 cmake/limits` in a clone. Here, probe, profile and report work."
        )


def find_tool(build: Path, name: str) -> Path | None:
    """A multi-config generator has a folder for each configuration."""
    folders = [build, build / "Release", *sorted(build.glob("*/"))]
    paths = (folder / (name + suffix) for folder in folders for suffix in ("", ".exe"))
    return next((path for path in paths if path.is_file()), None)


class Yardstick:
    """The unit of compile cost, as GCC 12 defines it where that is installed."""

    def __init__(self) -> None:
        candidates = installed()
        self.compiler = next((each for each in candidates if each.name == "GCC 12"), candidates[0])

    def seconds(self, runs: int = 3) -> float:
        source = ROOT / "tests/bench/yardstick.cpp"
        command = [*self.compiler.command, "-std=c++20", "-fsyntax-only", str(source)]
        return least_of(runs, command, CAPS).cpu_seconds


class Workshop:
    def __init__(self, scratch: Path, build: Path | None, compiler: Compiler) -> None:
        """Builds the run-time tools with `compiler`, unless `build` already holds them."""
        self.scratch = scratch
        self.build = build or scratch / "tools"
        if build is None:
            run_tool(
                "cmake", "-S", ROOT, "-B", self.build, f"-DCMAKE_CXX_COMPILER={compiler.command[0]}"
            )
        self._bench, self._generate = map(self._tool, ("aoc21-bench", "aoc21-generate"))
        self.hana = (self.build / "hana-include-dir.txt").read_text()
        self.flags = [f"-I{ROOT / 'include'}", f"-I{Path(__file__).parent}", "-isystem", self.hana]

    def _tool(self, name: str) -> Path:
        if not find_tool(self.build, name):
            options = ["--config", "Release", "--parallel", cores(), "--target", name]
            run_tool("cmake", "--build", self.build, *options)
        if tool := find_tool(self.build, name):
            return tool
        raise ExplorerError(f"{name} was built, but is not in {self.build} or a folder in it")

    def generated_input(self, day: int, option: str, value: int) -> Path:
        path = self.scratch / f"day{day}{option}{value}.txt"
        path.write_bytes(run_tool(self._generate, day, option, value))
        return path

    def by_work(self, day: int, files: Iterable[Path]) -> list[Path]:
        return sorted(files, key=lambda file: (self.at_run_time(day, file).work, file))

    def usual_input(self, day: int) -> Path:
        """Burrows differ widely in work, so day 23's is the median of many."""
        if day != 23:
            return shipped_input(day)
        burrows = [self.generated_input(day, "--seed", seed) for seed in range(_BURROWS)]
        return self.by_work(day, burrows)[_BURROWS // 2]

    def at_run_time(self, day: int, file: Path) -> Outcome:
        words = run_tool(self._bench, day, file, 1).decode().split()
        return Outcome(f"{words[3]} {words[4]}", int(words[6]))

    def unit(self, day: int, file: Path, stage: Stage) -> Path:
        data = file.read_bytes()
        literal = "".join(f"\\x{byte:02x}" for byte in data)
        path = Path(tempfile.mkdtemp(dir=self.scratch)) / f"day{day}.cpp"
        path.write_text(
            f'#include <aoc21/day{day}/day.hpp>\n#include "facts.hpp"\n'
            f"namespace aoc21::detail {{\nusing day = day{day};\n"
            f'inline constexpr std::string_view input{{"{literal}", {len(data)}}};\n'
            "template <proof Level, uint64_t Budget = default_budget>\n"
            "using at = problem<day, input, compile_options{Level, Budget}>;\n"
            f"extern const message facts;\n{stage.value}\n}}\n"
        )
        return path

    def compile(
        self, compiler: Compiler, unit: Path, runs: int
    ) -> tuple[Measurement, Outcome | None]:
        """The outcome is None if the unit does not compile, or does not go as far as solving."""
        output = unit.with_suffix(".o")
        command = [*compiler.command, "-std=c++20", *self.flags, "-c", str(unit), "-o", str(output)]
        run = least_of(runs, command, _EXPERIMENTAL_CAPS if compiler.experimental else CAPS)
        facts = run.succeeded and re.search(rb"facts: (\d+) (\d+) ([ -~]*)", output.read_bytes())
        if not facts:
            return run, None
        return run, Outcome(facts[3].decode() or None, int(facts[1]), int(facts[2]))
