"""Runs commands under caps, and measures their CPU time and peak memory."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING

from limits import interrupts
from limits.errors import CapError, ExplorerError

if TYPE_CHECKING:
    import resource  # which Windows lacks

USUAL_STACK_MEGABYTES = 8
_ON_MACOS = sys.platform == "darwin"
_LOG_END_BYTES = 32 << 20
_OUT_OF_MEMORY = re.compile(
    r"out of memory|memory exhausted|bad_alloc|Cannot allocate memory|failed to map segment", re.I
)
_CRASH = re.compile(
    r"(?m)^\S+ (internal compiler error|error: unable to execute command): "
    r"(Segmentation fault|Illegal instruction|Bus error)|^\S+ error: clang frontend command failed"
)


@dataclass(frozen=True)
class Caps:
    seconds: float = 60
    megabytes: int = 4096
    stack_megabytes: int = USUAL_STACK_MEGABYTES


@dataclass(frozen=True)
class Patience:
    """After so many seconds a command is held, and goes on only if that is worth it."""

    seconds: float
    is_worth_waiting: Callable[[], bool]


@dataclass(frozen=True)
class Measurement:
    status: int  # negative for a signal
    output: str
    cpu_seconds: float
    peak_megabytes: float

    @property
    def succeeded(self) -> bool:
        return self.status == 0

    @property
    def crashed(self) -> bool:
        by_signal = self.status < 0 or self.status == 128 + signal.SIGSEGV
        return by_signal or (not self.succeeded and bool(_CRASH.search(self.output)))

    def first_error(self) -> str:
        lines = self.output.splitlines() or ["the compiler failed without a message"]
        return next((line for line in lines if "error: " in line), lines[0])[:500]

    def cause(self) -> str:
        """In a few words. Of a constant that fails, Clang gives the cause in a note."""
        for text in re.findall(r"(?:error|note): (.*)", self.output):
            if not re.match(r"constexpr variable|non-type template|in |while ", text):
                return str(text)[:80]
        return "the compiler gave no cause"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _signal(group: int, number: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)


def _resident_megabytes(group: int) -> float:
    listing = subprocess.run(["ps", "-A", "-o", "pgid=", "-o", "rss="], capture_output=True).stdout
    rows = (line.split() for line in listing.splitlines())
    return sum(int(kilobytes) for owner, kilobytes in rows if int(owner) == group) / 1024


class _Watch:
    """Keeps the caps that the system does not: that on time, and on macOS that on memory. It also
    ends the command after an interrupt."""

    def __init__(self, group: int, caps: Caps) -> None:
        self.group = group
        self.caps = caps
        self.passed_seconds: float | None = None
        self.passed_memory = False

    def _look_after(self, seconds: float, then: int, finished: threading.Event) -> None:
        deadline = time.monotonic() + seconds
        while not finished.wait(0.1):
            if _ON_MACOS and _resident_megabytes(self.group) > self.caps.megabytes:
                self.passed_memory = True
            if self.passed_memory or interrupts.has_come():
                _signal(self.group, signal.SIGKILL)
            elif time.monotonic() > deadline:
                self.passed_seconds = self.caps.seconds if then == signal.SIGKILL else None
                _signal(self.group, then)

    def _wait(self, seconds: float, then: int) -> "tuple[int, resource.struct_rusage]":
        """Until the command ends, or gets the signal `then` after so many seconds."""
        finished = threading.Event()
        watcher = threading.Thread(target=self._look_after, args=(seconds, then, finished))
        watcher.start()
        try:
            return os.wait4(self.group, os.WUNTRACED if then == signal.SIGSTOP else 0)[1:]
        finally:
            finished.set()
            watcher.join()

    def until_the_end(self, patience: Patience | None) -> "tuple[int, resource.struct_rusage]":
        if patience is None:
            return self._wait(self.caps.seconds, signal.SIGKILL)
        status, usage = self._wait(patience.seconds, signal.SIGSTOP)
        if not os.WIFSTOPPED(status):
            return status, usage
        if patience.is_worth_waiting():
            _signal(self.group, signal.SIGCONT)
        else:
            self.passed_seconds = patience.seconds
            _signal(self.group, signal.SIGKILL)
        return self._wait(self.caps.seconds - patience.seconds, signal.SIGKILL)


def _both_ends(log: IO[bytes]) -> str:
    """GCC names the cause at the end of a long log, and Clang at its start."""
    size = log.seek(0, os.SEEK_END)
    log.seek(0)
    head = log.read(_LOG_END_BYTES)
    log.seek(max(len(head), size - _LOG_END_BYTES))
    return (head + log.read()).decode(errors="replace")


def measure(
    command: Sequence[str], caps: Caps, folder: Path | None = None, patience: Patience | None = None
) -> Measurement:
    if os.name != "posix":
        raise ExplorerError("measuring needs a POSIX system; on Windows, use WSL or Cygwin")
    # The shell sets the limits, since Python cannot safely do so between threads. The stack's is a
    # soft one, as in a user's shell: GCC raises it for itself.
    script = (
        ("" if _ON_MACOS else f"ulimit -v {caps.megabytes * 1024} 2>/dev/null; ")
        + f"ulimit -S -s {caps.stack_megabytes * 1024} 2>/dev/null || ulimit -S -s $(ulimit -H -s)"
        + '; ulimit -c 0; exec "$@"'
    )
    repeatable = {"LC_ALL": "C", "CCACHE_DISABLE": "1", "SOURCE_DATE_EPOCH": "0"}
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            ["sh", "-c", script, "sh", *command],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd=folder,
            env={**os.environ, **repeatable},
            start_new_session=True,
        )
        watch = _Watch(process.pid, caps)
        try:
            status, usage = watch.until_the_end(patience)
            process.returncode = os.waitstatus_to_exitcode(status)
        except BaseException:
            _signal(process.pid, signal.SIGKILL)
            raise
        output = _both_ends(log)

    interrupts.raise_if_one_has_come()
    if watch.passed_seconds:
        raise CapError(f"time cap of {watch.passed_seconds:g} s", "--timeout", output)
    if watch.passed_memory or (status != 0 and _OUT_OF_MEMORY.search(_unquoted(output))):
        raise CapError(f"memory cap of {caps.megabytes} MB", "--memory", output)
    megabytes = usage.ru_maxrss / (1 << 20 if _ON_MACOS else 1 << 10)
    return Measurement(process.returncode, output, usage.ru_utime + usage.ru_stime, megabytes)


def _unquoted(output: str) -> str:
    """Without the lines that are about the source, which may say anything."""
    return "\n".join(line for line in output.splitlines() if not re.search(r"^ |:\d+:\d+: ", line))


def least_of(runs: int, command: Sequence[str], caps: Caps) -> Measurement:
    return min((measure(command, caps) for _ in range(runs)), key=lambda run: run.cpu_seconds)
