"""Whether anything that ratings and breakdowns are computed from has changed."""

import sqlalchemy as sa

from sparring.store import tables
from sparring.store.db import Store
from sparring.store.engine import transaction

_TOTAL = sa.select(tables.changes.c.total)


def changes(store: Store) -> int:
    """It rises whenever any process ends, rescores or deletes a match."""
    with transaction(store.engine) as connection:
        return connection.scalar(_TOTAL) or 0
