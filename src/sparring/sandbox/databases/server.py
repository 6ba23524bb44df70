"""The life of one database server."""

import hashlib
import itertools
import secrets
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sparring import paths
from sparring.errors import HostError, unknown
from sparring.sandbox import toolchain
from sparring.sandbox.box import Box, Mount, Process
from sparring.sandbox.databases import mongodb, mysql, postgresql, redis
from sparring.sandbox.databases.engine import DATA, SOCKETS, USER, Refused
from sparring.sandbox.folders import build_once
from sparring.sandbox.scratch import scratch

_ENGINES = {
    "postgresql": postgresql.ENGINE,
    "mysql": mysql.ENGINE,
    "mongodb": mongodb.ENGINE,
    "redis": redis.ENGINE,
}
KINDS = tuple(_ENGINES)

_START_SECONDS = 180
_SEED = "/seed"


@dataclass(frozen=True)
class Access:
    """What another sandbox needs in order to use one database."""

    mount: Mount
    env: dict[str, str]


class Server:
    """Answers by the time it is made. Closing it destroys its data."""

    def __init__(self, kind: str, options: tuple[str, ...] = ()) -> None:
        """`options` go at the end of the server's command line."""
        if kind not in _ENGINES:
            raise unknown("database", kind, KINDS)
        self.kind = kind
        self._engine = _ENGINES[kind]
        self._options = options
        self._password = ""
        self._numbers = itertools.count(1)
        self._restarting = threading.Lock()
        with ExitStack() as stack:
            self.socket = stack.enter_context(scratch()) / self._engine.socket_name
            self._running = stack.enter_context(ExitStack())
            self._start()
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def password(self) -> str:
        """The administrator's. It must never reach a sandbox in which submitted code runs."""
        return self._password

    def close(self) -> None:
        with self._restarting:
            self._resources.close()

    def create(self) -> str:
        """Make an empty database and return its name, which for Redis is its index.

        A server that can no longer do so is replaced by a new, empty one at the same socket. Otherwise
        a submission that filled or stopped its database would have its match voided as our failure.
        """
        with self._restarting:
            tried = self._process
        with suppress(OSError, Refused):
            return self._create()
        with self._restarting:
            if self._process is tried and self.socket.parent.exists():
                self._running.close()
                self._start()
        try:
            return self._create()
        except (OSError, Refused) as error:
            raise self._failure(f"could not make a database ({error})") from error

    def access(self, name: str, folder: Path | None = None) -> Access:
        """`folder` stands in for the socket's own, so that a proxy of the same file name can go between."""
        address = SOCKETS if self._engine.driver_wants_folder else f"{SOCKETS}/{self.socket.name}"
        env = {"DB_SOCKET": address, "DB_NAME": name, "DB_USER": USER}
        return Access(Mount(folder or self.socket.parent, SOCKETS), env)

    def rows_examined(self, name: str) -> int:
        """A running count of the rows and index entries that queries have read, by the server's statistics.

        It may include other databases, and PostgreSQL's idle clients must connect again afterwards.
        Raises OSError or Refused if the server no longer works.
        """
        if self._engine.examined is None:
            raise HostError(f"{self.kind} does not count the rows that it examines.")
        return self._engine.examined(self.socket, self._password, name)

    def analyse(self, name: str) -> None:
        """Do now what the server would do by itself after a large write, so that plans are settled."""
        if self._engine.analyse:
            self._engine.analyse(self.socket, self._password, name)

    def _create(self) -> str:
        return self._engine.create(self.socket, self._password, next(self._numbers))

    def _start(self) -> None:
        for stale in self.socket.parent.iterdir():
            stale.unlink()
        mounts = [Mount(self.socket.parent, SOCKETS, writable=True)]
        argv = (*self._engine.start, *self._options)
        if script := self._engine.initialise:
            seed = _initialised(self.kind, script)
            self._password = (seed / "password").read_text()
            mounts.append(Mount(seed, _SEED))
            argv = ("sh", "-c", f'cp -R {_SEED}/. {DATA} && exec "$@"', "sh", *argv)
        box = self._running.enter_context(Box([self.kind], mounts, cwd="/"))
        self._process: Process = box.spawn(argv)
        deadline = time.monotonic() + _START_SECONDS
        while True:
            try:
                return self._engine.ping(self.socket, self._password)
            except (OSError, Refused) as error:
                if self._process.wait(0.005) is not None or time.monotonic() > deadline:
                    raise self._failure(f"did not start ({error})") from error

    def _failure(self, what: str) -> HostError:
        return HostError(f"The {self.kind} server {what}.\n{self._process.output()[-2000:]}".strip())


def _initialised(kind: str, script: str) -> Path:
    """The cached data folder that servers of this kind start from, with its administrator's password."""

    def build(folder: Path) -> None:
        password = secrets.token_hex(16)
        (folder / "password").write_text(password)
        with Box([kind], [Mount(folder, _SEED, writable=True)], {"PASSWORD": password}, cwd="/") as box:
            done = box.run(["sh", "-ec", f"{script}\ncp -R {DATA}/. {_SEED}"], timeout=_START_SECONDS)
        if done.exit_code:
            raise HostError(f"Cannot initialise {kind}:\n{done.output[-2000:]}")

    recipe = hashlib.sha256(script.encode()).hexdigest()[:12]
    return build_once(paths.cache() / "databases" / f"{toolchain.location(kind).name}-{recipe}", build)
