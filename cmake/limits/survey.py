"""Measures each day on each compiler, and saves after every measurement."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

from limits.compilers import Compiler, Limit
from limits.errors import RunawayError
from limits.measure import Measurement, abandon_all
from limits.probe import Probe
from limits.results import Cost, Need, Results
from limits.workshop import CAPS, Stage, Workshop, Yardstick, shipped_input, sources_fingerprint

# What `aoc21-generate --size` is given, until the default budget is passed.
SIZES = {
    22: [105, 210, 420, 840, 1260, 1680, 2520, 3360],
    23: [2, 3, 4, 6, 8, 12, 16],
    24: [2, 14, 38],
    25: [35, 70, 140, 200, 280, 400, 560],
}
TOLERANCE = 0.02  # exact values would take three times as long


def resume_or_start(path: Path, announce: Callable[[str], None]) -> Results:
    if path.exists():
        results = Results.load(path)
        if results.sources == sources_fingerprint():
            announce(f"resuming with {len(results.costs) + len(results.needs)} measurements")
            return results
        kept = path.replace(path.with_name(f"survey-{results.sources}.json"))
        announce(f"the sources have changed; starting anew and keeping the old results as {kept}")
    yardstick = Yardstick()
    return Results(sources_fingerprint(), round(yardstick.seconds(), 3), yardstick.compiler.name)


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
        file = shipped_input(day) if size is None else shop.generated_input(day, size)
        if (compiler, day) not in self.baselines:
            unit = shop.unit(day, shipped_input(day), Stage.INCLUDES)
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
            (n.split, n.flag)
            for n in self.results.needs
            if (n.compiler, n.day) == (compiler.name, day)
        }
        wanted = [(True, compiler.limits[0]), *((False, limit) for limit in compiler.limits)]
        with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
            searches = [
                pool.submit(self._need, compiler, day, split, limit)
                for split, limit in wanted
                if (split, limit.flag) not in known
            ]
            try:
                for search in as_completed(searches):
                    self.results.needs.append(search.result())
                    self.results.save(self.path)
            except BaseException:
                pool.shutdown(wait=False, cancel_futures=True)
                abandon_all()
                raise

    def _need(self, compiler: Compiler, day: int, split: bool, limit: Limit) -> Need:
        unit = self.workshop.unit(
            day, shipped_input(day), Stage.SOLVING if split else Stage.UNSPLIT
        )
        value = Probe(compiler, unit, self.workshop.flags, CAPS).need(limit, TOLERANCE)
        return Need(compiler.name, day, split, limit.flag, value, limit.stock)
