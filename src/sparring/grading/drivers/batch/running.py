"""One run of a job. Holding its input back lets us kill it, or weigh it, at a known point of the feed."""

import os
import re
import select
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import FileIO

from sparring.challenge.feeds.lines import Line, as_sent
from sparring.challenge.scripts.batch import Batch, Feed, Run
from sparring.grading.failure import Failure
from sparring.sandbox.box import Box, Process
from sparring.text import inert, shorten

DATA = "/data"
OUT = "out"

_ERROR = re.compile(r"(FATAL ERROR|\w{0,40}Error)\b[^:]{0,60}: ")
_LINES_AT_ONCE = 100
_LOOK_SECONDS = 0.02
_MOST_SECONDS_TO_SETTLE = 10


def run_job(box: Box, batch: Batch, run: Run, lines: Sequence[Line]) -> int:
    """The megabytes that it held, if the script limits them."""
    with _started(box, batch) as job:
        if run.killed:
            half = len(lines) // 2
            job.feed(run.feed, lines[:half])
            job.write(lines[half].text.encode()[:10])
            job.settle()
            return 0
        job.feed(run.feed, lines)
        if batch.megabytes:
            job.settle()
        code = job.finish()
    fed = f"Fed {len(lines):,} lines"
    if run.feed.padding:
        fed += f" (about {len(lines) * run.feed.padding // 10**6} MB)"
    if batch.megabytes and job.peak > batch.megabytes:
        raise Failure(f"{fed}, the job held {job.peak} MB of memory, where {batch.megabytes} MB are allowed.")
    if code is None:
        raise Failure(f"{fed}, the job had not ended after {batch.seconds:g} seconds.")
    if code:
        raise Failure(f"{fed}, the job exited with {code}. {job.last_words()}".strip())
    return job.peak


class _Job:
    def __init__(self, box: Box, batch: Batch, process: Process, pipe: FileIO) -> None:
        self.peak = 0
        self._box = box
        self._weighed = batch.megabytes is not None
        self._process = process
        self._pipe = pipe
        self._deadline = time.monotonic() + batch.seconds

    def feed(self, feed: Feed, lines: Sequence[Line]) -> None:
        """One read ends inside a character. In production that is left to chance, and here it must not be."""
        wide = (at for at, line in enumerate(lines) if at and not line.flaw and not line.text.isascii())
        if split := next(wide, 0):
            self._write_lines(feed, lines[:split])
            data = as_sent(feed, [lines[split]]).encode()
            inside = next(at for at, byte in enumerate(data) if byte > 0x7F) + 1
            self.write(data[:inside])
            self.settle()
            self.write(data[inside:])
            lines = lines[split + 1 :]
        self._write_lines(feed, lines)

    def _write_lines(self, feed: Feed, lines: Sequence[Line]) -> None:
        for start in range(0, len(lines), _LINES_AT_ONCE):
            if self._running:
                self.write(as_sent(feed, lines[start : start + _LINES_AT_ONCE]).encode())

    def write(self, data: bytes) -> None:
        left, room = memoryview(data), select.poll()
        room.register(self._pipe, select.POLLOUT)
        # A job that stops reading is judged by what it leaves.
        with suppress(BrokenPipeError):
            while left and self._running:
                if room.poll(_LOOK_SECONDS * 1000):
                    left = left[self._pipe.write(left) or 0 :]

    def settle(self) -> None:
        """Wait until it has read all that was written, and has nothing to do. Some jobs never rest."""
        quiet, patience = 0, _MOST_SECONDS_TO_SETTLE + time.monotonic()
        while quiet < 2 and self._running and time.monotonic() < patience:
            self._process.wait(_LOOK_SECONDS)
            quiet = 0 if self._unread() or self._box.busy() else quiet + 1

    def finish(self) -> int | None:
        self._weigh()
        self._pipe.close()
        while self._running:
            self._process.wait(_LOOK_SECONDS)
            self._weigh()
        return self._process.poll()

    def last_words(self) -> str:
        lines = [line.strip() for line in self._process.output().splitlines() if line.strip()]
        errors = [line for line in lines[-60:] if _ERROR.match(line)]
        return inert(shorten((errors or lines or [""])[-1], 300))

    @property
    def _running(self) -> bool:
        return self._process.poll() is None and time.monotonic() < self._deadline

    def _weigh(self) -> None:
        if self._weighed:
            self.peak = max(self.peak, self._box.peak_memory() >> 20)

    def _unread(self) -> bool:
        import fcntl  # Windows has neither, and the package must import there.
        import termios

        return any(fcntl.ioctl(self._pipe, termios.FIONREAD, bytes(4)))


@contextmanager
def _started(box: Box, batch: Batch) -> Iterator[_Job]:
    source, sink = os.pipe()
    os.set_blocking(sink, False)
    with FileIO(sink, "w") as pipe:
        with FileIO(source):
            process = box.spawn([*batch.command, f"{DATA}/{OUT}"], stdin=source)
        try:
            yield _Job(box, batch, process, pipe)
        finally:
            # Before the pipe closes, which a job would take for the end of its feed.
            process.kill()
