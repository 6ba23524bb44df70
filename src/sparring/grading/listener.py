"""An HTTP server that a sandboxed service finds on its own loopback, and that notes what it is sent."""

import re
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sparring.grading.failure import Wrecked
from sparring.sandbox.box import Box

MAX_REQUEST = 200_000
MAX_CONNECTIONS = 20
READ_SECONDS = 5.0

_LENGTH = re.compile(rb"^content-length: *(\d{1,9})", re.IGNORECASE | re.MULTILINE)


@contextmanager
def listening(box: Box, port: int, redirect: str | None = None) -> Iterator[list[bytes]]:
    """What each connection sent. It is in the list before the connection is answered."""
    try:
        server = box.listen(port)
    except OSError:
        raise Wrecked(f"The service holds port {port}, which belongs to another service.") from None
    heard: list[bytes] = []
    status = f"307 Temporary Redirect\r\nLocation: {redirect}" if redirect else "200 OK"
    answer = f"HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode()
    closing = threading.Event()
    thread = threading.Thread(target=_serve, args=(server, answer, heard, closing))
    thread.start()
    with server:
        try:
            yield heard
        finally:
            closing.set()
            server.shutdown(socket.SHUT_RDWR)
            thread.join()


def _serve(server: socket.socket, answer: bytes, heard: list[bytes], closing: threading.Event) -> None:
    while len(heard) < MAX_CONNECTIONS and not closing.is_set():
        try:
            connection, _ = server.accept()
        except OSError:
            return
        heard.append(b"")
        with connection, suppress(OSError):
            deadline = time.monotonic() + READ_SECONDS
            while not _complete(heard[-1]) and (left := deadline - time.monotonic()) > 0:
                connection.settimeout(left)
                if not (data := connection.recv(MAX_REQUEST)):
                    break
                heard[-1] += data
            connection.sendall(answer)


def _complete(request: bytes) -> bool:
    head, gap, body = request.partition(b"\r\n\r\n")
    if len(request) >= MAX_REQUEST:
        return True
    if b"chunked" in head.lower():
        return body.endswith(b"0\r\n\r\n")
    length = _LENGTH.search(head)
    return bool(gap) and len(body) >= (int(length[1]) if length else 0)
