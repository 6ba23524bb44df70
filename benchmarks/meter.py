"""Wall time, processor time and peak memory of a command with all its descendants."""

import ctypes
import os
import platform
import re
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_PERF_EVENT_OPEN = {"x86_64": 298, "aarch64": 241}
_SOFTWARE, _TASK_CLOCK, _CLOSE_ON_EXEC = 1, 1, 8
_INHERIT, _UNPRIVILEGED = 2, 0b110_0000
_SAMPLE_SECONDS = 0.2


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float

    def __sub__(self, other: "Cost") -> "Cost":
        return Cost(self.wall - other.wall, self.cpu - other.cpu)

    def __truediv__(self, count: float) -> "Cost":
        return Cost(self.wall / count, self.cpu / count)


class Meter:
    """Counts the programs that this process starts, and theirs. Make it before any thread.

    It reads the kernel's task clock, because `getrusage` leaves out whatever is killed as a sandbox closes.
    """

    def __init__(self) -> None:
        wanted = struct.pack("IIQQQQQ16x", _SOFTWARE, 64, _TASK_CLOCK, 0, 0, 0, _INHERIT | _UNPRIVILEGED)
        call = _PERF_EVENT_OPEN[platform.machine()]
        self._clock = ctypes.CDLL(None).syscall(call, wanted, 0, -1, -1, _CLOSE_ON_EXEC)
        if self._clock < 0:
            sys.exit("The kernel's task clock is closed to you. Set kernel.perf_event_paranoid to 2 or less.")

    def now(self) -> Cost:
        (nanoseconds,) = struct.unpack("Q", os.read(self._clock, 8))
        return Cost(time.perf_counter(), nanoseconds / 1e9 - time.process_time())

    def run(self, command: Sequence[object], env: Mapping[str, str], cwd: Path) -> tuple[Cost, int, str]:
        """Its cost, its peak memory in bytes and its output."""
        with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
            began, peak = self.now(), 0
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": errors}
            with subprocess.Popen(list(map(str, command)), env=env, cwd=cwd, **streams) as running:
                while running.returncode is None:
                    peak = max(peak, _memory(running.pid))
                    with suppress(subprocess.TimeoutExpired):
                        running.wait(_SAMPLE_SECONDS)
            cost = self.now() - began
            output.seek(0)
            errors.seek(0)
            if running.returncode:
                sys.exit(f"{command[0]} failed:\n{output.read()}{errors.read()}")
            return cost, peak, output.read()


def _memory(pid: int) -> int:
    """Proportional set size, so that a page which several processes share is counted once."""
    size = 0
    with suppress(OSError):
        if found := re.search(r"^Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE):
            size += 1024 * int(found[1])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            with suppress(OSError):
                size += sum(_memory(int(child)) for child in children.read_text().split())
    return size
