"""The processor time and the memory that a sandbox has used, as the host's kernel counts them."""

import os
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_PARENT, _ENDED_CHILDREN = 1, slice(13, 15)


@dataclass(frozen=True)
class Cpu:
    """Seconds spent running. Waiting for a core adds nothing, so a busy machine hardly moves them."""

    main_threads: float
    total: float


def cpu_below(root: int) -> Cpu:
    """Of all the descendants of a process. Those that have ended count towards the total alone."""
    main_threads = total = 0.0
    for pid, fields in _descendants(root):
        with suppress(OSError):
            main_threads += int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_bytes().split()[0]) / 1e9
            # The id of another process's CPU clock, as clock_getcpuclockid(3) makes it.
            total += time.clock_gettime(~pid << 3 | 2)
            total += sum(map(int, fields[_ENDED_CHILDREN])) / os.sysconf("SC_CLK_TCK")
    return Cpu(main_threads, total)


def peak_memory_below(root: int) -> int:
    """The sum of the living commands' highest resident sizes, in bytes. The root's child is process 1."""
    kilobytes = 0
    for pid, fields in _descendants(root):
        with suppress(OSError):
            found = re.search(rb"^VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_bytes(), re.MULTILINE)
            if found and int(fields[_PARENT]) != root:
                kilobytes += int(found[1])
    return kilobytes * 1024


def busy_below(root: int) -> bool:
    """Whether any thread is running, waiting for a core or waiting for the disk."""
    for pid, _ in _descendants(root):
        with suppress(OSError):
            for thread in Path(f"/proc/{pid}/task").iterdir():
                if (thread / "stat").read_bytes().rpartition(b") ")[2][:1] in (b"R", b"D"):
                    return True
    return False


def _descendants(root: int) -> Iterator[tuple[int, list[bytes]]]:
    children = defaultdict(list)
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError, IndexError), open(f"/proc/{pid}/stat", "rb") as file:
            # The process chooses its own name, which comes in brackets before the fields.
            fields = file.read().rpartition(b")")[2].split()
            children[int(fields[_PARENT])].append((int(pid), fields))
    found = children.pop(root, [])
    while found:
        child = found.pop()
        yield child
        found += children.pop(child[0], [])
