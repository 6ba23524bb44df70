"""The newest scored matches of some kind. Every query has a limit, so none grows with the store."""

from collections.abc import Collection

import sqlalchemy as sa

from sparring.store.db import Store, newest_first
from sparring.store.rows import StoredMatch
from sparring.store.tables import matches
from sparring.text import inert

_LOOKED_BACK = 200


def last_challenges(store: Store, agent: str, count: int, until: float | None = None) -> list[StoredMatch]:
    """The agent's latest attempt at each of its last instances, newest first."""
    query = matches.select().filter_by(agent=inert(agent))
    if until is not None:
        query = query.where(matches.c.started_at <= until)
    latest: dict[str, StoredMatch] = {}
    for match in _newest(store, query, _LOOKED_BACK):
        latest.setdefault(match.instance_id, match)
    return list(latest.values())[:count]


def others_on(store: Store, agent: str, instance_ids: Collection[str], limit: int) -> list[StoredMatch]:
    """Other real agents' first attempts at these instances."""
    return _newest(store, _others(agent).where(matches.c.instance_id.in_(instance_ids)), limit)


def others_like(store: Store, agent: str, limit: int, **columns: str | int) -> list[StoredMatch]:
    """Other real agents' first attempts that have these values, such as those of a cohort."""
    return _newest(store, _others(agent).filter_by(**columns), limit)


def best_on(store: Store, match: StoredMatch) -> StoredMatch | None:
    """Of the real agents' other matches on the same instance, that with the highest objective."""
    query = matches.select().filter_by(instance_id=match.instance_id, scripted=False)
    found = _newest(store, query.where(matches.c.id != match.id).order_by(matches.c.objective.desc()), 1)
    return found[0] if found else None


def _others(agent: str) -> sa.Select[tuple[object, ...]]:
    earlier = matches.alias()
    repeated = sa.exists().where(
        earlier.c.instance_id == matches.c.instance_id,
        earlier.c.agent == matches.c.agent,
        earlier.c.status == "scored",
        earlier.c.started_at < matches.c.started_at,
    )
    rated = matches.select().filter_by(standing="rated")
    return rated.where(matches.c.agent != inert(agent), ~matches.c.scripted, ~repeated)


def _newest(store: Store, query: sa.Select[tuple[object, ...]], limit: int) -> list[StoredMatch]:
    return store.select(newest_first(query.where(matches.c.status == "scored")).limit(limit))
