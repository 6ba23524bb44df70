"""The life of a `spar worker` process."""

import logging
import threading
import time

from sparring.arena.facade import Arena
from sparring.arena.records import Settings
from sparring.store.db import Store
from sparring.store.engine import StoreError

WAIT_SECONDS = 120
"""For a database that is restarting, or booting beside the worker."""

_log = logging.getLogger(__name__)


def work_until(stop: threading.Event, settings: Settings) -> None:
    give_up = time.monotonic() + WAIT_SECONDS
    while not stop.is_set():
        try:
            with Store() as store, Arena(store, settings):
                stop.wait()
        except StoreError as error:
            if time.monotonic() >= give_up:
                raise
            _log.warning("Waiting for the store", extra={"problem": str(error)})
            stop.wait(1)
