"""Counts the work that a service does, from outside it and never by the wall clock."""

import select
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sparring.challenge.scripts.workload import Counter
from sparring.grading.client import Pending
from sparring.grading.failure import Unresponsive, Wrecked
from sparring.grading.proxy import DatabaseProxy
from sparring.grading.service import Service
from sparring.sandbox.databases import Refused, Server

Work = dict[Counter, float]

IDLE_ROUNDS = 25
"""A service is at rest after this many rounds of pings in which nothing moved. Rounds slow with load."""
MAX_ROUNDS = 1000
"""For a service that chatters to its database, and so never comes to rest."""
_ROUND_SECONDS = 0.02


@dataclass(frozen=True)
class Meter:
    service: Service
    server: Server
    proxy: DatabaseProxy

    def count(self, counters: Collection[Counter], action: Callable[[], None]) -> Work:
        before = self._read(counters)
        action()
        return {counter: reading - before[counter] for counter, reading in self._read(counters).items()}

    def settle_plans(self) -> None:
        with _working_database():
            self.server.analyse(self.service.database)

    def wait_until(self, progress: Callable[[], int], target: int) -> int:
        """How far `progress` gets before it reaches the target, or the service comes to rest short of it."""
        idle, last = 0, None
        for _ in range(MAX_ROUNDS):
            if (reached := progress()) >= target or idle == IDLE_ROUNDS:
                break
            self.catch_up()
            state = (reached, self.proxy.round_trips)
            idle = idle + 1 if state == last and not self.proxy.busy else 0
            last = state
            time.sleep(_ROUND_SECONDS)
        return reached

    def is_answered(self, pending: Pending) -> bool:
        return bool(self.wait_until(lambda: len(select.select([pending.socket], [], [], 0)[0]), 1))

    def catch_up(self) -> None:
        if not self.service.catch_up():
            raise Unresponsive("GET /health was no longer answered.")

    def _read(self, counters: Collection[Counter]) -> Work:
        work: Work = {}
        if "rows" in counters:
            with _working_database():
                work["rows"] = self.server.rows_examined(self.service.database)
            # The service must have seen its idle connections close before it is asked for anything.
            self.wait_until(lambda: self.server.kind != "postgresql" or not self.proxy.connections, 1)
            self.catch_up()
        if "blocked_ms" in counters or "cpu_ms" in counters:
            cpu = self.service.box.cpu()
            work["blocked_ms"], work["cpu_ms"] = 1000 * cpu.main_threads, 1000 * cpu.total
        work["round_trips"] = self.proxy.round_trips
        return {counter: work[counter] for counter in counters}


@contextmanager
def _working_database() -> Iterator[None]:
    try:
        yield
    except (OSError, Refused) as error:
        raise Wrecked(f"The database no longer worked: {error}") from None
