"""A worker's hold on one hosted match. Every write passes a fence, which shuts when the match is taken."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from sparring.challenge.instance import Instance
from sparring.errors import HostError
from sparring.grading.results import Grading
from sparring.store import hosted as hosted_matches
from sparring.store.blobs import Blobs, encode, tree_hash
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.hosted import UNFINISHED, Hosted
from sparring.store.hosted_tables import calls, events, hosted, prepared
from sparring.store.rows import Submission
from sparring.store.tables import matches
from sparring.text import inert
from sparring.trace.events import Event
from sparring.tree import Tree


class TakenAway(HostError):
    """The match is no longer this worker's."""


@dataclass(frozen=True)
class Unanswered:
    key: str
    iterations_before: int | None
    """The submissions that the match had when a worker took the call up. None if none has."""


class Hold(Store):
    """The store, as the worker that hosts one match uses it. It borrows another store's engine."""

    def __init__(self, store: Store, match_id: str, epoch: int) -> None:
        self.engine = store.engine
        self.match_id = match_id
        self.epoch = epoch
        self.before_submission: Callable[[], None] = lambda: None
        """Saves the workspace, so that a resumed match never has older work than it has submitted."""
        self._blobs = Blobs(store.engine)
        self._mine = hosted.update().filter_by(id=match_id, epoch=epoch).where(UNFINISHED)
        self._saved: Tree | None = None

    def claim(self, worker: str) -> bool:
        with transaction(self.engine) as connection:
            update = self._mine.filter_by(worker=None).values(worker=worker, seen_at=time.time())
            return connection.execute(update).rowcount == 1

    def release(self, problem: str | None = None) -> bool:
        """Give the match back to the queue, with its clock stopped at the last sign of life.

        A `problem` counts as a loss. The answer is False if the match had moved on already.
        """
        update = self._mine.values(
            epoch=self.epoch + 1,
            worker=None,
            paused_at=sa.func.coalesce(hosted.c.paused_at, hosted.c.seen_at),
        )
        if problem is not None:
            update = update.values(losses=hosted.c.losses + 1, problem=inert(problem))
        with transaction(self.engine) as connection:
            return connection.execute(update).rowcount == 1

    def row(self) -> Hosted:
        found = hosted_matches.find(self, self.match_id)
        if found is None or found.epoch != self.epoch:
            raise self._taken()
        return found

    def take_prepared(self, template: str, version: str, tier: int) -> bool:
        """Move an instance from the pool to this match. It is in one of them at any time, and never both."""
        ready = prepared.select().filter_by(template=template, version=version, tier=tier)
        with self._changing() as connection:
            if (
                found := connection.execute(ready.limit(1).with_for_update(skip_locked=True)).first()
            ) is None:
                return False
            connection.execute(prepared.delete().filter_by(instance_id=found.instance_id))
            connection.execute(
                self._mine.values(instance_id=found.instance_id, baseline_hash=found.baseline_hash)
            )
        return True

    def assign(self, instance: Instance, baseline: Grading) -> None:
        self._set(instance_id=self.keep(instance), baseline_hash=self._blobs.put_record(baseline))

    def go_live(self, title: str, briefing: str, submissions: int, deadline: float) -> None:
        served = {"title": inert(title), "briefing": inert(briefing), "submissions": submissions}
        self._set(phase="live", deadline=deadline, paused_at=None, **served)

    def stop_play(self, ending: str) -> None:
        self._set(phase="scoring", ending=ending, paused_at=time.time())

    def close(self, problem: str | None = None) -> None:
        self._set(phase="ended", problem=problem and inert(problem))

    def record(self, event: Event) -> None:
        data = encode(event)
        grown = self._mine.values(events=hosted.c.events + 1, stored_bytes=hosted.c.stored_bytes + len(data))
        with self._changing() as connection:
            position = connection.execute(grown.returning(hosted.c.events)).scalar_one()
            connection.execute(events.insert().values(match_id=self.match_id, position=position, data=data))

    def save_workspace(self, tree: Tree) -> None:
        """One caller at a time."""
        if tree != self._saved:
            before = self._saved or {}
            new = sum(len(entry.data) for path, entry in tree.items() if before.get(path) != entry)
            self._blobs.put_tree(tree)
            self._set(workspace_hash=tree_hash(tree), stored_bytes=hosted.c.stored_bytes + new)
            self._saved = tree

    def add_submission(
        self, match_id: str, iteration: int, tree: Tree | None, grading: Grading, objective: float
    ) -> Submission:
        self.before_submission()
        return super().add_submission(match_id, iteration, tree, grading, objective)

    def unanswered(self) -> list[Unanswered]:
        """Oldest first."""
        query = sa.select(calls.c.key, calls.c.iterations_before).filter_by(
            match_id=self.match_id, answer=None
        )
        with transaction(self.engine) as connection:
            if connection.scalar(sa.select(hosted.c.epoch).filter_by(id=self.match_id)) != self.epoch:
                raise self._taken()
            return [Unanswered(*row) for row in connection.execute(query.order_by(calls.c.posted_at))]

    def request(self, key: str) -> bytes:
        with transaction(self.engine) as connection:
            return hosted_matches.request_under(connection, self.match_id, key) or b""

    def take_up(self, key: str) -> None:
        iterations = sa.select(matches.c.iterations).filter_by(id=self.match_id).scalar_subquery()
        with self._changing() as connection:
            connection.execute(self._call(key).values(iterations_before=iterations))

    def answer(self, key: str, answer: bytes) -> None:
        with self._changing() as connection:
            size = connection.execute(
                self._call(key).values(answer=answer).returning(sa.func.length(calls.c.request))
            ).scalar_one()
            connection.execute(self._mine.values(stored_bytes=hosted.c.stored_bytes + size + len(answer)))

    @contextmanager
    def _changing(self) -> Iterator[sa.Connection]:
        # The update locks the row, so the match cannot be taken away between this look and the commit.
        with transaction(self.engine) as connection:
            if not connection.execute(self._mine.values(seen_at=time.time())).rowcount:
                raise self._taken()
            yield connection

    def _set(self, **values: object) -> None:
        with self._changing() as connection:
            connection.execute(self._mine.values(**values))

    def _call(self, key: str) -> sa.Update:
        return calls.update().filter_by(match_id=self.match_id, key=key)

    def _taken(self) -> TakenAway:
        return TakenAway(f"Match {self.match_id} was taken from this worker.")
