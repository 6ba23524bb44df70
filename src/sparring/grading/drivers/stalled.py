"""The `stalled` driver: locks a table, and reads a record whose write is waiting for that lock."""

import select
import time
from contextlib import ExitStack, closing

from pydantic import JsonValue

from sparring.challenge.scenario import Exchange
from sparring.challenge.scripts.stalled import Stalled
from sparring.errors import HostError
from sparring.grading.client import NoReply, Pending
from sparring.grading.drivers.http import HttpDriver, as_request, describe, hold_to
from sparring.grading.drivers.sql.session import Session
from sparring.grading.failure import Unresponsive
from sparring.grading.service import HURRIED_REPLY_SECONDS, REPLY_SECONDS
from sparring.grading.stage import Stage
from sparring.sandbox.databases.engine import USER

_WAITERS = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"
_POLL_SECONDS = 0.01


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    asked, service, server = Stalled.model_validate(script), stage.service(), stage.database()
    if server is None:
        raise HostError("A stalled write needs a challenge with a database.")
    HttpDriver(service).play(asked.setup)

    def send(exchange: Exchange) -> Pending:
        pending = service.open(as_request(exchange.call, asked.setup.headers))
        sockets.enter_context(pending.socket)
        return pending

    login = {"user": USER, "database": service.database}
    try:
        with ExitStack() as sockets:
            with closing(Session(server.socket, login, REPLY_SECONDS)) as session:
                if session.run(f"BEGIN; LOCK TABLE {asked.table} IN SHARE MODE", REPLY_SECONDS).state:
                    return f"The service has no table {asked.table} at which to stop it."
                write = send(asked.write)
                _await_stall(session, write)
                read = send(asked.read)
                # A read may rightly wait for the write, and is then judged when both have ended.
                _answered(read, HURRIED_REPLY_SECONDS)
            written, seen = service.reply_to(write), service.reply_to(read)
    except NoReply as error:
        raise Unresponsive(f"{describe(asked.write.call)}, with a read beside it: {error}.") from None
    hold_to(asked.write, written)
    if seen.status != 404:
        hold_to(asked.read, seen)
    return None


def _await_stall(session: Session, write: Pending) -> None:
    deadline = time.monotonic() + REPLY_SECONDS
    while time.monotonic() < deadline:
        if _answered(write, _POLL_SECONDS) or session.run(_WAITERS, REPLY_SECONDS).rows:
            return


def _answered(pending: Pending, seconds: float) -> bool:
    return bool(select.select([pending.socket], [], [], seconds)[0])
