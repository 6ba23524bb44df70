"""Deletes what old matches no longer need. All that a score, a breakdown or a regrading reads is kept."""

import time

import sqlalchemy as sa

from sparring.records import Record
from sparring.store.blobs import Blobs
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.hosted_tables import calls, events, hosted
from sparring.store.tables import matches, submissions

NOTE = "Its workspace has since been pruned."

_SNAPSHOTS = (matches.c.tree_hash, submissions.c.tree_hash, hosted.c.workspace_hash)


class Pruned(Record):
    calls: int
    workspaces: int
    """Of void and cancelled matches."""
    files: int
    bytes: int
    """Of those files, as they were compressed."""


def prune(store: Store, days: float) -> Pruned:
    before = time.time() - days * 86_400
    with transaction(store.engine) as connection:
        deleted = _forget_calls(connection, before)
    with transaction(store.engine) as connection:
        workspaces = _forget_unscored_work(connection, before)
    files, size = Blobs(store.engine).sweep(lambda: _kept_snapshots(store))
    return Pruned(calls=deleted, workspaces=workspaces, files=files, bytes=size)


def _forget_calls(connection: sa.Connection, before: float) -> int:
    """The events go too, since the stored trace has them."""
    old = (hosted.c.phase == "ended") & (hosted.c.created_at < before)
    has_any = (hosted.c.events > 0) | hosted.c.workspace_hash.is_not(None)
    connection.execute(hosted.update().where(old, has_any).values(events=0, workspace_hash=None))
    cleared = sa.select(hosted.c.id).where(old, hosted.c.events == 0)
    connection.execute(events.delete().where(events.c.match_id.in_(cleared)))
    return connection.execute(calls.delete().where(calls.c.match_id.in_(cleared))).rowcount


def _forget_unscored_work(connection: sa.Connection, before: float) -> int:
    old = matches.c.status.in_(["void", "cancelled"]) & (matches.c.started_at < before)
    theirs = submissions.c.match_id.in_(sa.select(matches.c.id).where(old))
    connection.execute(submissions.update().where(theirs).values(tree_hash=None))
    detail = sa.func.coalesce(sa.func.nullif(matches.c.detail, "").concat("\n"), "").concat(NOTE)
    update = matches.update().where(old, matches.c.tree_hash.is_not(None))
    return connection.execute(update.values(tree_hash=None, detail=detail)).rowcount


def _kept_snapshots(store: Store) -> list[str]:
    query = sa.union(*(sa.select(column).where(column.is_not(None)) for column in _SNAPSHOTS))
    with transaction(store.engine) as connection:
        return list(connection.scalars(query))
