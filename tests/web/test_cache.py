import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from support.cohorts import entry, insert
from support.matches import wait_until

from sparring.store.db import Store
from sparring.web import cache
from sparring.web.cache import Cache


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


def end_a_match(store):
    insert(store, [entry("a", 1, 50)])


@contextmanager
def rebuilding(ask):
    """Another reader is in the middle of a build, which will give "new"."""
    begun, release = threading.Event(), threading.Event()

    def build():
        begun.set()
        assert release.wait(120)
        return "new"

    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(ask, "key", build)
        assert begun.wait(120)
        try:
            yield
        finally:
            release.set()
        done.result()


def test_a_result_is_kept_until_a_match_ends(store):
    kept = Cache(store)
    assert [kept.current("key", lambda value=value: value) for value in "ab"] == ["a", "a"]
    end_a_match(store)
    assert kept.current("key", lambda: "c") == "c"


def test_other_readers_do_not_wait_for_a_rebuild(store):
    kept = Cache(store)
    kept.lately("key", lambda: "old")
    kept.recent("key", lambda: "old")
    end_a_match(store)
    with rebuilding(kept.lately), rebuilding(kept.recent):
        assert kept.lately("key", lambda: "other") == "old"
        stale = kept.recent("key", lambda: "other")
    assert stale.value == "old"
    assert stale.as_of is not None
    assert kept.lately("key", lambda: "other") == "new"
    assert kept.recent("key", lambda: "other") == cache.Recent("new", None)


def test_nobody_waits_for_what_was_slow_to_build(store, monkeypatch):
    monkeypatch.setattr(cache, "SLOW_SECONDS", 0)
    kept = Cache(store)
    kept.recent("key", lambda: "old")
    end_a_match(store)
    assert kept.recent("key", lambda: "new").value == "old"
    wait_until(lambda: kept.recent("key", lambda: "new") == cache.Recent("new", None))
