"""Hosted matches on the tiny instance.

Set SPARRING_TEMPLATES to `TEMPLATES`, or use the fixture `tiny_template`, and `TINY` is a template's id.
A practice match with `seed=1` finds its proof in the cache. A rated one is proved afresh, which takes
seconds, unless `stock` has filled the pool.
"""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.tiny import tiny_instance

from sparring.arena.hosting import host
from sparring.grading.proof import prove
from sparring.store import fleet, hosted
from sparring.store.hold import Hold

TEMPLATES = str(Path(__file__).with_name("templates"))
TINY = "short-sum"


@pytest.fixture
def tiny_template(_own_home, monkeypatch):
    monkeypatch.setenv("SPARRING_TEMPLATES", TEMPLATES)
    return TINY


def stock(store, count=1):
    """Tiny instances differ only in their seeds, so one proof does for them all."""
    baseline = prove(tiny_instance()).baseline
    instances = [tiny_instance(secrets.randbits(128)) for _ in range(count)]
    for instance in instances:
        fleet.shelve(store, fleet.Shelf(TINY, "1.0", 1), instance, baseline)
    return instances


def live(arena, started):
    """The id of a match that was just started, once it can be played."""
    state = arena.state(started.id, wait=240)
    assert state.phase == "live", state
    return state.id


def address(server):
    """Of a new, empty database on a PostgreSQL `Server`."""
    env = server.access(server.create()).env
    return f"postgresql+psycopg://{env['DB_USER']}@/{env['DB_NAME']}?host={server.socket.parent}"


@contextmanager
def turn(arena, match_id):
    """One worker's turn at a match, with no queue. It gives the hold and the future of the hosting."""
    hold = Hold(arena._store, match_id, hosted.find(arena._store, match_id).epoch)
    assert hold.claim("by-hand")
    stop = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        try:
            yield hold, thread.submit(host, hold, arena._bell, stop)
        finally:
            stop.set()
            arena._bell.ring(match_id)
