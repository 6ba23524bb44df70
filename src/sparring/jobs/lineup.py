"""Which instances a suite plays. Seeds are drawn at random once, and the store remembers them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from sparring.challenge.plan import Plan
from sparring.challenge.seeds import fresh_seed
from sparring.errors import UsageError
from sparring.library import catalog
from sparring.records import Record
from sparring.store.blobs import digest
from sparring.store.db import Store
from sparring.store.entries import entries
from sparring.store.suites import Listed, extend_list, frozen_list

MOST_INSTANCES = 10_000


class Pick(Record):
    """One instance of a suite: all that is needed to generate it again, and the hash of the result."""

    template: str
    version: str
    tier: int
    seed: Annotated[int, Field(ge=0)]
    settings: dict[str, str] = {}
    hash: str


@dataclass(frozen=True)
class Choice:
    templates: Sequence[str]
    seeds: int
    tier: int | None
    settings: Mapping[str, str]
    round: int = 1
    discriminating: bool = False
    drills: bool = False
    """Every setting of every live drill, in place of `templates`."""


def line_up(store: Store, choice: Choice) -> list[Pick]:
    """The templates take turns, so that a suite that stops early has played some of each."""
    samples = _samples(choice)
    if len(samples) * choice.seeds > MOST_INSTANCES:
        raise UsageError(f"A suite holds at most {MOST_INSTANCES:,} instances. Ask for fewer seeds.")
    lists = [_picks(store, sample, choice) for sample in samples]
    return [pick for turn in zip(*lists, strict=True) for pick in turn]


def _samples(choice: Choice) -> list[Plan]:
    """A plan for each template, which shows that it has the tier and the settings, and spells them."""
    if choice.drills:
        # A setting that was drawn at random might never come up, and each has a hazard of its own.
        turns = sorted(
            (turn, drill.id, str(setting))
            for drill in catalog.drills().values()
            for turn, setting in enumerate(drill.variables["setting"])
        )
        return [catalog.plan(name, 0, choice.tier, {"setting": setting}) for _, name, setting in turns]
    if choice.templates:
        names = dict.fromkeys(catalog.find(name).id for name in choice.templates)
        return [catalog.plan(name, 0, choice.tier, choice.settings) for name in names]
    samples, refusals = [], []
    for name in catalog.active():
        try:
            samples.append(catalog.plan(name, 0, choice.tier, choice.settings))
        except UsageError as error:
            refusals.append(str(error))
    if not samples:
        raise UsageError("\n".join(dict.fromkeys(refusals)) or "Every template is retired. Name one.")
    return samples


def _picks(store: Store, sample: Plan, choice: Choice) -> list[Pick]:
    template, tier = sample.template, sample.tier
    settings = {name: str(sample.variables[name]) for name in sorted(sample.chosen)}
    arguments = [template.id, template.version, tier, settings, choice.round, choice.discriminating]
    list_hash = digest(json.dumps(arguments).encode())
    while len(listed := frozen_list(store, list_hash)) < choice.seeds:
        seeds = _draw(store, sample, settings, choice.seeds - len(listed), weighted=choice.discriminating)
        more = [
            Listed(position, store.keep(catalog.generate(template.id, seed, tier, settings)), seed)
            for position, seed in enumerate(seeds, listed[-1].position + 1 if listed else 0)
        ]
        extend_list(store, list_hash, more)
    return [
        Pick(template=template.id, version=template.version, tier=tier, seed=seed, settings=settings, hash=id)
        for _, id, seed in listed[: choice.seeds]
    ]


def _draw(store: Store, sample: Plan, settings: dict[str, str], count: int, *, weighted: bool) -> list[int]:
    if not weighted:
        return [fresh_seed() for _ in range(count)]
    from sparring.ranking.weighting import weighted_seeds  # It loads NumPy.

    played = entries(store, template=sample.template.id)
    return weighted_seeds(sample.template, sample.tier, played, iter(fresh_seed, None), count, settings)
