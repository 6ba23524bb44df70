"""Another team's JSON service, which a sandboxed service calls and the grader serves from outside."""

import json
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import JsonValue

from sparring.sandbox.box import Box

MAX_CONNECTIONS = 300
_MAX_LINE = 8192


class Partner:
    """Gives one reply to every GET, at once or when it is let go."""

    def __init__(self, listener: socket.socket) -> None:
        self.reply: JsonValue = None
        self._listener = listener
        self._held: set[bytes] = set()
        self._answering = threading.Event()
        self._answering.set()
        self._room = threading.Semaphore(MAX_CONNECTIONS)
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def held(self) -> int:
        """How many different things have been asked for since it began to hold its replies."""
        return len(self._held)

    @contextmanager
    def holding(self) -> Iterator[None]:
        self._held = set()
        self._answering.clear()
        try:
            yield
        finally:
            self._answering.set()

    def _accept(self) -> None:
        with suppress(OSError):
            while self._room.acquire():
                threading.Thread(target=self._serve, args=self._listener.accept()[:1], daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        with suppress(OSError), client, client.makefile("rb") as lines:
            while asked := lines.readline(_MAX_LINE):
                while lines.readline(_MAX_LINE).strip():
                    pass
                if not self._answering.is_set():
                    self._held.add(asked)
                    self._answering.wait()
                body = json.dumps(self.reply).encode()
                head = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
                client.sendall(head % len(body) + body)
        self._room.release()


@contextmanager
def partner_in(box: Box, port: int) -> Iterator[Partner]:
    """Raises OSError if something in the sandbox has taken the port."""
    with box.listen(port) as listener:
        try:
            yield Partner(listener)
        finally:
            listener.shutdown(socket.SHUT_RDWR)
