"""The sandbox in which a worker lives. Each of its lives is a new JavaScript realm in one Node process."""

import os
import select
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from sparring import tree
from sparring.challenge.scripts.payouts import CPU_SECONDS, END, MOST_BYTES, MOST_TRAFFIC
from sparring.grading.drivers.payouts.world import Stopped, World
from sparring.grading.failure import DidNotStart, Failure, Wrecked
from sparring.grading.stage import Stage
from sparring.sandbox.box import Box, Mount
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box
from sparring.text import shorten

_PATIENCE = 120
_NODE = (
    "node",
    "--experimental-vm-modules",
    "--disallow-code-generation-from-strings",
    "--frozen-intrinsics",
    "--max-old-space-size=512",
    "--single-threaded",
    "--no-warnings",
    "/platform/host.mjs",
)


class _Turn(BaseModel):
    """What a worker did before it had to wait."""

    calls: list[tuple[str, Any]] = []
    ended: str | None = None
    unloadable: str | None = None


class Runtime:
    def __init__(self, box: Box, calls: int, replies: int) -> None:
        self._box, self._calls, self._replies = box, calls, replies
        self._host = box.spawn(_NODE)
        self._wreck: Wrecked | None = None
        self._cpu_before = self._began = self._looked = 0.0
        self._traffic = 0

    @property
    def processor_seconds(self) -> float:
        return self._box.cpu().total - self._cpu_before

    def play(self, world: World) -> None:
        """Once a worker has hung or flooded the channel it is not run again, so that is waited for once."""
        if self._wreck:
            raise Failure(f"Not played, after an earlier run: {self._wreck}")
        self._cpu_before, self._traffic = self._box.cpu().total, 0
        self._began = self._looked = time.monotonic()
        try:
            while not world.over:
                with suppress(Stopped):
                    self._live(world)
        except Wrecked as wreck:
            self._wreck = wreck
            self._box.close()
            raise

    def _live(self, world: World) -> None:
        books = world.books
        turn = self._exchange({"now": books.now, "end": END})
        if turn.unloadable:
            raise DidNotStart(f"src/worker.js could not be loaded: {shorten(turn.unloadable, 600)}")
        while True:
            replies = [world.call(name, argument) for name, argument in turn.calls]
            if turn.ended:
                raise Failure(f"At minute {books.now} the worker {shorten(turn.ended, 600)}.")
            turn = self._exchange({"replies": replies, "now": books.now})

    def _exchange(self, message: dict[str, object]) -> _Turn:
        unsent = to_json(message, inf_nan_mode="null") + b"\n"
        while unsent := unsent[os.write(self._replies, unsent) :]:
            self._wait(self._replies, select.POLLOUT)
        line = b""
        while not line.endswith(b"\n"):
            self._wait(self._calls, select.POLLIN)
            line += os.read(self._calls, 1 << 16)
            # The calls that travel with a large one, and logs, must not count against it.
            if len(line) > 2 * MOST_BYTES:
                raise Wrecked(f"The worker passed more than {MOST_BYTES:,} bytes at once.")
        self._traffic += len(line)
        if self._traffic > MOST_TRAFFIC:
            raise Wrecked(f"The worker passed more than {MOST_TRAFFIC:,} bytes in one run.")
        try:
            return _Turn.model_validate_json(line)
        except ValidationError as error:
            raise Failure(
                "The worker passed a value that is nested too deeply or is not valid text."
            ) from error

    def _wait(self, pipe: int, event: int) -> None:
        poll = select.poll()
        poll.register(pipe, event)
        self._watch()
        while not poll.poll(250):
            self._watch()

    def _watch(self) -> None:
        if self._host.poll() is not None:
            raise Wrecked("The worker's process died, as it does when it runs out of memory.")
        if (now := time.monotonic()) - self._looked < 1:
            return
        self._looked = now
        if self.processor_seconds > CPU_SECONDS or now - self._began > _PATIENCE:
            raise Wrecked(
                f"The worker was stopped, having computed for over {CPU_SECONDS} seconds in one run."
            )


@contextmanager
def open_runtime(stage: Stage) -> Iterator[Runtime]:
    with scratch() as folder, ExitStack() as stack:
        workspace, platform = folder / "workspace", folder / "platform"
        tree.write(stage.tree, workspace)
        sources = {name: (Path(__file__).parent / name).read_text() for name in ("host.mjs", "realm.js")}
        tree.write(tree.from_texts(sources), platform)
        calls, replies = (stack.enter_context(_pipe(platform / name)) for name in ("calls", "replies"))
        with open_box(stage.challenge, workspace, mounts=[Mount(platform, "/platform")]) as box:
            yield Runtime(box, calls, replies)


@contextmanager
def _pipe(path: Path) -> Iterator[int]:
    """Node reads and writes a named pipe without its event loop, at a fraction of the cost of a socket."""
    os.mkfifo(path)
    path.chmod(0o666)
    descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
