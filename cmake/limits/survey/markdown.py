"""Results as Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from limits.survey.results import Cost, Results


def table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The first column is set to the left, the others to the right."""
    rule = ["---", *["--:"] * (len(heading) - 1)]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [heading, rule, *rows])


def _cost_row(results: Results, cost: Cost) -> list[object]:
    yards = f"{cost.cpu_seconds / results.yard_seconds:.2f}"
    return [cost.compiler, cost.day, cost.links, yards, f"{cost.peak_megabytes:.0f}"]


def _headroom_rows(results: Results, usual: list[Cost]) -> Iterator[list[object]]:
    for cost in usual:
        whole, link = (results.work_need(cost.compiler, cost.day, split) for split in (False, True))
        if whole and link:
            shares = f"{whole.share:.0%}", f"{link.share:.0%}"
            yield [cost.compiler, cost.day, whole.input or "the usual one", *shares]


def _needs_rows(results: Results) -> list[list[object]]:
    days = sorted({need.day for need in results.needs})
    unsplit = {(n.compiler, n.flag, n.day): n for n in results.needs if not n.split and not n.input}
    stock = {(need.compiler, need.flag): need.stock for need in unsplit.values()}
    order = list(results.versions)
    rows: list[list[object]] = [["Compiler and limit", "Stock", *(f"Day {day}" for day in days)]]
    for compiler, flag in sorted(stock, key=lambda key: (order.index(key[0]), key[1])):
        found = (unsplit.get((compiler, flag, day)) for day in days)
        values = (f"{need.value:,}" if need else "" for need in found)
        rows.append([f"{compiler} `{flag}`", f"{stock[compiler, flag]:,}", *values])
    return rows


def _growth_rows(results: Results) -> list[list[object]]:
    series: dict[tuple[str, int], list[str]] = {}
    for cost in results.costs:
        if cost.size is not None:
            yards = f"{cost.cpu_seconds / results.yard_seconds:.1f} / {cost.peak_megabytes:.0f}"
            shown = yards if cost.status == "agrees" else cost.status
            series.setdefault((cost.compiler, cost.day), []).append(f"{cost.size}: {shown}")
    return [[compiler, day, "; ".join(points)] for (compiler, day), points in series.items()]


def problems(results: Results) -> list[str]:
    return [
        f"{cost.compiler} {cost.status} on day {cost.day}"
        + (f" at size {cost.size}" if cost.size else "")
        + (f": `{cost.detail}`" if cost.detail else "")
        for cost in results.costs
        if cost.status in ("disagrees", "fails")
    ]


def report(results: Results) -> str:
    usual = [cost for cost in results.costs if cost.size is None and cost.status == "agrees"]
    versions = ", ".join(
        f"{name.split()[0]} {version}"
        for name, version in results.versions.items()
        if "(" not in name
    )
    heading, *needs = _needs_rows(results)
    trouble = "".join(f"- {problem}\n" for problem in problems(results))
    disagreements = sum(cost.status == "disagrees" for cost in results.costs)
    return (
        "\n".join(
            [
                "# Survey\n",
                f"Written by `python3 cmake/limits survey` for {versions}.",
                f"{results.yard} Time and memory leave out the includes. "
                f"Limits are rounded up by at most {results.tolerance:.0%}.\n",
                "## The usual inputs\n",
                f"These are the shipped ones, and for day 23 {results.burrow}. No check is run.\n",
                table(
                    ["Compiler", "Day", "Links", "Yards", "MB"],
                    (_cost_row(results, cost) for cost in usual),
                ),
                "## What splitting does\n",
                "The shares are of the stock limit on operations (GCC) or steps (Clang).\n",
                table(
                    ["Compiler", "Day", "Input", "Unsplit", "Largest link"],
                    _headroom_rows(results, usual),
                ),
                "## What one unsplit evaluation of a usual input needs\n",
                table([str(cell) for cell in heading], needs),
                "## Growth\n",
                table(["Compiler", "Day", "Size: yards / MB"], _growth_rows(results)),
                "## Agreement with the run-time solvers\n",
                f"Answers that differ: {disagreements}.\n",
                trouble,
            ]
        ).rstrip()
        + "\n"
    )
