"""Measures each day on each compiler, and saves after every measurement."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from limits.compilers import Compiler
from limits.errors import ExplorerError, RunawayError
from limits.measure import Measurement, cores, in_parallel
from limits.results import Cost, Need, Results
from limits.search import least_values
from limits.unit import Overrun, Unit, Values
from limits.workshop import CAPS, Stage, Workshop, Yardstick, sources_fingerprint

# What `aoc21-generate --size` is given, until the default budget is passed.
SIZES = {22: [210, 420, 840, 1260], 23: [4, 8], 24: [2, 38], 25: [70, 140, 200, 280]}
# Inputs that one evaluation cannot solve: a size, or the text.
DEMANDING: dict[int, tuple[str, int | str]] = {
    22: ("1,260 cuboids", 1260),
    23: (
        "the burrow ABDC/DBCA",
        "#############\n#...........#\n###A#B#D#C###\n  #D#B#C#A#\n  #########\n",
    ),
    25: ("a floor of 280 by 280", 280),
}
TOLERANCE = 0.1  # exact values would take four times as long


def resume_or_start(path: Path, announce: Callable[[str], None]) -> Results:
    if path.exists():
        results = Results.load(path)
        if results.sources == sources_fingerprint():
            announce(f"resuming with {len(results.costs) + len(results.needs)} measurements")
            return results
        kept = path.replace(path.with_name(f"survey-{results.sources}.json"))
        announce(f"the sources have changed; starting anew and keeping the old results as {kept}")
    yardstick = Yardstick()
    yard = round(yardstick.seconds(), 3)
    results = Results(sources_fingerprint(), yard, yardstick.compiler.name)
    return replace(results, tolerance=TOLERANCE, burrow="a burrow of median work")


@dataclass
class Survey:
    workshop: Workshop
    results: Results
    path: Path
    announce: Callable[[str], None]
    baselines: dict[tuple[Compiler, int], Measurement] = field(default_factory=dict)

    def run(self, compilers: list[Compiler], days: list[int]) -> None:
        pairs = [(compiler, day) for compiler in compilers for day in days]
        for number, (compiler, day) in enumerate(pairs, 1):
            self.announce(f"[{number}/{len(pairs)}] {compiler.name}, day {day}")
            self.results.versions[compiler.name] = compiler.version
            if self._cost(compiler, day, None).status != "agrees":
                continue
            if not compiler.experimental:
                self._needs(compiler, day)
            for size in SIZES.get(day, []):
                if self._cost(compiler, day, size).status != "agrees":
                    break

    def _cost(self, compiler: Compiler, day: int, size: int | None) -> Cost:
        for cost in self.results.costs:
            if (cost.compiler, cost.day, cost.size) == (compiler.name, day, size):
                return cost
        try:
            cost = self._measure_cost(compiler, day, size)
        except RunawayError as error:
            cost = Cost(compiler.name, day, size, "fails", str(error), 0, 0, 0, 0)
        self.results.costs.append(cost)
        self.results.save(self.path)
        return cost

    def _measure_cost(self, compiler: Compiler, day: int, size: int | None) -> Cost:
        shop = self.workshop
        file = shop.usual_input(day) if size is None else shop.generated_input(day, "--size", size)
        if (compiler, day) not in self.baselines:
            unit = shop.unit(day, file, Stage.INCLUDES)
            self.baselines[compiler, day], _ = shop.compile(compiler, unit, runs=3)
        run, outcome = shop.compile(compiler, shop.unit(day, file, Stage.SOLVING), 1 if size else 3)
        if outcome is None:
            return Cost(compiler.name, day, size, "fails", run.cause(), 0, 0, 0, 0)

        status, detail = "agrees", ""
        if outcome.answers is None:
            status = "falls back"
        elif outcome.answers != (wanted := shop.at_run_time(day, file).answers):
            status, detail = "disagrees", f"computed {outcome.answers}, but run time gives {wanted}"
        baseline = self.baselines[compiler, day]
        seconds = round(max(0, run.cpu_seconds - baseline.cpu_seconds), 3)
        megabytes = round(max(0, run.peak_megabytes - baseline.peak_megabytes))
        return Cost(
            compiler.name,
            day,
            size,
            status,
            detail,
            seconds,
            megabytes,
            outcome.work,
            outcome.links,
        )

    def _needs(self, compiler: Compiler, day: int) -> None:
        """Counts, unlike times, do not suffer from running side by side."""
        known = {
            (need.split, need.input)
            for need in self.results.needs
            if (need.compiler, need.day) == (compiler.name, day)
        }
        inputs = {"": self.workshop.usual_input(day)}
        if day in DEMANDING:
            inputs[DEMANDING[day][0]] = self._demanding_input(day)
        wanted = [(False, name) for name in inputs] + [(True, max(inputs))]

        def search(case: tuple[bool, str]) -> list[Need]:
            split, name = case
            return self._search(compiler, day, split, name, inputs[name])

        for needs in in_parallel(search, [case for case in wanted if case not in known], cores()):
            self.results.needs += needs
            self.results.save(self.path)

    def _demanding_input(self, day: int) -> Path:
        _, recipe = DEMANDING[day]
        if isinstance(recipe, int):
            return self.workshop.generated_input(day, "--size", recipe)
        path = self.workshop.scratch / f"day{day}-demanding.txt"
        path.write_text(recipe)
        return path

    def _search(
        self, compiler: Compiler, day: int, split: bool, name: str, file: Path
    ) -> list[Need]:
        source = self.workshop.unit(day, file, Stage.UNBUDGETED if split else Stage.UNSPLIT)
        unit = Unit(compiler, source, self.workshop.flags, CAPS)
        limits = unit.limits[:1] if split or name else unit.limits

        def attempt(values: Values) -> bool | Overrun:
            run = unit.compile(values, "-fsyntax-only")
            if verdict := run.succeeded or Overrun.in_working_file(run):
                return verdict
            raise ExplorerError(f"{compiler.name} fails on day {day}:\n{run.first_error()}")

        return [
            Need(compiler.name, day, split, limit.flag, value, limit.stock, name)
            for limit, value in least_values(attempt, limits, TOLERANCE).items()
        ]
