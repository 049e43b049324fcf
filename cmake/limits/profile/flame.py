"""A profile as a flame graph."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from limits.profile.report import Report, frames
from limits.stacks.shares import Function
from limits.text import printable

_WIDTH, _MARGIN, _ROW, _HEADING = 1000, 10, 20, 56
_CHARACTER = 7.3  # the width of one, in a monospace font of 12 pixels
_CONSTANT, _LIBRARY = "#A6CEE8", "#D5D5D5"
_WARM = ("#F6B26B", "#F9CB7C", "#F4A582", "#FAD98F", "#F2BE9B")


@dataclass
class _Node:
    share: float = 0
    callees: dict[Function, "_Node"] = field(default_factory=dict)


def _boxes(root: _Node) -> Iterator[tuple[Function, float, float, int]]:
    """Each with its left edge, its share and its depth; the dearest callee is leftmost."""
    waiting = [(root, 0.0, 0)]
    while waiting:
        node, left, depth = waiting.pop()
        for function, callee in sorted(node.callees.items(), key=lambda item: -item[1].share):
            if callee.share * _WIDTH >= 1:
                yield function, left, callee.share, depth
                waiting.append((callee, left, depth + 1))
            left += callee.share


def _colour(function: Function, depth: int) -> str:
    if depth == 0:
        return _CONSTANT
    if function.in_a_library:
        return _LIBRARY
    return _WARM[zlib.crc32(function.name.encode()) % len(_WARM)]


def _label(name: str, share: float, width: float) -> str:
    room = int((width - 6) / _CHARACTER)
    unqualified = name.rpartition("::")[2].removeprefix("lambda at ")
    for label in (f"{name} {share:.0%}", name, unqualified):
        if len(label) <= room:
            return label
    return unqualified[: room - 1] + "…" if room >= 4 else ""


def svg(report: Report) -> str:
    root = _Node()
    for stack, share in report.shares.stacks.items():
        node = root
        for function in frames(stack):
            node = node.callees.setdefault(function, _Node())
            node.share += share
    boxes = list(_boxes(root))
    height = _HEADING + _ROW * (1 + max((depth for *_, depth in boxes), default=0)) + _MARGIN
    legend = (
        f"Width is the share of all {report.counts}, to about {100 * report.shares.margin:.0f} "
        "points. Blue: constants. Above each: what it calls. Grey: libraries."
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="monospace" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<g font-family="sans-serif"><text x="{_MARGIN}" y="22" font-size="16" font-weight="bold">'
        f"{escape(printable(report.title))}</text>",
        f'<text x="{_MARGIN}" y="42" fill="#555">{legend}</text></g>',
    ]
    for function, left, share, depth in boxes:
        name = printable(function.name)
        x, width = _MARGIN + left * (_WIDTH - 2 * _MARGIN), share * (_WIDTH - 2 * _MARGIN)
        y = height - _MARGIN - _ROW * (depth + 1)
        parts.append(
            f"<g><title>{escape(name)}: {share:.1%}</title>"
            f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{_ROW}" '
            f'fill="{_colour(function, depth)}" stroke="white"/>'
            f'<text x="{x + 4:.1f}" y="{y + 14}">{escape(_label(name, share, width))}</text></g>'
        )
    return "\n".join([*parts, "</svg>\n"])
