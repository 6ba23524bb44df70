"""A connection on which submitted SQL runs.

It speaks PostgreSQL's simple query protocol itself, because libpq takes in a whole row, of up to a gigabyte,
before its caller can refuse it. The wait is bounded here too, since SQL can lift its own time-out.
"""

import select
import socket
import struct
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sparring.grading.failure import Failure
from sparring.text import shorten

MOST_BYTES = 1_000_000

_PROTOCOL_3 = 3 << 16
_HEADER = struct.Struct("!cI")
_COLUMN_DETAILS = 18


class Lost(Failure):
    """The connection is of no more use. The message goes after the name of what was being run."""


class TimedOut(Lost):
    pass


@dataclass
class Reply:
    rows: list[dict[str, str | None]] = field(default_factory=list)
    """Those of the last statement that returns any, as text."""
    commands: list[str] = field(default_factory=list)
    state: str = ""
    """The SQLSTATE, if there was an error."""
    message: str = ""

    @property
    def error(self) -> str:
        return f"{self.state} ({shorten(self.message, 300)})"


class Session:
    def __init__(self, path: Path, settings: Mapping[str, str], seconds: float) -> None:
        self.pid = 0
        self._socket = socket.socket(socket.AF_UNIX)
        self._received = bytearray()
        self._begin(seconds)
        login = "".join(f"{name}\0{value}\0" for name, value in settings.items()) + "\0"
        try:
            self._socket.connect(str(path))
        except OSError as error:
            raise self._lost("found the database server gone") from error
        self._write(b"", struct.pack("!I", _PROTOCOL_3) + login.encode())
        self.reply()

    @property
    def closed(self) -> bool:
        return self._socket.fileno() < 0

    def close(self) -> None:
        self._socket.close()

    def run(self, sql: str, seconds: float) -> Reply:
        self.send(sql, seconds)
        return self.reply()

    def send(self, sql: str, seconds: float) -> None:
        self._begin(seconds)
        self._write(b"Q", sql.encode() + b"\0")

    def finished(self, wait: float) -> bool:
        """Whether the whole reply has come. What came before, such as a notice, does not count."""
        while not self._done:
            if not self._take():
                if not select.select([self._socket], [], [], min(wait, self._time_left()))[0]:
                    return False
                self._receive()
        return True

    def reply(self) -> Reply:
        while not self.finished(self._seconds):
            pass
        return self._reply

    def _begin(self, seconds: float) -> None:
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        self._reply, self._done, self._size = Reply(), False, 0
        self._columns: list[str] = []

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            self.close()
            raise TimedOut(f"did not finish within {self._seconds:.0f} s")
        return left

    def _lost(self, what: str) -> Lost:
        self.close()
        return Lost(f"{what}, after the error {self._reply.error}" if self._reply.state else what)

    def _write(self, kind: bytes, body: bytes) -> None:
        try:
            self._socket.settimeout(self._time_left())
            self._socket.sendall(kind + struct.pack("!I", len(body) + 4) + body)
        except OSError as error:
            raise self._lost("lost its connection") from error

    def _receive(self) -> None:
        data = b""
        with suppress(OSError):
            data = self._socket.recv(65536)
        if not data:
            raise self._lost("lost its connection")
        self._size += len(data)
        if self._size > MOST_BYTES:
            raise self._lost(f"sent more than {MOST_BYTES:,} bytes")
        self._received += data

    def _take(self) -> bool:
        """Acts on the next message, if all of it is here."""
        if len(self._received) < _HEADER.size:
            return False
        kind, size = _HEADER.unpack_from(self._received)
        if len(self._received) <= size:
            return False
        body = bytes(self._received[_HEADER.size : size + 1])
        del self._received[: size + 1]
        match kind:
            case b"Z":
                self._done = True
            case b"K":
                self.pid = int.from_bytes(body[:4])
            case b"T":
                self._columns, self._reply.rows = _column_names(body), []
            case b"D":
                self._reply.rows.append(dict(zip(self._columns, _cells(body), strict=False)))
            case b"C":
                self._reply.commands.append(_text(body[:-1]))
            case b"E":
                fields = {part[:1]: _text(part[1:]) for part in body.split(b"\0")}
                self._reply.state, self._reply.message = fields[b"C"], fields[b"M"]
            case b"G":
                self._write(b"f", b"there is no standard input\0")
        return True


def _text(data: bytes) -> str:
    return data.decode(errors="replace").replace("\0", "\ufffd")


def _column_names(body: bytes) -> list[str]:
    names, start = [], 2
    while start < len(body):
        end = body.index(b"\0", start)
        names.append(_text(body[start:end]))
        start = end + 1 + _COLUMN_DETAILS
    return names


def _cells(body: bytes) -> list[str | None]:
    cells: list[str | None] = []
    start = 2
    while start < len(body):
        size = int.from_bytes(body[start : start + 4], signed=True)
        cells.append(None if size < 0 else _text(body[start + 4 : start + 4 + size]))
        start += 4 + max(size, 0)
    return cells
