"""A small version of benchmarks/workers.py."""

import json
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from support.arena import stock
from support.fleet import Contestant, Database, Workers, audit, impatient_worker
from support.matches import wait_until
from support.tiny import FIXED, TOTAL

from sparring.arena import Arena, Settings, shift
from sparring.store import hosted
from sparring.store.db import Store
from sparring.store.engine import StoreError


def test_a_worker_waits_for_its_store_but_not_for_ever(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("SPARRING_DATABASE_URL", f"sqlite:///{tmp_path}/later/store.db")
    stop = threading.Event()
    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(shift, "WAIT_SECONDS", 0)
        shift.work_until(stop, Settings(slots=0))

    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(shift.work_until, stop, Settings(slots=0))
        try:
            wait_until(lambda: "Waiting for the store" in caplog.messages, 240)
            (tmp_path / "later").mkdir()
            wait_until((tmp_path / "later" / "store.db").exists, 240)
        finally:
            stop.set()
        working.result()


@pytest.mark.long
def test_a_killed_worker_and_a_killed_database_lose_nothing_and_repeat_nothing():
    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(2))
        database = Database(stack)
        store = stack.enter_context(Store(database.url))
        arena = stack.enter_context(Arena(store, Settings(slots=0)))
        workers = Workers(stack, database.url, impatient_worker(8))
        first = workers.add()
        stock(store, 2)
        contestants = [Contestant("blue"), Contestant("green")]
        for one in contestants:
            one.start(arena)
        contestants[0].submit(arena, TOTAL)
        wait_until(lambda: workers.hosting(store) == [first], 240)

        second = workers.add()
        first.kill()
        waiting = [threads.submit(one.submit, arena, FIXED) for one in contestants]
        wait_until(lambda: workers.hosting(store) == [second], 240)
        database.kill()
        database.start()
        for one, submitted in zip(contestants, waiting, strict=True):
            submitted.result(600)
            one.finish(arena)

        assert audit(store, contestants) == []
        assert all(hosted.find(store, one.match).losses for one in contestants)
        contestants[0].receipts.pop(0)
        assert audit(store, contestants)

        second.send_signal(signal.SIGTERM)
        assert second.wait(240) == 0
        lines = [json.loads(line) for line in workers.logs[second].read_text().splitlines()]
        taken = {line["match"] for line in lines if line["message"] == "Match taken"}
        assert taken == {one.match for one in contestants}
        assert lines[-1]["message"] == "Worker stopped"
