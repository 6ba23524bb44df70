"""The trace of a live match. It is written as it happens, so it outlives the process and fills no memory."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from sparring.errors import HostError
from sparring.store.blobs import encode
from sparring.store.db import decode_events
from sparring.trace.events import Event, ToolCall

FULL_OUTPUT_BYTES = 50_000_000
"""Once the journal is this large, only the end of each command's output is kept."""
_TAIL = 2_000

Watcher = Callable[[Event], None]


class Journal:
    def __init__(self, file: Path, watcher: Watcher | None = None) -> None:
        self._file = file
        self._watcher = watcher
        self._lock = threading.Lock()
        file.touch()
        # A kill or a full disk may leave half a line. It is never read, and the next event overwrites it.
        self._size = file.read_bytes().rfind(b"\n") + 1

    def record(self, event: Event) -> None:
        if event.at is None:
            event = event.model_copy(update={"at": time.time()})
        with self._lock:
            line = encode(_shortened(event) if self._size > FULL_OUTPUT_BYTES else event) + b"\n"
            try:
                with self._file.open("r+b") as journal:
                    journal.seek(self._size)
                    journal.write(line)
            except OSError as error:
                raise HostError(f"Cannot write the trace to {self._file}: {error.strerror}.") from error
            self._size += len(line)
        if self._watcher:
            self._watcher(event)

    def events(self) -> tuple[Event, ...]:
        with self._lock:
            events = decode_events(self._file.read_bytes()[: self._size].splitlines())
        return tuple(sorted(events, key=lambda event: event.at or 0.0))


def written_lines(file: Path) -> list[bytes]:
    """A journal's events, undecoded, while another process may be writing it or removing it."""
    try:
        return file.read_bytes().split(b"\n")[:-1]
    except FileNotFoundError:
        return []


def _shortened(event: Event) -> Event:
    if isinstance(event, ToolCall) and event.output and len(event.output) > _TAIL:
        return event.model_copy(update={"output": f"[cut: the trace is full]\n{event.output[-_TAIL:]}"})
    return event
