"""Compares two agents by their stored matches."""

from dataclasses import replace
from functools import cache

import sqlalchemy as sa
from pydantic import BaseModel

from sparring.errors import UsageError, unknown
from sparring.ranking.compare import Comparison, compare
from sparring.ranking.entries import Entry
from sparring.scoring.score import Detection, Profile
from sparring.store.blobs import Blobs
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.entries import entries
from sparring.store.tables import matches


class _Detected(BaseModel):
    """The one part of a stored score that a comparison needs."""

    detections: tuple[Detection, ...]


def comparison(
    store: Store, baseline: str, candidate: str, template: str | None = None, *, public: bool = False
) -> Comparison:
    """A public one is made without what only an owner may see: variables, tokens, cost and failure modes."""
    if baseline == candidate:
        raise UsageError("Name two agents. To compare two runs of one agent, give each run its own --name.")
    sides = _played(store, baseline, template), _played(store, candidate, template)
    blobs = Blobs(store.engine)
    profiles = cache(lambda key: blobs.get_record(key, Profile))
    if public:
        ours, theirs = (
            [replace(one, variables={}, tokens=None, cost=None) for one in side] for side in sides
        )
        return compare(ours, theirs, profiles, lambda entry: set())
    query = sa.select(matches.c.id, matches.c.score_hash).where(matches.c.agent.in_([baseline, candidate]))
    with transaction(store.engine) as connection:
        scores = {row.id: row.score_hash for row in connection.execute(query)}

    def modes(entry: Entry) -> set[str]:
        return {found.mode for found in _Detected.model_validate_json(blobs.get(scores[entry.id])).detections}

    return compare(*sides, profiles, modes)


def _played(store: Store, agent: str, template: str | None) -> list[Entry]:
    if found := entries(store, agents=[agent], template=template):
        return found
    if not (agents := store.names("agent")):
        raise UsageError("No matches yet. Play each agent with: spar suite --agent AGENT --name NAME")
    if agent not in agents:
        raise unknown("agent", agent, agents)
    if template and template not in (templates := store.names("template")):
        raise unknown("template", template, templates)
    raise UsageError(f"{agent} has no scored match{f' on {template}' if template else ''}.")
