"""A database that the submitted migrations have built, and the connections to it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from sparring.challenge.scripts.sql import OPERATIONS, Call, Setup, literal
from sparring.errors import HostError
from sparring.grading.drivers.sql import source
from sparring.grading.drivers.sql.session import Lost, Reply, Session, TimedOut
from sparring.grading.failure import Failure
from sparring.grading.service import GRADING_SECONDS
from sparring.grading.stage import Stage
from sparring.sandbox.databases import Server
from sparring.sandbox.databases.engine import USER

CALL_SECONDS = 15.0
MIGRATION_SECONDS = 60.0

Role = Literal["first", "second", "observer"]

_SETTINGS = {
    "user": USER,
    "client_encoding": "UTF8",
    "DateStyle": "ISO",
    "TimeZone": "UTC",
    "standard_conforming_strings": "on",
    "client_min_messages": "error",
    # A statement that we have given up on ends by itself.
    "client_connection_check_interval": "100",
}


@dataclass
class Patience:
    """What one grading will still wait for."""

    deadline: float = field(default_factory=lambda: time.monotonic() + GRADING_SECONDS)
    hung: dict[str, str] = field(default_factory=dict)
    """The operations that ran out of time, with what was seen."""

    def allows(self, seconds: float) -> float:
        if time.monotonic() > self.deadline:
            raise Failure("Slow statements used up the grading's time.")
        return seconds


class Database:
    def __init__(self, server: Server, setup: Setup, operations: dict[str, str], patience: Patience) -> None:
        self._server = server
        self._name = server.create()
        self._types = setup.types
        self._operations = operations
        self._patience = patience
        self._sessions: dict[Role, Session] = {}

    def hang_up(self) -> None:
        while self._sessions:
            self._sessions.popitem()[1].close()

    def session(self, role: Role) -> Session:
        if role not in self._sessions or self._sessions[role].closed:
            # No function or operator of the submission may stand in for the server's own.
            path = {"search_path": "pg_catalog"} if role == "observer" else {}
            settings = _SETTINGS | path | {"database": self._name}
            self._sessions[role] = Session(self._server.socket, settings, self.seconds)
        return self._sessions[role]

    @property
    def seconds(self) -> float:
        return self._patience.allows(CALL_SECONDS)

    def run(self, sql: str, role: Role = "first") -> Reply:
        return self.session(role).run(sql, self.seconds)

    def select(self, sql: str, role: Role = "observer") -> list[dict[str, str]]:
        """For statements of our own, which only something that the submission did can make fail."""
        if (reply := self.run(sql, role)).state:
            raise Lost(f"failed with {reply.error}")
        return [{name: cell or "" for name, cell in row.items()} for row in reply.rows]

    def sql_of(self, call: Call) -> str:
        if call.operation not in self._operations:
            raise Failure(f"{OPERATIONS} has no SQL for {call.operation}.")
        if seen := self._patience.hung.get(call.operation):
            raise Failure(f"{call.operation} was not tried again. {seen}")
        typed = {name: f"CAST({literal(one)} AS {self._types[name]})" for name, one in call.arguments.items()}
        return source.bind(self._operations[call.operation], typed)

    @contextmanager
    def doing(self, what: str, operation: str | None = None) -> Iterator[None]:
        """Names what was running when a connection is lost."""
        try:
            yield
        except Lost as lost:
            self.hang_up()
            observed = f"{what} {lost}."
            if operation and isinstance(lost, TimedOut):
                self._patience.hung[operation] = observed
            raise Failure(observed) from lost

    def load(self, what: str, sql: str) -> None:
        """Each script has a connection of its own, so that none of its settings outlives it."""
        with self.doing(what):
            reply = self.session("first").run(sql, self._patience.allows(MIGRATION_SECONDS))
            if "BEGIN" in reply.commands and not reply.state:
                reply = self.run("COMMIT")
        self.hang_up()
        if reply.state:
            raise Failure(f"{what} failed with {reply.error}.")


def migrated(stage: Stage, setup: Setup) -> Database:
    return stage.own.open(_migrated, stage, setup)


@contextmanager
def _migrated(stage: Stage, setup: Setup) -> Iterator[Database]:
    if (server := stage.database()) is None or server.kind != "postgresql":
        raise HostError("The sql driver needs a challenge that runs on PostgreSQL.")
    database = Database(server, setup, source.operations(stage.tree), stage.own.once(Patience))
    try:
        database.load("Loading the existing data", setup.before)
        for path, sql in source.migrations(stage.tree).items():
            database.load(path, sql)
        for sql in setup.after:
            database.load(f"After the migrations, {sql}", sql)
        yield database
    finally:
        database.hang_up()
