"""Measures each day on each compiler, and saves after every measurement."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from limits.compilers import Compiler
from limits.errors import CapError, ExplorerError
from limits.measure import Measurement
from limits.search import Verdict, least_near, least_values
from limits.survey.results import Cost, Need, Results
from limits.survey.workshop import CAPS, Stage, Workshop, Yardstick, sources_fingerprint
from limits.unit import Overrun, Unit, Values

# What `aoc21-generate --size` is given, until the default budget is passed.
SIZES = {22: [210, 420, 630, 840], 23: [4, 8], 24: [2, 38], 25: [70, 140, 200]}
# Inputs that one evaluation cannot solve: a size, or the text.
DEMANDING: dict[int, tuple[str, int | str]] = {
    22: ("1,100 cuboids", 1100),
    23: (
        "the burrow ABDC/DBCA",
        "#############\n#...........#\n###A#B#D#C###\n  #D#B#C#A#\n  #########\n",
    ),
    25: ("a floor of 340 by 340", 340),
}
TOLERANCE = 0.2  # the plots have a logarithmic scale, and each compilation takes seconds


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

    def run(self, compilers: list[Compiler], days: list[int], with_limits: bool) -> None:
        pairs = [(compiler, day) for compiler in compilers for day in days]
        for number, (compiler, day) in enumerate(pairs, 1):
            self.announce(f"[{number}/{len(pairs)}] {compiler.name}, day {day}")
            self.results.versions[compiler.name] = compiler.version
            if self._cost(compiler, day, None).status != "agrees":
                continue
            if with_limits and not compiler.experimental:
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
        except CapError as error:
            cost = Cost(compiler.name, day, size, "fails", f"passes the {error.cap}", 0, 0, 0, 0)
        self.results.costs.append(cost)
        self.results.save(self.path)
        return cost

    def _measure_cost(self, compiler: Compiler, day: int, size: int | None) -> Cost:
        shop = self.workshop
        file = shop.usual_input(day) if size is None else shop.generated_input(day, "--size", size)
        if (compiler, day) not in self.baselines:
            unit = shop.unit(day, file, Stage.INCLUDES)
            self.baselines[compiler, day], _ = shop.compile(compiler, unit, runs=2)
        run, outcome = shop.compile(compiler, shop.unit(day, file, Stage.SOLVING), 1 if size else 2)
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
        """Every limit for the usual input, and that on work for the demanding one."""
        shop, work = self.workshop, compiler.limits[0]

        def is_missing(split: bool, name: str) -> bool:
            known = ((n.compiler, n.day, n.split, n.input) for n in self.results.needs)
            return (compiler.name, day, split, name) not in known

        def record(split: bool, name: str, values: Values) -> None:
            for limit, value in values.items():
                need = Need(compiler.name, day, split, limit.flag, value, limit.stock, name)
                self.results.needs.append(need)
            self.results.save(self.path)

        file, name = shop.usual_input(day), ""
        if is_missing(False, name):
            attempt = self._attempts(compiler, day, file, Stage.UNSPLIT)
            record(False, name, least_values(attempt, compiler.limits, TOLERANCE))
        whole = self.results.work_need(compiler.name, day, split=False)
        assert whole is not None
        if day in DEMANDING:
            usual_work = shop.at_run_time(day, file).work
            file, name = self._demanding_input(day), DEMANDING[day][0]
            growth = shop.at_run_time(day, file).work / usual_work
        else:
            growth = 1

        guesses = {False: round(whole.value * growth), True: min(whole.value, work.stock // 5)}
        for split, guess in guesses.items():
            if is_missing(split, name):
                stage = Stage.UNBUDGETED if split else Stage.UNSPLIT
                attempt = self._attempts(compiler, day, file, stage)
                record(split, name, {work: least_near(attempt, guess, work, TOLERANCE)})

    def _demanding_input(self, day: int) -> Path:
        _, recipe = DEMANDING[day]
        if isinstance(recipe, int):
            return self.workshop.generated_input(day, "--size", recipe)
        path = self.workshop.scratch / f"day{day}-demanding.txt"
        path.write_text(recipe)
        return path

    def _attempts(
        self, compiler: Compiler, day: int, file: Path, stage: Stage
    ) -> Callable[[Values], Verdict]:
        unit = Unit(compiler, self.workshop.unit(day, file, stage), self.workshop.flags, CAPS)

        def attempt(values: Values) -> Verdict:
            run = unit.compile(values, "-fsyntax-only")
            if verdict := run.succeeded or Overrun.in_working_file(run):
                return verdict
            # A chain reports a link that is too long in its own words.
            if stage is Stage.UNBUDGETED and all(v < limit.stock for limit, v in values.items()):
                return False
            raise ExplorerError(f"{compiler.name} fails on day {day}:\n{run.first_error()}")

        return attempt
