"""Matches a page at a time, newest first. Matches that start meanwhile do not shift the later pages."""

from collections.abc import Mapping

import sqlalchemy as sa

from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.rows import StoredMatch
from sparring.store.tables import listed, matches
from sparring.text import inert


def page_of_matches(
    store: Store, wanted: Mapping[str, str | None], last: StoredMatch | None, limit: int
) -> list[StoredMatch]:
    query = matches.select().where(listed)
    query = query.filter_by(**{name: inert(value) for name, value in wanted.items() if value})
    if last is not None:
        query = query.where(
            matches.c.started_at <= last.started_at,
            sa.or_(matches.c.started_at < last.started_at, matches.c.id > last.id),
        )
    query = query.order_by(matches.c.started_at.desc(), matches.c.id).limit(limit)
    with transaction(store.engine) as connection:
        return [StoredMatch.model_validate(dict(row)) for row in connection.execute(query).mappings()]
