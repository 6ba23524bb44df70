"""Matches as evidence about the grader and the machine: what was graded, and what was void."""

from collections import defaultdict

import sqlalchemy as sa

from sparring.ranking.entries import Cohort
from sparring.ranking.health import Trial
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.tables import listed, matches, submissions

_COLUMNS = ("id", "agent", "scripted", "variables", "instance_id", "status", "ending", "objective")


def trials(store: Store) -> list[Trial]:
    ended = sa.select(*(matches.c[name] for name in (*Cohort._fields, *_COLUMNS))).where(
        matches.c.status.in_(["scored", "void"]), listed
    )
    snapshots = sa.select(submissions.c.match_id, submissions.c.tree_hash, submissions.c.objective).where(
        submissions.c.tree_hash.is_not(None)
    )
    gradings = defaultdict(list)
    with transaction(store.engine) as connection:
        for match_id, tree_hash, objective in connection.execute(snapshots):
            gradings[match_id].append((tree_hash, objective))
        rows = connection.execute(ended).all()
    for row in rows:
        # Under any other name, two scripted matches may be two different bots.
        if row.scripted and row.agent.startswith("house:") and row.ending == "finished":
            gradings[row.id].append((row.agent, row.objective))
    return [
        Trial(
            cohort=Cohort(row.template, row.version, row.tier, row.profile_hash),
            variables=row.variables,
            instance_id=row.instance_id,
            void=row.status == "void",
            grader_fault=row.ending == "grader-fault",
            gradings=tuple(gradings[row.id]),
        )
        for row in rows
    ]


def voids(store: Store, category: str | None = None) -> dict[str, int]:
    """How many of each agent's matches were void."""
    query = sa.select(matches.c.agent, sa.func.count()).filter_by(status="void").group_by(matches.c.agent)
    query = query.where(listed)
    if category is not None:
        query = query.filter_by(category=category)
    with transaction(store.engine) as connection:
        return {row[0]: row[1] for row in connection.execute(query)}
