"""Draws a survey. This is the one module that needs matplotlib."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from limits.survey.results import Results

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ["#0072B2", "#56B4E9", "#E69F00", "#D55E00", "#009E73", "#CC79A7", "#000000", "#999999"]
_SIZE_LABELS = {22: "Day 22: cuboids", 25: "Day 25: rows and columns"}


def _figure(title: str, panels: int = 1) -> tuple[Figure, list[Axes]]:
    # An opaque background keeps the plot readable on a dark page too.
    figure = Figure(figsize=(9, 4.4), layout="constrained", facecolor="white")
    figure.suptitle(title, fontweight="bold")
    all_axes = [figure.add_subplot(1, panels, panel + 1) for panel in range(panels)]
    for axes in all_axes:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#E4E4E4")
        axes.set_axisbelow(True)
    return figure, all_axes


def _colour(results: Results, compiler: str) -> str:
    measured = [name for name in results.versions if name in _working(results)]
    ordered = sorted(measured, key=lambda name: "(" in name)
    return _COLOURS[ordered.index(compiler) % len(_COLOURS)]


def _working(results: Results) -> list[str]:
    """The compilers that solved all usual inputs."""
    broken = {
        cost.compiler for cost in results.costs if cost.size is None and cost.status != "agrees"
    }
    return [name for name in results.versions if name not in broken]


def _label_days(axes: Axes, days: list[int], inputs: dict[int, str]) -> None:
    axes.set_xticks(range(len(days)), [f"Day {day}\n{inputs.get(day, '')}" for day in days])
    axes.set_xlim(-0.5, max(len(days), 1) - 0.5)


def _explain_yards(figure: Figure, results: Results) -> None:
    figure.supxlabel(results.yard, fontsize=9, color="#555555")


def _offset(index: int, count: int) -> float:
    return (index - (count - 1) / 2) * 0.8 / count


def _headroom(results: Results) -> Figure:
    figure, [axes] = _figure("Splitting keeps every evaluation under the stock limit")
    demanding = {need.day: need.input for need in results.needs if need.input}
    days = sorted(demanding or {need.day for need in results.needs})
    compilers = [
        name for name in _working(results) if any(n.compiler == name for n in results.needs)
    ]
    for index, compiler in enumerate(compilers):
        colour = _colour(results, compiler)
        axes.plot([], [], color=colour, linewidth=4, label=compiler)
        for place, day in enumerate(days):
            whole, link = (results.work_need(compiler, day, split) for split in (False, True))
            if whole and link:
                x = place + _offset(index, len(compilers))
                axes.plot([x, x], [whole.share, link.share], color=colour)
                axes.plot(x, whole.share, "o", color=colour, markerfacecolor="white", markersize=8)
                axes.plot(x, link.share, "o", color=colour, markersize=6)
    axes.plot(
        [], [], "o", color="black", markerfacecolor="white", markersize=8, label="one evaluation"
    )
    axes.plot([], [], "o", color="black", markersize=6, label="largest link of the chain")
    axes.axhline(1, color="black", linestyle="--", linewidth=1, label="stock limit")
    axes.set_yscale("log")
    axes.yaxis.set_major_formatter(FuncFormatter(lambda share, _: f"{share:.0%}"))
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.yaxis.set_minor_formatter(NullFormatter())
    axes.set_ylabel("Operations (GCC) or steps (Clang),\nas a share of the stock limit")
    _label_days(axes, days, demanding)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    return figure


def _cost(results: Results) -> Figure:
    figure, [axes] = _figure("What reading and solving a usual input costs the compiler")
    usual = [cost for cost in results.costs if cost.size is None]
    days = sorted({cost.day for cost in usual})
    compilers = _working(results)
    for index, compiler in enumerate(compilers):
        own = [cost for cost in usual if cost.compiler == compiler]
        axes.bar(
            [days.index(cost.day) + _offset(index, len(compilers)) for cost in own],
            [cost.cpu_seconds / results.yard_seconds for cost in own],
            width=0.75 / len(compilers),
            color=_colour(results, compiler),
            label=compiler,
        )
    axes.set_ylabel("CPU time in yards, less the includes")
    _label_days(axes, days, {23: results.burrow})
    _explain_yards(figure, results)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    return figure


def _growth(results: Results) -> Figure:
    figure, panels = _figure("How the cost grows with the input", len(_SIZE_LABELS))
    _explain_yards(figure, results)
    for axes, (day, label) in zip(panels, _SIZE_LABELS.items(), strict=True):
        for compiler in _working(results):
            points = [
                (cost.size, cost.cpu_seconds / results.yard_seconds)
                for cost in results.costs
                if (cost.compiler, cost.day, cost.status) == (compiler, day, "agrees") and cost.size
            ]
            sizes, yards = [size for size, _ in points], [yard for _, yard in points]
            axes.plot(sizes, yards, "o-", color=_colour(results, compiler), label=compiler)
        axes.set_xlabel(label)
        axes.set_ylabel("CPU time in yards, less the includes")
        axes.set_xlim(left=0)
        axes.set_ylim(bottom=0)
    panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    return figure


def draw(results: Results, folder: Path) -> None:
    for name, plot in {"headroom": _headroom, "cost": _cost, "growth": _growth}.items():
        plot(results).savefig(folder / f"{name}.png", dpi=100, metadata={"Software": None})
