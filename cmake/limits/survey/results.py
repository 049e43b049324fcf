"""A survey's results, as they are stored in survey.json."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from limits.errors import ExplorerError

FORMAT = 1


@dataclass
class Cost:
    """One compilation under stock limits, less the cost of the includes."""

    compiler: str
    day: int
    size: int | None  # None for the usual input
    status: str  # "agrees", "disagrees", "falls back" or "fails"
    detail: str
    cpu_seconds: float
    peak_megabytes: float
    work: int
    links: int


@dataclass
class Need:
    """The value of one limit that an input needs."""

    compiler: str
    day: int
    split: bool
    flag: str
    value: int
    stock: int
    input: str = ""  # what the input is, if it is a demanding one and not the usual

    @property
    def share(self) -> float:
        return self.value / self.stock


@dataclass
class Results:
    sources: str  # a fingerprint of what was measured
    yard_seconds: float
    yard_compiler: str
    versions: dict[str, str] = field(default_factory=dict)
    costs: list[Cost] = field(default_factory=list)
    needs: list[Need] = field(default_factory=list)
    tolerance: float = 0.02  # how far above the least value a need may be
    burrow: str = "the shipped burrow"  # day 23's usual input

    @property
    def yard(self) -> str:
        return (
            "A yard is the CPU time of compiling tests/bench/yardstick.cpp: "
            f"{self.yard_seconds:.2f} s on {self.yard_compiler} in this run."
        )

    def save(self, path: Path) -> None:
        """An interrupt leaves the old file or the new one, never a part."""
        draft = path.with_suffix(".draft")
        draft.write_text(json.dumps({"format": FORMAT, **asdict(self)}, indent=1) + "\n")
        draft.replace(path)

    @staticmethod
    def load(path: Path) -> "Results":
        try:
            stored = json.loads(path.read_text(encoding="utf-8-sig"))
            if (found := stored.pop("format")) != FORMAT:
                raise ExplorerError(f"{path} has format {found}; this version reads {FORMAT}")
            stored["costs"] = [Cost(**cost) for cost in stored["costs"]]
            stored["needs"] = [Need(**need) for need in stored["needs"]]
            return Results(**stored)
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise ExplorerError(f"cannot read {path} as a survey: {error}") from error

    def work_need(self, compiler: str, day: int, split: bool) -> Need | None:
        """That of the limit on operations or steps, for the demanding input if there is one."""
        found = [
            need
            for need in self.needs
            if (need.compiler, need.day, need.split) == (compiler, day, split)
            and need.flag in ("-fconstexpr-ops-limit", "-fconstexpr-steps")
        ]
        return max(found, key=lambda need: need.input, default=None)
