"""The other end of commands such as `submit`: a port inside the sandbox, answered from outside."""

import socket
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sparring.errors import UsageError
from sparring.sandbox.box import Box

PORT = 7411
LONGEST_REQUEST = 64_000
_PATIENCE_SECONDS = 2


class Answer(NamedTuple):
    """What the command exits with, and what it prints."""

    status: int
    text: str


Service = Callable[[Sequence[str]], Answer]
"""It is given the command's arguments."""


def scripts(names: Iterable[str]) -> dict[str, str]:
    """The commands, for the sandbox's PATH."""
    script = Path(__file__).with_name("desk.sh").read_text().replace("@PORT@", str(PORT))
    return {name: script.replace("@NAME@", name) for name in names}


@contextmanager
def open_desk(box: Box, services: Mapping[str, Service]) -> Iterator[None]:
    """Answer one request at a time. Closing waits for a grading that is under way, so that it counts."""
    closing = threading.Event()
    with box.listen(PORT) as listener:
        clerk = threading.Thread(target=_serve, args=(listener, services, closing), name="desk", daemon=True)
        clerk.start()
        try:
            yield
        finally:
            closing.set()
            listener.shutdown(socket.SHUT_RDWR)
            clerk.join()


def ask(box: Box, name: str, *arguments: str) -> Answer:
    """Do from outside what one of the commands does. It takes its turn with those inside."""
    with box.connect(PORT) as caller:
        caller.sendall("".join(f"{field}\0" for field in (name, len(arguments), *arguments)).encode())
        with caller.makefile(encoding="utf-8") as answer:
            return Answer(int(answer.readline()), answer.read().removesuffix("\n"))


def _serve(listener: socket.socket, services: Mapping[str, Service], closing: threading.Event) -> None:
    while not closing.is_set():
        # A caller that hangs up or says nothing harms only itself.
        with suppress(OSError), listener.accept()[0] as caller:
            caller.settimeout(_PATIENCE_SECONDS)
            # Merely connecting, as a search for the service's port does, must not spend an iteration.
            if answer := _answer(caller, services):
                caller.sendall(f"{answer.status}\n{answer.text}\n".encode(errors="replace"))


def _answer(caller: socket.socket, services: Mapping[str, Service]) -> Answer | None:
    """A request is a name, the number of arguments and the arguments, each ended by a NUL."""
    request = b""
    while chunk := caller.recv(LONGEST_REQUEST):
        if len(request := request + chunk) > LONGEST_REQUEST:
            return Answer(UsageError.exit_status, f"The arguments may hold {LONGEST_REQUEST // 1000} KB.")
        *fields, rest = request.decode(errors="replace").split("\0")
        if not any(name.startswith(fields[0] if fields else rest) for name in services):
            return None
        if len(fields) >= 2 and fields[0] in services and fields[1] == str(len(fields) - 2):
            return services[fields[0]](fields[2:])
    return None
