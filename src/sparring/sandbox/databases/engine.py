"""What differs from one database server to the next."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

# In memory, which is quick, bounded and gone with the sandbox.
DATA = "/tmp"
SOCKETS = "/run/db"
USER = "app"
CONNECTIONS = 300

_REPLY_SECONDS = 60


class Refused(Exception):
    """The server answered with an error."""


@dataclass(frozen=True)
class Engine:
    socket_name: str
    start: tuple[str, ...]
    ping: Callable[[Path, str], None]
    """Given the socket and the administrator's password, raise unless the server answers."""
    create: Callable[[Path, str, int], str]
    """Given the socket, that password and a serial number, make an empty database and return its name."""
    initialise: str | None = None
    """A shell script that fills the data folder and sets $PASSWORD. Every server starts from a copy."""
    driver_wants_folder: bool = False
    examined: Callable[[Path, str, str], int] | None = None
    """Given the socket, that password and a database, a running count of the rows that queries have read."""
    analyse: Callable[[Path, str, str], None] | None = None
    """Given the same, bring up to date what the planner knows of the tables."""


@contextmanager
def stream(path: Path) -> Iterator[IO[bytes]]:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_REPLY_SECONDS)
        connection.connect(str(path))
        with connection.makefile("rwb") as file:
            yield cast(IO[bytes], file)


def send(file: IO[bytes], data: bytes) -> None:
    file.write(data)
    file.flush()


def receive(file: IO[bytes], size: int) -> bytes:
    data = file.read(size)
    if len(data) < size:
        raise ConnectionResetError("the server hung up")
    return data
