"""Frozen lists of instances, and what each name stands for. What has been played is in the matches table."""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.rows import StoredMatch
from sparring.store.tables import listed, matches, suite_agents, suite_instances, suite_lists
from sparring.text import inert


class Listed(NamedTuple):
    position: int
    instance_id: str
    seed: int


def frozen_list(store: Store, list_hash: str) -> list[Listed]:
    query = suite_lists.select().filter_by(list_hash=list_hash).order_by(suite_lists.c.position)
    with transaction(store.engine) as connection:
        return [Listed(row.position, row.instance_id, int(row.seed)) for row in connection.execute(query)]


def extend_list(store: Store, list_hash: str, more: Iterable[Listed]) -> None:
    """All or nothing. If another process has just filled one of these positions, its draw stands."""
    rows = [item._asdict() | {"list_hash": list_hash, "seed": str(item.seed)} for item in more]
    with suppress(IntegrityError), transaction(store.engine) as connection:
        connection.execute(suite_lists.insert(), rows)


def strike(store: Store, instance_id: str) -> bool:
    """Take an instance off its list, unless some agent has played it. The answer says whether it went."""
    played = sa.exists().where(matches.c.instance_id == instance_id)
    with transaction(store.engine) as connection:
        delete = suite_lists.delete().where(suite_lists.c.instance_id == instance_id, ~played)
        return connection.execute(delete).rowcount > 0


def setup_of(store: Store, name: str) -> dict[str, str] | None:
    with transaction(store.engine) as connection:
        found = connection.execute(suite_agents.select().filter_by(agent=inert(name))).first()
    return dict(found.setup) if found else None


def enrol(store: Store, name: str, setup: dict[str, str], instance_ids: Iterable[str]) -> None:
    """Record what the name stands for, and what it is to play. The caller holds the name."""
    agent = inert(name)
    with transaction(store.engine) as connection:
        connection.execute(suite_agents.delete().filter_by(agent=agent))
        connection.execute(suite_agents.insert().values(agent=agent, setup=setup))
        known = connection.scalars(sa.select(suite_instances.c.instance_id).filter_by(agent=agent))
        if new := set(instance_ids).difference(known):
            connection.execute(suite_instances.insert(), [{"agent": agent, "instance_id": id} for id in new])


def suite_matches(store: Store, name: str, instance_id: str | None = None) -> list[StoredMatch]:
    """The matches of every suite that was run under a name, void and cancelled ones too. Oldest first."""
    enrolled = sa.select(suite_instances.c.instance_id).filter_by(agent=inert(name))
    if instance_id:
        enrolled = enrolled.filter_by(instance_id=instance_id)
    query = matches.select().where(
        matches.c.agent == inert(name), matches.c.instance_id.in_(enrolled), listed
    )
    return store.select(query.order_by(matches.c.started_at, matches.c.id))


def closest_rival(store: Store, name: str, instance_ids: Collection[str]) -> str | None:
    """The other agent that has scores on the most of these instances, and of those the latest to play."""
    query = (
        sa.select(matches.c.agent, matches.c.instance_id)
        .where(matches.c.instance_id.in_(instance_ids), matches.c.agent != inert(name))
        .where(matches.c.status == "scored", listed)
        .order_by(matches.c.started_at.desc())
    )
    with transaction(store.engine) as connection:
        shared = Counter(agent for agent, _ in dict.fromkeys(connection.execute(query)))
    return max(shared, key=shared.__getitem__, default=None)
