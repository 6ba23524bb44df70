"""Scored matches as light records, read from the matches table alone."""

from collections.abc import Iterable
from dataclasses import fields

import sqlalchemy as sa

from sparring.ranking.entries import Cohort, Entry, oldest_first
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.rows import StoredMatch
from sparring.store.tables import listed, matches
from sparring.text import inert

_RENAMED = {"started": "started_at", "final": "score"}
_COLUMNS = [_RENAMED.get(field.name, field.name) for field in fields(Entry)]


def entries(
    store: Store,
    *,
    agents: Iterable[str] | None = None,
    cohort: Cohort | None = None,
    template: str | None = None,
    category: str | None = None,
) -> list[Entry]:
    """Oldest first, with house bots, practice and repeated attempts. Only listed, scored matches have one."""
    query = sa.select(*(matches.c[name] for name in _COLUMNS)).filter_by(status="scored").where(listed)
    if agents is not None:
        query = query.where(matches.c.agent.in_([inert(agent) for agent in agents]))
    if cohort is not None:
        query = query.filter_by(**cohort._asdict())
    if template is not None:
        query = query.filter_by(template=template)
    if category is not None:
        query = query.filter_by(category=category)
    with transaction(store.engine) as connection:
        return oldest_first(Entry(*row) for row in connection.execute(query))


def entry_of(match: StoredMatch) -> Entry:
    """The match must be a scored one."""
    return Entry(*(getattr(match, name) for name in _COLUMNS))
