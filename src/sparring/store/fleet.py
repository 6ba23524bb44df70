"""What workers share: heartbeats, the matches that need one of them, and the pool of proved instances."""

import time
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from sparring.challenge.instance import Instance
from sparring.grading.results import Grading
from sparring.store.blobs import Blobs
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.hosted import UNFINISHED
from sparring.store.hosted_tables import hosted, prepared, workers
from sparring.store.tables import matches


class Pulse(NamedTuple):
    match_id: str
    epoch: int
    phase: str
    worker: str | None
    seen_at: float | None


class Shelf(NamedTuple):
    template: str
    version: str
    tier: int


def beat(store: Store, worker: str, slots: int, good_for: float, match_ids: Collection[str]) -> None:
    now = time.time()
    with transaction(store.engine) as connection:
        held = hosted.update().where(hosted.c.id.in_(match_ids), hosted.c.worker == worker)
        connection.execute(held.values(seen_at=now))
        if not connection.execute(
            workers.update().filter_by(id=worker).values(expires_at=now + good_for)
        ).rowcount:
            connection.execute(workers.insert().values(id=worker, slots=slots, expires_at=now + good_for))


def sign_off(store: Store, worker: str) -> None:
    """Workers that died without doing so are struck off too."""
    with transaction(store.engine) as connection:
        connection.execute(
            workers.delete().where((workers.c.id == worker) | (workers.c.expires_at < time.time()))
        )


def slots(store: Store) -> list[int]:
    """Those of each worker that is alive."""
    with transaction(store.engine) as connection:
        return list(connection.scalars(sa.select(workers.c.slots).where(workers.c.expires_at > time.time())))


def pulses(store: Store) -> list[Pulse]:
    """Of every unfinished match, oldest first."""
    query = sa.select(hosted.c.id, hosted.c.epoch, hosted.c.phase, hosted.c.worker, hosted.c.seen_at)
    with transaction(store.engine) as connection:
        return [
            Pulse(*row) for row in connection.execute(query.where(UNFINISHED).order_by(hosted.c.created_at))
        ]


def asked_for(store: Store, since: float) -> list[tuple[str, int]]:
    """The templates and tiers of the rated matches since then, the latest first."""
    query = sa.select(hosted.c.template, hosted.c.tier).filter_by(standing="rated")
    query = query.where(hosted.c.created_at > since).group_by(hosted.c.template, hosted.c.tier)
    with transaction(store.engine) as connection:
        rows = connection.execute(query.order_by(sa.func.max(hosted.c.created_at).desc()))
        return [(row.template, row.tier) for row in rows]


def known_baseline(store: Store, instance_id: str) -> Grading | None:
    """An instance that has a match was proved, perhaps on another machine."""
    query = sa.select(matches.c.baseline_hash).filter_by(instance_id=instance_id).limit(1)
    with transaction(store.engine) as connection:
        found = connection.scalar(query)
    return Blobs(store.engine).get_record(found, Grading) if found else None


def stock(store: Store) -> Counter[Shelf]:
    query = sa.select(prepared.c.template, prepared.c.version, prepared.c.tier)
    with transaction(store.engine) as connection:
        return Counter(Shelf(*row) for row in connection.execute(query))


def shelve(store: Store, shelf: Shelf, instance: Instance, baseline: Grading) -> None:
    hashes = {"instance_id": store.keep(instance), "baseline_hash": Blobs(store.engine).put_record(baseline)}
    with transaction(store.engine) as connection:
        connection.execute(prepared.insert().values(shelf._asdict() | hashes))
