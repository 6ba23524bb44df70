"""Bytes, compressed and kept once under their SHA-256: instances, files, gradings and traces."""

import hashlib
import json
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from sparring.errors import HostError
from sparring.records import Record
from sparring.store.engine import transaction
from sparring.store.tables import blobs
from sparring.tree import Entry, Tree

R = TypeVar("R", bound=Record)

_BATCH = 500
_RESTAMP_SECONDS = 3_600
GRACE_SECONDS = 2 * _RESTAMP_SECONDS
"""A snapshot's blob that was stamped since then may be about to be named by a row, so it is not swept."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def encode(record: Record) -> bytes:
    """A record as one line of JSON. Pydantic's encoder refuses the lone surrogates in some agents' text."""
    value = record.model_dump(round_trip=True)
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def tree_hash(tree: Tree) -> str:
    return digest(_listing(tree))


class Blobs:
    """A blob is written before the row that names it, so a crash can leave a spare blob but never a gap.

    The blobs of snapshots carry a stamp of when they were last stored, and can be swept. Any other stays.
    """

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def put(self, data: bytes) -> str:
        key = digest(data)
        self._put_all({key: data}, None)
        return key

    def get(self, key: str) -> bytes:
        return self._get_all([key])[key]

    def put_record(self, record: Record) -> str:
        return self.put(encode(record))

    def get_record(self, key: str, model: type[R]) -> R:
        return model.model_validate_json(self.get(key))

    def put_tree(self, tree: Tree) -> str:
        """File by file, so that a snapshot costs only what it changed."""
        listing = _listing(tree)
        contents = (listing, *(entry.data for entry in tree.values()))
        self._put_all({digest(data): data for data in contents}, time.time())
        return digest(listing)

    def get_tree(self, key: str) -> Tree:
        listing = json.loads(self.get(key))
        contents = self._get_all(content for _, _, content in listing)
        return {path: Entry(contents[content], kind) for path, kind, content in listing}

    def sweep(self, kept_trees: Callable[[], Iterable[str]]) -> tuple[int, int]:
        """Delete what only snapshots other than these hold. The answer is how many blobs, and their bytes."""
        old = blobs.c.stamp < time.time() - GRACE_SECONDS
        with transaction(self._engine) as connection:
            spare = set(connection.scalars(sa.select(blobs.c.hash).where(old)))
        for keys in _batches(kept_trees() if spare else ()):
            for key, listing in self._get_all(keys).items():
                spare -= {key, *(content for _, _, content in json.loads(listing))}
        sizes: list[int] = []
        for keys in _batches(spare):
            delete = blobs.delete().where(blobs.c.hash.in_(keys), old)
            with transaction(self._engine) as connection:
                sizes += connection.scalars(delete.returning(sa.func.length(blobs.c.data)))
        return len(sizes), sum(sizes)

    def _put_all(self, contents: dict[str, bytes], stamp: float | None) -> None:
        for keys in _batches(contents):
            # Every conflict means that another process stored one of them, so each round has less to do.
            while not self._insert_missing(keys, contents, stamp):
                pass

    def _insert_missing(self, keys: list[str], contents: dict[str, bytes], stamp: float | None) -> bool:
        try:
            with transaction(self._engine) as connection:
                kept = _restamp(connection, keys, stamp)
                if rows := [
                    {"hash": key, "data": zlib.compress(contents[key]), "stamp": stamp}
                    for key in keys
                    if key not in kept
                ]:
                    connection.execute(blobs.insert(), rows)
        except IntegrityError:
            return False
        return True

    def _get_all(self, wanted: Iterable[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        with transaction(self._engine) as connection:
            for keys in _batches(wanted):
                rows = connection.execute(blobs.select().where(blobs.c.hash.in_(keys)))
                found |= {row.hash: zlib.decompress(row.data) for row in rows}
                if missing := [key for key in keys if key not in found]:
                    raise HostError(f"The store has nothing under the hash {missing[0]}.")
        return found


def _restamp(connection: sa.Connection, keys: list[str], stamp: float | None) -> set[str]:
    """The answer is those that are there, and now safe from a sweep that is under way."""
    query = sa.select(blobs.c.hash, blobs.c.stamp).where(blobs.c.hash.in_(keys)).order_by(blobs.c.hash)
    kept = set()
    for key, found in connection.execute(query).all():
        update = blobs.update().filter_by(hash=key).where(blobs.c.stamp.is_not(None)).values(stamp=stamp)
        safe = found is None or (stamp is not None and found > stamp - _RESTAMP_SECONDS)
        if safe or connection.execute(update).rowcount:
            kept.add(key)
    return kept


def _listing(tree: Tree) -> bytes:
    return json.dumps(
        [(path, entry.kind, digest(entry.data)) for path, entry in sorted(tree.items())]
    ).encode()


def _batches(keys: Iterable[str]) -> Iterator[list[str]]:
    # Sorted, so that two writers take row locks in the same order.
    ordered = sorted(set(keys))
    for start in range(0, len(ordered), _BATCH):
        yield ordered[start : start + _BATCH]
