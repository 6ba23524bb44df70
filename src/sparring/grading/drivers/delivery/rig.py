"""A tree's worker in a sandbox, between a Redis database and the downstream."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from sparring import tree
from sparring.challenge.scripts.delivery import Wiring
from sparring.grading.broker import Broker, broker_at
from sparring.grading.drivers.delivery.downstream import Downstream, downstream_for
from sparring.grading.failure import Failure
from sparring.grading.service import last_words
from sparring.grading.stage import Stage
from sparring.sandbox.box import Box, Process
from sparring.sandbox.databases import Server
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box

PATIENCE_SECONDS = 25.0
HURRIED_SECONDS = 8.0
"""The wait once a worker has sat out `STALLS_BEFORE_HURRY`, so that a stuck one cannot cost many minutes."""
STALLS_BEFORE_HURRY = 2
_LOOK_SECONDS = 0.04


class Rig:
    def __init__(self, wiring: Wiring, box: Box, server: Server, downstream: Downstream) -> None:
        self.wiring = wiring
        self.downstream = downstream
        self._box = box
        self._server = server
        self._database = server.create()
        self._worker: Process | None = None
        self._stalls = 0

    def broker(self) -> AbstractContextManager[Broker]:
        return broker_at(self._server.socket, self._database)

    def start(self, broker: Broker) -> None:
        """Start the worker unless it has been started, and wait until its group exists."""
        wiring = self.wiring
        if self._worker is None:
            env = wiring.env | self._server.access(self._database).env
            self._worker = self._box.spawn(wiring.worker, env=env)
        if not self.wait(lambda: broker.backlog(wiring.stream, wiring.group) is not None):
            raise Failure(f"The worker did not create the group {wiring.group} on {wiring.stream}.")

    def kill(self) -> None:
        if self._worker:
            self._worker.kill()
            self._worker = None

    def reset(self) -> None:
        """No worker, and an empty broker."""
        self.kill()
        self._database = self._server.create()

    def wait(self, done: Callable[[], bool]) -> bool:
        """False if it does not come about in time. A worker that exits meanwhile fails the check."""
        assert self._worker, "no worker is running"
        hurried = self._stalls >= STALLS_BEFORE_HURRY
        deadline = time.monotonic() + (HURRIED_SECONDS if hurried else PATIENCE_SECONDS)
        while not done():
            if (status := self._worker.wait(_LOOK_SECONDS)) is not None:
                raise Failure(f"The worker exited with {status}. {last_words(self._worker)}".strip())
            if time.monotonic() > deadline:
                self._stalls += 1
                return False
        return True


@contextmanager
def rig_for(stage: Stage, wiring: Wiring) -> Iterator[Rig]:
    challenge, server = stage.challenge, stage.database()
    assert server, "the challenge has no Redis"
    with scratch() as folder:
        tree.write(stage.tree, folder / "workspace")
        with (
            open_box(challenge, folder / "workspace", mounts=[server.access("").mount]) as box,
            downstream_for(challenge.files[wiring.downstream], box.listen(wiring.port)) as downstream,
        ):
            yield Rig(wiring, box, server, downstream)
