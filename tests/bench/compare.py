"""Compares aoc21-bench with other programs on the same inputs, in the same run.

A peer is a command that takes DAY FILE REPS and ends its last line with "min_us N", where N is
"inf" for a day that it lacks. All figures are geometric means over the inputs.
"""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean


def least_microseconds(command: str, day: str, file: Path, repetitions: int) -> float:
    arguments = [*shlex.split(command), day, str(file), str(repetitions)]
    try:
        output = subprocess.run(arguments, capture_output=True, text=True, check=True, timeout=600)
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(f"compare: {error}")
    words = output.stdout.split()
    if words[-2:-1] != ["min_us"]:
        sys.exit(f"compare: the output of {shlex.join(arguments)} does not end in 'min_us N'")
    return float(words[-1])


def least_times(commands: list[str], file: Path, rounds: int, repetitions: int) -> list[float]:
    """The programs take turns, so that a slow spell of the machine hits them alike."""
    day = file.parent.name.removeprefix("day")
    samples = [
        [least_microseconds(command, day, file, repetitions) for command in commands]
        for _ in range(rounds)
    ]
    return [min(times) for times in zip(*samples, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", help="the path of aoc21-bench")
    parser.add_argument("inputs", type=Path, help="a folder with day21/ to day25/, full of inputs")
    parser.add_argument("--peer", action="append", required=True, metavar="COMMAND")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--reps", type=int, default=50)
    asked = parser.parse_args()

    folders = [path for path in sorted(asked.inputs.glob("day*/")) if any(path.iterdir())]
    if not folders:
        sys.exit(f"compare: {asked.inputs} has no folder of inputs such as day22/")
    names = ["aoc21", *(Path(shlex.split(peer)[0]).name for peer in asked.peer)]
    print("     µs", *(f"{name:>14}" for name in names), "  aoc21 / each input's fastest peer")
    commands = [shlex.quote(asked.bench), *asked.peer]
    for folder in folders:
        rows = [least_times(commands, file, asked.rounds, asked.reps) for file in folder.iterdir()]
        columns = (f"{geometric_mean(times):14.2f}" for times in zip(*rows, strict=True))
        ratio = geometric_mean(ours / min(theirs) for ours, *theirs in rows)
        print(f"{folder.name:7}", *columns, f"{ratio:8.2f}", flush=True)


if __name__ == "__main__":
    main()
