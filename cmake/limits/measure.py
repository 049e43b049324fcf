"""Runs a command under caps, and measures its CPU time and peak memory."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from limits.errors import RunawayError

_OUT_OF_MEMORY = re.compile(
    r"out of memory|memory exhausted|bad_alloc|Cannot allocate memory|failed to map segment", re.I
)
_running: set[int] = set()
_abandoned = threading.Event()


@dataclass(frozen=True)
class Caps:
    seconds: float = 60
    megabytes: int = 4096


@dataclass(frozen=True)
class Measurement:
    succeeded: bool
    output: str
    cpu_seconds: float
    peak_megabytes: float

    def first_error(self) -> str:
        lines = self.output.splitlines() or ["the compiler failed without a message"]
        return next((line for line in lines if "error" in line), lines[0])

    def cause(self) -> str:
        """In a few words. Of a constant that fails, Clang gives the cause in a note."""
        for text in re.findall(r"(?:error|note): (.*)", self.output):
            if not re.match(r"constexpr variable|non-type template|in |while ", text):
                return str(text)[:80]
        return "the compiler gave no cause"


def _kill(group: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


def abandon_all() -> None:
    """Ends the commands of all threads, after an interrupt."""
    _abandoned.set()
    for group in list(_running):
        _kill(group)


def measure(command: Sequence[str], caps: Caps, folder: Path | None = None) -> Measurement:
    # The shell sets the limits, since Python cannot safely do so between threads.
    capped = (
        f'ulimit -v {caps.megabytes * 1024}; ulimit -c 0; ulimit -s 262144 2>/dev/null; exec "$@"'
    )
    timed_out = threading.Event()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            ["sh", "-c", capped, "sh", *command],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd=folder,
            env={**os.environ, "LC_ALL": "C", "CCACHE_DISABLE": "1"},
            start_new_session=True,
        )

        def time_out() -> None:
            timed_out.set()
            _kill(process.pid)

        timer = threading.Timer(caps.seconds, time_out)
        _running.add(process.pid)
        try:
            timer.start()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = status
        except BaseException:
            _kill(process.pid)
            raise
        finally:
            timer.cancel()
            _running.discard(process.pid)
        log.seek(0)
        output = log.read(1 << 20).decode(errors="replace")

    if _abandoned.is_set():
        raise KeyboardInterrupt
    advice = "Is there an endless constexpr loop? If not, raise"
    if timed_out.is_set():
        raise RunawayError(f"stopped at the time cap of {caps.seconds:g} s. {advice} --timeout.")
    if status != 0 and _OUT_OF_MEMORY.search(_unquoted(output)):
        raise RunawayError(f"stopped at the memory cap of {caps.megabytes} MB. {advice} --memory.")
    return Measurement(status == 0, output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def _unquoted(output: str) -> str:
    """Without the lines that are about the source, which may say anything."""
    return re.sub(r"(?m)^( .*|.*:\d+:\d+: .*)$", "", output)


def least_of(runs: int, command: Sequence[str], caps: Caps) -> Measurement:
    return min((measure(command, caps) for _ in range(runs)), key=lambda run: run.cpu_seconds)
