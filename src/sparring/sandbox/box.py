"""One live sandbox, with no network, in which any number of commands run."""

import itertools
import marshal
import os
import signal
import socket
import stat
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Self

from sparring.errors import HostError
from sparring.sandbox import bubblewrap, toolchain
from sparring.sandbox.mounts import Mount
from sparring.sandbox.process import KILLED, Process
from sparring.sandbox.usage import Cpu, busy_below, cpu_below, peak_memory_below

__all__ = ["Box", "Completed", "Mount", "Process"]

LIMITS = {
    "RLIMIT_NPROC": 1024,
    "RLIMIT_DATA": 4 << 30,
    "RLIMIT_FSIZE": 1 << 30,
    "RLIMIT_NOFILE": 4096,
    "RLIMIT_CORE": 0,
}

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"

_REPLY_SECONDS = 30


@dataclass(frozen=True)
class Completed:
    exit_code: int
    output: str
    """Standard output and standard error, in the order written."""
    timed_out: bool
    truncated: bool
    seconds: float


class Box:
    """Starts when it is made, and ends with all its processes when it is closed. Threads may share it."""

    def __init__(
        self,
        parts: Sequence[str] = (),
        mounts: Sequence[Mount] = (),
        env: Mapping[str, str] = {},
        cwd: str = "/workspace",
        tools: Mapping[str, str] = {},
    ) -> None:
        """`parts` of the toolchain and `tools`, which are scripts by name, go on the PATH."""
        toolchain.require_linux()
        programs = [bubblewrap.TOOLS, *(f"{toolchain.mount_point(name)}/bin" for name in parts)]
        self.env = {
            "PATH": ":".join([*programs, SYSTEM_PATH]),
            "HOME": bubblewrap.HOME,
            "USER": "dev",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "TERM": "dumb",
            **env,
        }
        self._cwd = cwd
        self._numbers = itertools.count(2**31, -1)
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, ExitStack() as on_failure:
            on_failure.enter_context(self._control)
            self._sandbox = bubblewrap.launch(parts, mounts, tools, theirs)
            on_failure.pop_all()
        if not self._control.recv(16):
            complaint = self._sandbox.communicate()[1].decode(errors="replace").strip()
            self._control.close()
            raise HostError(f"The sandbox did not start: {complaint}\nRun `spar doctor` for the cure.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Return when nothing is left running."""
        with suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)
        if self._sandbox.returncode is None:
            try:
                self._sandbox.communicate(timeout=_REPLY_SECONDS)
            except subprocess.TimeoutExpired:
                os.killpg(self._sandbox.pid, signal.SIGKILL)
                self._sandbox.communicate()
        self._control.close()

    def run(
        self,
        argv: Sequence[str],
        *,
        timeout: float,
        env: Mapping[str, str] | None = None,
        stdin: bytes | int = b"",
    ) -> Completed:
        """Run a command to its end. If time runs out, it is killed with all its descendants."""
        started = time.monotonic()
        process = self.spawn(argv, env=env, stdin=stdin)
        exit_code = None
        try:
            exit_code = process.wait(timeout)
        finally:
            if exit_code is None:
                process.kill()
        return Completed(
            exit_code=KILLED if exit_code is None else exit_code,
            output=process.output(),
            timed_out=exit_code is None,
            truncated=process.truncated,
            seconds=time.monotonic() - started,
        )

    def spawn(
        self, argv: Sequence[str], *, env: Mapping[str, str] | None = None, stdin: bytes | int = b""
    ) -> Process:
        """Start a command. `stdin` is its whole input, or the read end of a pipe that the caller keeps."""
        number = next(self._numbers)
        variables = {_encode(name): _encode(value) for name, value in {**self.env, **(env or {})}.items()}
        command = ([_encode(word) for word in argv], variables, self._cwd, LIMITS)
        pipe, output = os.pipe()
        with ExitStack() as sent:
            sent.callback(os.close, output)
            # Without this, a command that runs as another user could not open /dev/stdout.
            os.fchmod(output, 0o666)
            try:
                reply = self._request(b"spawn", (number, command), output, *_input(stdin, sent))
            except BaseException:
                os.close(pipe)
                raise
        return Process(pipe, reply, lambda: self._kill(number))

    def cpu(self) -> Cpu:
        """The processor time that everything in it has used so far."""
        return cpu_below(self._sandbox.pid)

    def peak_memory(self) -> int:
        """The most memory that each living process has held, added up, in bytes."""
        return peak_memory_below(self._sandbox.pid)

    def busy(self) -> bool:
        """Whether anything in it has work to do at this moment."""
        return busy_below(self._sandbox.pid)

    def connect(self, port: int) -> socket.socket:
        """A connection to 127.0.0.1:port inside. Raises ConnectionRefusedError if nothing listens there."""
        with ExitStack() as on_failure:
            inside = on_failure.enter_context(self._socket())
            inside.settimeout(_REPLY_SECONDS)
            inside.connect(("127.0.0.1", port))
            inside.settimeout(None)
            inside.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            on_failure.pop_all()
        return inside

    def listen(self, port: int) -> socket.socket:
        """A socket that listens on 127.0.0.1:port inside, and whose connections are accepted out here."""
        with ExitStack() as on_failure:
            inside = on_failure.enter_context(self._socket())
            inside.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            inside.bind(("127.0.0.1", port))
            inside.listen()
            on_failure.pop_all()
        return inside

    def _socket(self) -> socket.socket:
        """A socket stays in the network of the process that made it, whoever holds it afterwards."""
        with self._request(b"socket", ()) as reply:
            _, descriptors, _, _ = socket.recv_fds(reply, 1, 1)
        if not descriptors:
            raise HostError("The sandbox has ended.")
        os.set_inheritable(descriptors[0], False)
        return socket.socket(fileno=descriptors[0])

    def _kill(self, number: int) -> None:
        with suppress(HostError), self._request(b"kill", (number,)) as reply:
            reply.recv(1)

    def _request(self, verb: bytes, arguments: tuple[object, ...], *streams: int) -> socket.socket:
        reply, theirs = socket.socketpair()
        with theirs, bubblewrap.memory_file(marshal.dumps(arguments)) as request:  # type: ignore[arg-type]
            try:
                socket.send_fds(self._control, [verb], [request.fileno(), theirs.fileno(), *streams])
            except OSError as error:
                reply.close()
                raise HostError("The sandbox has ended.") from error
        return reply


def _input(stdin: bytes | int, stack: ExitStack) -> list[int]:
    if isinstance(stdin, bytes):
        return [stack.enter_context(bubblewrap.memory_file(stdin)).fileno()] if stdin else []
    # A terminal or a file would be a way out of the sandbox.
    if not stat.S_ISFIFO(os.fstat(stdin).st_mode):
        raise ValueError("A command's input must be bytes or a pipe.")
    os.fchmod(stdin, 0o644)
    return [stdin]


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
