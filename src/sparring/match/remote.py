"""How a command reaches the supervisor of a match played by hand, and starts one where there is none.

A request is one line of JSON, then the command's input. The answer is one line of JSON.
Every `spar exec` pays for this module's imports, so it leaves out the engine and the store.
"""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from typing import Literal

from sparring.errors import HostError, UsageError
from sparring.match import folder as folders
from sparring.match.folder import Lease, MatchFolder

_SUPERVISOR = "sparring.cli.supervise"
_CONNECT_SECONDS = 60


@dataclass(frozen=True)
class Request:
    verb: Literal["wait", "run", "finish"]
    """`wait` is answered as soon as the sandbox is open."""
    command: str = ""
    timeout: float | None = None
    has_input: bool = False
    as_json: bool = False
    width: int = 80
    colour: bool = False


@dataclass(frozen=True)
class Answer:
    status: int = 0
    output: str = ""
    remark: str = ""
    """From Sparring and not from the command, for standard error."""


def encode(message: Request | Answer) -> bytes:
    return json.dumps(asdict(message)).encode() + b"\n"


def find(prefix: str | None) -> MatchFolder:
    """The live match that an id, the start of one, or no id at all stands for."""
    start = (prefix or "").strip().lower()
    found = [folder for folder in folders.live_folders() if folder.id.startswith(start) and folder.deadline()]
    if len(found) == 1:
        return found[0]
    if found:
        raise UsageError(f"Say which match: {', '.join(folder.id for folder in found)}.")
    if start:
        raise UsageError(f"No match {prefix!r} is being played by hand. If it has ended: spar show {prefix}")
    raise UsageError(
        "No match is being played by hand. `spar start` begins one; `spar matches` lists the ended ones."
    )


def ask(folder: MatchFolder, request: Request, stdin: Iterable[bytes] = ()) -> Answer:
    with _connect(folder) as supervisor, suppress(ConnectionError), supervisor.makefile("rb") as answers:
        supervisor.sendall(encode(request))
        if request.has_input:
            threading.Thread(target=_send, args=(supervisor, stdin), daemon=True).start()
        if (line := answers.readline()).endswith(b"\n"):
            return Answer(**json.loads(line))
    try:
        last_words = folder.log.read_text(errors="replace").strip().rpartition("\n")[2]
    except FileNotFoundError:
        raise _ended(folder) from None
    then = "The next command resumes it." if folder.deadline() else "The match had not begun: start another."
    raise HostError(f"The supervisor of match {folder.id} stopped. {then} {last_words}")


def supervise(lease: Lease) -> None:
    """Start a supervisor that outlives this process.

    It inherits the lease and a listening socket, so the match is never unattended and callers need not
    wait for it to come up.
    """
    with _address(lease.folder) as address, socket.socket(socket.AF_UNIX) as listener:
        with suppress(FileNotFoundError):
            os.unlink(address)
        listener.bind(address)
        listener.listen()
        inherited = (lease.descriptor, listener.fileno())
        with lease.folder.log.open("wb") as log:
            subprocess.Popen(
                [sys.executable, "-P", "-m", _SUPERVISOR, lease.folder.id, *map(str, inherited)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=inherited,
                start_new_session=True,
            )


def _connect(folder: MatchFolder) -> socket.socket:
    give_up = time.monotonic() + _CONNECT_SECONDS
    while time.monotonic() < give_up:
        if lease := folders.claim(folder):
            with lease:
                supervise(lease)
        supervisor = socket.socket(socket.AF_UNIX)
        try:
            with _address(folder) as address:
                supervisor.connect(address)
        except (ConnectionRefusedError, FileNotFoundError):
            supervisor.close()
            if not folder.path.exists():
                raise _ended(folder) from None
            # Another command has the lease, and is about to start a supervisor or to end the match.
            time.sleep(0.05)
        else:
            return supervisor
    raise HostError(f"Match {folder.id} is held by a process that does not answer.")


@contextmanager
def _address(folder: MatchFolder) -> Iterator[str]:
    # A socket's path holds about 100 bytes, and the data folder's may be longer.
    descriptor = os.open(folder.path, os.O_PATH)
    try:
        yield f"/proc/self/fd/{descriptor}/socket"
    finally:
        os.close(descriptor)


def _send(supervisor: socket.socket, stdin: Iterable[bytes]) -> None:
    with suppress(OSError):
        try:
            for chunk in stdin:
                supervisor.sendall(chunk)
        finally:
            supervisor.shutdown(socket.SHUT_WR)


def _ended(folder: MatchFolder) -> UsageError:
    return UsageError(f"Match {folder.id} has ended. See it with: spar show {folder.id}")
