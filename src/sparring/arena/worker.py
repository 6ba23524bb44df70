"""A worker: it hosts the matches that the DBOS queue hands it, and keeps the queue in step with the store.

The store is the truth. A job is one turn at one match, named by the match's epoch, so queueing it twice does
nothing, and a job that comes too late finds the fence shut.
"""

import logging
import math
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa
from dbos import DBOS, SetWorkflowID

from sparring.arena.hosting import host
from sparring.arena.records import QUEUE, Settings
from sparring.arena.supply import Pool
from sparring.jobs.queue import launch
from sparring.match.outcome import describe
from sparring.sandbox import scratch
from sparring.store import fleet
from sparring.store.bell import Bell
from sparring.store.db import Store
from sparring.store.engine import StoreError
from sparring.store.fleet import Pulse
from sparring.store.hold import Hold, TakenAway

_POLL_SECONDS = 0.2
_BEATS = 6
"""In each spell of patience."""
_TIDY_SECONDS = 600
_GRACE_SECONDS = 15
_log = logging.getLogger(__name__)


@contextmanager
def working(store: Store, bell: Bell, settings: Settings) -> Iterator[None]:
    worker = Worker(store, bell, settings)

    @DBOS.step(name="host")
    def step(match_id: str, epoch: int) -> None:
        worker.take_turn(Hold(store, match_id, epoch))

    @DBOS.workflow(name="host_match")
    def host_match(match_id: str, epoch: int) -> None:
        step(match_id, epoch)

    try:
        try:
            launch(store, worker.id, QUEUE)
            DBOS.register_queue(QUEUE, worker_concurrency=settings.slots, polling_interval_sec=_POLL_SECONDS)
        except sa.exc.DBAPIError as error:
            raise StoreError(f"The queue cannot be used: {error.orig}") from error
        worker.start(Sweeper(store, settings.patience, host_match))
        yield
    finally:
        worker.stop()
        DBOS.destroy(destroy_registry=True)


class Worker:
    def __init__(self, store: Store, bell: Bell, settings: Settings) -> None:
        self.id = f"{socket.gethostname()[:80]}-{secrets.token_hex(4)}"
        self._store = store
        self._bell = bell
        self._settings = settings
        self._stop = threading.Event()
        self._turns: dict[Hold, threading.Thread] = {}
        self._chores: list[threading.Thread] = []

    def start(self, sweeper: "Sweeper") -> None:
        scratch.sweep()
        self._beat()
        self._chores = [_spawn(self._keep_beating), _spawn(self._keep_sweeping, sweeper)]
        if self._settings.pool:
            _spawn(Pool(self._store, self._settings).keep_filled, self._stop)
        _log.info("Worker started", extra={"worker": self.id, "slots": self._settings.slots})

    def stop(self) -> None:
        """A grading that is under way gets a little time to end. A proof is not worth waiting for."""
        self._stop.set()
        turns = self._turns.copy()
        for topic in (QUEUE, *(hold.match_id for hold in turns)):
            self._bell.ring(topic)
        give_up = time.monotonic() + _GRACE_SECONDS
        for thread in (*turns.values(), *self._chores):
            thread.join(max(0.0, give_up - time.monotonic()))
        with suppress(StoreError):
            for hold in self._turns.copy():
                hold.release()
            fleet.sign_off(self._store, self.id)
        _log.info("Worker stopped", extra={"worker": self.id})

    def take_turn(self, hold: Hold) -> None:
        # The interpreter waits for the queue's own threads at exit, so the work is done on another.
        thread = _spawn(self._host, hold)
        while thread.is_alive() and not self._stop.is_set():
            thread.join(1)

    def _host(self, hold: Hold) -> None:
        facts = {"match": hold.match_id, "epoch": hold.epoch, "worker": self.id}
        self._turns[hold] = threading.current_thread()
        try:
            if self._stop.is_set():
                self._release(hold)
            elif hold.claim(self.id):
                _log.info("Match taken", extra=facts)
                host(hold, self._bell, self._stop)
        except (TakenAway, StoreError) as error:
            _log.warning("Match put down", extra=facts | {"problem": str(error)})
            self._release(hold)
        except Exception as error:
            _log.exception("Match failed here", extra=facts)
            # Whatever is wrong may pass, and a worker that fails at once must not use up the match's chances.
            self._stop.wait(self._settings.patience / _BEATS)
            self._release(hold, describe(error))
        finally:
            del self._turns[hold]
            self._bell.ring(hold.match_id)

    def _release(self, hold: Hold, problem: str | None = None) -> None:
        while True:
            with suppress(StoreError):
                hold.release(problem)
                self._bell.ring(QUEUE)
                return
            if self._stop.wait(1):
                return

    def _beat(self) -> None:
        held = [hold.match_id for hold in self._turns.copy()]
        fleet.beat(self._store, self.id, self._settings.slots, self._settings.patience, held)

    def _keep_beating(self) -> None:
        while not self._stop.wait(self._settings.patience / _BEATS):
            try:
                self._beat()
            except StoreError as error:
                _log.warning("No heartbeat", extra={"worker": self.id, "problem": str(error)})

    def _keep_sweeping(self, sweeper: "Sweeper") -> None:
        for _ in self._bell.changes(QUEUE, math.inf):
            if self._stop.is_set():
                return
            try:
                sweeper.sweep()
            except Exception as error:
                # The store's silence says nothing about the other workers.
                sweeper.forget()
                _log.warning("No sweep", extra={"worker": self.id, "problem": describe(error)})
                self._stop.wait(2)


class Sweeper:
    """Queues the matches that have no worker, and takes back those whose worker has gone quiet.

    Quiet is a heartbeat that has not changed while this process watched, so no two clocks are compared.
    """

    def __init__(self, store: Store, patience: float, workflow: Callable[[str, int], None]) -> None:
        self._store = store
        self._patience = patience
        self._workflow = workflow
        self._first_seen: dict[Pulse, float] = {}
        self._tidy_at = 0.0

    def forget(self) -> None:
        self._first_seen = {}

    def sweep(self) -> None:
        now = time.monotonic()
        pulses = fleet.pulses(self._store)
        waiting = self._enqueue([pulse for pulse in pulses if pulse.worker is None])
        self._first_seen = {
            pulse: self._first_seen.get(pulse, now) for pulse in pulses if pulse not in waiting
        }
        for pulse, since in self._first_seen.items():
            if now - since > self._patience:
                self._take_back(pulse)
        if now > self._tidy_at:
            self._tidy()
            self._tidy_at = now + _TIDY_SECONDS

    def _enqueue(self, unheld: list[Pulse]) -> set[Pulse]:
        """The answer is those that wait for a free slot. Any other is with a worker that is silent."""
        if not unheld:
            return set()
        jobs = DBOS.list_workflows(workflow_ids=list(map(_job, unheld)), load_input=False, load_output=False)
        statuses = {job.workflow_id: job.status for job in jobs}
        for pulse in unheld:
            if _job(pulse) not in statuses:
                with SetWorkflowID(_job(pulse)):
                    DBOS.enqueue_workflow(QUEUE, self._workflow, pulse.match_id, pulse.epoch)
        return {pulse for pulse in unheld if statuses.get(_job(pulse), "ENQUEUED") == "ENQUEUED"}

    def _take_back(self, pulse: Pulse) -> None:
        if Hold(self._store, pulse.match_id, pulse.epoch).release("Its worker stopped answering."):
            _log.warning("Match taken back", extra={"match": pulse.match_id, "worker": pulse.worker})

    def _tidy(self) -> None:
        jobs = DBOS.list_workflows(workflow_id_prefix=f"{QUEUE}-", load_input=False, load_output=False)
        current = set(map(_job, fleet.pulses(self._store)))
        DBOS.delete_workflows([job.workflow_id for job in jobs if job.workflow_id not in current])


def _job(pulse: Pulse) -> str:
    return f"{QUEUE}-{pulse.match_id}-{pulse.epoch}"


def _spawn(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
