"""Wakes whoever waits for a change in the store: at once in this process, and by NOTIFY on PostgreSQL.

A ring may be lost, so a waiter also looks for itself now and then.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, cast

import sqlalchemy as sa

from sparring.store.engine import StoreError, transaction

if TYPE_CHECKING:
    import psycopg

LOOK_SECONDS = 0.5

_CHANNEL = "sparring"
_log = logging.getLogger(__name__)


class Bell:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._shared = engine.dialect.driver == "psycopg"
        self._waiters: dict[threading.Event, str] = {}

    def ring(self, topic: str) -> None:
        self._wake(topic)
        if self._shared:
            with suppress(StoreError), transaction(self._engine) as connection:
                connection.execute(sa.select(sa.func.pg_notify(_CHANNEL, topic)))

    def changes(self, topic: str, seconds: float) -> Iterator[None]:
        """Yields at once, and then whenever it is worth looking again, until the time is up."""
        give_up = time.monotonic() + seconds
        rung = threading.Event()
        self._waiters[rung] = topic
        try:
            yield
            while (left := give_up - time.monotonic()) > 0:
                rung.wait(min(left, LOOK_SECONDS))
                rung.clear()
                yield
        finally:
            del self._waiters[rung]

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Hear other processes too."""
        stop = threading.Event()
        listener = threading.Thread(target=self._listen, args=(stop,), name="bell", daemon=True)
        listener.start()
        try:
            yield
        finally:
            stop.set()
            listener.join(2 * LOOK_SECONDS)

    def _wake(self, topic: str) -> None:
        for rung, wanted in self._waiters.copy().items():
            if wanted == topic:
                rung.set()

    def _listen(self, stop: threading.Event) -> None:
        while self._shared and not stop.is_set():
            try:
                self._relay(stop)
            except Exception as error:
                _log.debug("Not listening to the store", extra={"problem": str(error)})
                stop.wait(1)

    def _relay(self, stop: threading.Event) -> None:
        pooled = self._engine.raw_connection()
        connection = cast("psycopg.Connection", pooled.driver_connection)
        pooled.detach()
        with connection:
            connection.execute(f"LISTEN {_CHANNEL}")
            connection.commit()
            while not stop.is_set():
                for notice in connection.notifies(timeout=LOOK_SECONDS):
                    self._wake(notice.payload)
