"""Matches a page at a time, newest first. Matches that start meanwhile do not shift the later pages."""

from collections.abc import Mapping

import sqlalchemy as sa

from sparring.store.db import Store, newest
from sparring.store.rows import StoredMatch
from sparring.store.tables import matches


def page_of_matches(
    store: Store, wanted: Mapping[str, str | None], last: StoredMatch | None, limit: int
) -> list[StoredMatch]:
    query = newest(wanted)
    if last is not None:
        query = query.where(
            matches.c.started_at <= last.started_at,
            sa.or_(matches.c.started_at < last.started_at, matches.c.id > last.id),
        )
    return store.select(query.limit(limit))
