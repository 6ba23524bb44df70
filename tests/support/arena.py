"""Hosted matches on the tiny instance.

Set SPARRING_TEMPLATES to `TEMPLATES`, or use the fixture `tiny_template`, and `TINY` is a template's id.
A practice match with `seed=1` finds its proof in the cache. A rated one is proved afresh, which takes
seconds, unless `stock` has filled the pool.
"""

import secrets
from pathlib import Path

import pytest
from support.tiny import tiny_instance

from sparring.grading.proof import prove
from sparring.store import fleet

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
