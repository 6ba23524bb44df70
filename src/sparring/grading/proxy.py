"""A relay between a service and its database, which counts connections and round trips, and forces races.

It relies on what all four stores share: a connection begins with one message from the client, and the
server answers each message. The only message that it recognises is MongoDB's heartbeat.
"""

import re
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

MAX_CONNECTIONS = 150
_CHUNK = 65536
_HELLO = re.compile(rb".{12}\xdd\x07\0\0.{10}(hello|ismaster)\0", re.DOTALL | re.IGNORECASE)
"""An OP_MSG with that command."""


@dataclass(eq=False)
class _Link:
    client: socket.socket
    server: socket.socket
    greeted: bool = False
    answer_due: bool = True
    held: bool = False
    asked: bool = False
    """The service spoke last."""


class DatabaseProxy:
    def __init__(self, upstream: Path, folder: Path) -> None:
        self._upstream = upstream
        self._links: set[_Link] = set()
        self._changed = threading.Condition()
        self._gated = False
        self.round_trips = 0
        folder.mkdir()
        folder.chmod(0o755)
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(folder / upstream.name))
        (folder / upstream.name).chmod(0o666)
        self._listener.listen(MAX_CONNECTIONS)
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def connections(self) -> int:
        return len(self._links)

    @property
    def busy(self) -> bool:
        """Whether the service is waiting for the database on any connection."""
        with self._changed:
            return any(link.asked for link in self._links)

    @contextmanager
    def gate(self) -> Iterator[None]:
        """Hold back what the service sends to the database, until `release` lets a round through."""
        self._gated = True
        try:
            yield
        finally:
            self._gated = False
            self.release()

    def release(self) -> int:
        """Let through all that is held, and say on how many connections."""
        with self._changed:
            held = [link for link in self._links if link.held]
            for link in held:
                link.held, link.answer_due = False, True
            self._changed.notify_all()
        return len(held)

    def wait_until_held(self, count: int, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: sum(link.held for link in self._links) >= count, seconds)

    def wait_for_answers(self, seconds: float) -> bool:
        """False if the database has not answered in time, which is how waiting for a lock looks."""
        with self._changed:
            return self._changed.wait_for(lambda: not any(link.answer_due for link in self._links), seconds)

    def wait_for_an_answer(self, released: int, seconds: float) -> None:
        """Whoever holds a lock is always answered, so until one answer has come the database is only slow."""
        with self._changed:
            self._changed.wait_for(lambda: sum(link.answer_due for link in self._links) < released, seconds)

    @property
    def connecting(self) -> bool:
        """Whether an answer is due although nothing was released: a connection is being opened."""
        with self._changed:
            return any(link.answer_due for link in self._links)

    def close(self) -> None:
        _hang_up(self._listener)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        with client, socket.socket(socket.AF_UNIX) as server:
            link = _Link(client, server)
            with self._changed:
                if len(self._links) >= MAX_CONNECTIONS:
                    return
                self._links.add(link)
            with suppress(OSError):
                server.connect(str(self._upstream))
                answers = threading.Thread(target=_pump, args=(link, server, self._answer), daemon=True)
                answers.start()
                _pump(link, client, self._ask)
                answers.join()
            with self._changed:
                self._links.discard(link)
                self._changed.notify_all()

    def _ask(self, link: _Link, data: bytes) -> None:
        if link.greeted and _is_heartbeat(data):
            link.server.sendall(data)
            return
        with self._changed:
            # The handshake is never held, or a request with a new connection would fall a round behind.
            link.held = held = self._gated and link.greeted
            self.round_trips += not link.asked
            link.greeted = link.asked = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not link.held)
        if held:
            # Requests that share a connection must go in one round, or one would fall a step behind.
            with suppress(BlockingIOError):
                data += link.client.recv(_CHUNK, socket.MSG_DONTWAIT)
        link.server.sendall(data)

    def _answer(self, link: _Link, data: bytes) -> None:
        with self._changed:
            # MySQL speaks first, and its greeting answers nothing.
            answers = link.greeted
            link.asked = False
        link.client.sendall(data)
        with self._changed:
            link.answer_due = link.answer_due and not answers
            self._changed.notify_all()


def _is_heartbeat(data: bytes) -> bool:
    """The driver sends these on its own timer, and the server may sit on one for ten seconds."""
    return bool(_HELLO.match(data)) and int.from_bytes(data[:4], "little") == len(data)


def _pump(link: _Link, source: socket.socket, forward: Callable[[_Link, bytes], None]) -> None:
    with suppress(OSError):
        while data := source.recv(_CHUNK):
            forward(link, data)
    _hang_up(link.client)
    _hang_up(link.server)


def _hang_up(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
