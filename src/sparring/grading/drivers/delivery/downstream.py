"""The starter's downstream, in a sandbox of its own. A worker reaches its API and not its controls."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import ValidationError

from sparring.challenge.scripts.delivery import Effect, Trouble
from sparring.errors import HostError
from sparring.grading.client import NoReply, Pending, Request
from sparring.grading.failure import Failure
from sparring.grading.service import START_SECONDS
from sparring.records import Record
from sparring.sandbox.box import Box

MAX_CONNECTIONS = 100
_PORT = 4000
_CONTROL_PORT = 4001


class Ledger(Record):
    effects: tuple[Effect, ...]
    writes: tuple[float, ...]
    """When each write came, in milliseconds on the downstream's own clock. Its reply left later."""
    held: int


class Downstream:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._room = threading.Semaphore(MAX_CONNECTIONS)

    def arrange(self, trouble: Trouble) -> None:
        body = trouble.model_dump_json(include={"next", "repeat"}).encode()
        self._control(Request("PUT", f"/troubles/{trouble.subject}", body=body))

    def ledger(self, subject: str) -> Ledger:
        try:
            return Ledger.model_validate_json(self._control(Request("GET", f"/ledger/{subject}")))
        except ValidationError:
            raise Failure(f"The worker sent so many writes for {subject} that they cannot be read.") from None

    def serve(self, listener: socket.socket) -> None:
        """Passes the listener's connections to the API, byte for byte, until it is shut down."""
        with suppress(OSError):
            while self._room.acquire():
                threading.Thread(target=self._join, args=listener.accept()[:1], daemon=True).start()

    def _join(self, worker: socket.socket) -> None:
        with suppress(OSError, HostError), worker, self._box.connect(_PORT) as api:
            worker.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            replies = threading.Thread(target=_copy, args=(api, worker), daemon=True)
            replies.start()
            _copy(worker, api)
            replies.join()
        self._room.release()

    def _control(self, request: Request) -> bytes:
        try:
            reply = Pending(self._box.connect(_CONTROL_PORT), request, START_SECONDS).reply()
        except (OSError, NoReply):
            raise Failure("The downstream stopped answering under the worker's calls.") from None
        if reply.status != 200:
            raise HostError(f"The downstream refused {request.method} {request.path}: {reply.body!r}")
        return reply.body


def _copy(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    for end in (source, target):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


@contextmanager
def downstream_for(source: str, listener: socket.socket) -> Iterator[Downstream]:
    """`source` opens its control port last."""
    env = {"PORT": str(_PORT), "CONTROL_PORT": str(_CONTROL_PORT)}
    with listener, Box(["node"], env=env, cwd="/") as box:
        process = box.spawn(["node", "--input-type=module", "-"], stdin=source.encode())
        deadline = time.monotonic() + START_SECONDS
        while not _listens(box):
            if process.wait(0.02) is not None or time.monotonic() > deadline:
                raise HostError(f"The downstream did not start.\n{process.output()[-2000:]}")
        downstream = Downstream(box)
        threading.Thread(target=downstream.serve, args=(listener,), daemon=True).start()
        try:
            yield downstream
        finally:
            listener.shutdown(socket.SHUT_RDWR)


def _listens(box: Box) -> bool:
    with suppress(OSError), box.connect(_CONTROL_PORT):
        return True
    return False
