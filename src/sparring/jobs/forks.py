"""Processes forked from one that has already loaded their code, which spares each a second of imports.

The server has one thread and opens no store, so a fork inherits nothing that is in use. The fork server of
`multiprocessing` is not used: it is one for the whole program, and leaves a folder behind when it is killed.
"""

import atexit
import gc
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import IO, Self

from sparring.errors import HostError

_FORK = b"fork"
_LONGEST_MESSAGE = 32


class _Server:
    """It is sent `_FORK` with two streams, or the id of a fork to wait for, and answers with an id."""

    def __init__(self, module: str, inherited: int) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._turn = threading.Lock()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                pass_fds=(inherited,),
                # Out of the terminal's reach: the caller decides what Ctrl-C means.
                start_new_session=True,
            )

    def ask(self, request: bytes, *streams: int) -> int | None:
        """None if the server is gone."""
        with self._turn, suppress(OSError):
            socket.send_fds(self._control, [request], streams)
            if answer := self._control.recv(_LONGEST_MESSAGE):
                return int(answer)
        return None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with self._turn:
            self._control.close()


@dataclass
class Fork:
    input: IO[bytes]
    output: IO[bytes]
    """Its standard output and standard error."""
    _pid: int
    _server: _Server
    _ended: bool = False

    def wait(self) -> None:
        """Call it once the output has ended. Until then the server keeps the id from being used again."""
        self._ended = True
        self._server.ask(b"%d" % self._pid)

    def kill(self) -> None:
        if not self._ended:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)


class Forks:
    """`module`, run as a program, calls `serve`. Every fork holds the descriptor `inherited`."""

    def __init__(self, module: str, inherited: int) -> None:
        self._module, self._inherited = module, inherited
        self._server = _Server(module, inherited)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.close()

    def start(self) -> Fork:
        """One caller at a time. A server that has died is replaced, and its forks go on without it."""
        if fork := self._fork():
            return fork
        self._server.close()
        self._server = _Server(self._module, self._inherited)
        if fork := self._fork():
            return fork
        raise HostError("Cannot start a process for a match.")

    def _fork(self) -> Fork | None:
        with ExitStack() as theirs, ExitStack() as on_failure:
            their_input, our_input = _pipe(theirs, on_failure)
            our_output, their_output = _pipe(on_failure, theirs)
            if (pid := self._server.ask(_FORK, their_input.fileno(), their_output.fileno())) is None:
                return None
            on_failure.pop_all()
        return Fork(our_input, our_output, pid, self._server)


def _pipe(reader: ExitStack, writer: ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    source, sink = os.pipe()
    return reader.enter_context(open(source, "rb")), writer.enter_context(open(sink, "wb"))


def serve(work: Callable[[], None]) -> None:
    """It returns in the server when its owner hangs up, and in each fork after `work`."""
    # The collector would otherwise write to every object, and so make each fork copy the server's memory.
    gc.freeze()
    if streams := _serve_until_forked():
        os.setsid()
        source, sink = streams
        for standard, stream in enumerate((source, sink, sink)):
            os.dup2(stream, standard)
        os.close(source)
        os.close(sink)
        # This runs after threads are joined and the work's own exit handlers. It skips freeing each module.
        atexit.register(os._exit, 0)
        work()


def _serve_until_forked() -> list[int] | None:
    with socket.socket(fileno=os.dup(sys.stdin.fileno())) as control, suppress(ConnectionError):
        while True:
            request, streams, _, _ = socket.recv_fds(control, _LONGEST_MESSAGE, 2)
            if not request:
                break
            if request != _FORK:
                pid, _ = os.waitpid(int(request), 0)
            elif not (pid := os.fork()):
                return streams
            for stream in streams:
                os.close(stream)
            control.send(b"%d" % pid)
    return None
