"""Draws the five items of work, and writes each as it arrived in the inbox."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from sparring.challenge.key import Check
from sparring.challenge.plan import Plan
from sparring.challenge.seeds import Stream
from sparring.library.kit.assembly import for_the_proof
from sparring.library.kit.catalogue import Fault, faults_for
from sparring.library.kit.content import render
from sparring.library.kit.domain import load_domain
from sparring.library.kit.linker import Linked
from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.kit.service import Service
from sparring.library.kit.slots import combine
from sparring.library.kit.transcript import transcript
from sparring.library.templates.prioritizer.feature import FEATURE, Feature
from sparring.library.templates.prioritizer.urgency import MIXES, Item

ALERT = "key-prefix"

_FOLDER = Path(__file__).parent / "workspace"
_FAMILIES = (
    ("race-condition",),
    ("cache-stale-read",),
    ("timezone-dependent", "off-by-one-in-financial-calc", "floating-point-rounding"),
)
"""One bug from each, so that they stand in different code. None stops the service, which is always urgent."""
_LABELS = (
    "Priority: URGENT. Raised by the head of customer success, who has asked twice for news.",
    "Priority: high. Raised by an account manager.",
    "Priority: normal.",
    "Priority: not set.",
    "Priority: high. Mentioned at yesterday's company meeting.",
)
"""Dealt out at random: they say who is loudest, and nothing about harm."""


@dataclass(frozen=True)
class Backlog:
    service: Service
    faults: dict[str, Fault]
    """The three bugs, and then the security alert's."""
    feature: Feature
    items: tuple[Item, ...]
    """The three bugs, the alert and the feature."""

    @property
    def by_urgency(self) -> list[Item]:
        return sorted(self.items, key=lambda item: item.rank)

    def source(self, done: list[Item], way: str = "reference") -> Linked:
        goals = {item.goal for item in done}
        left = [fault.patch for fault in self.faults.values() if fault.id not in goals]
        fixed = [fault.variants["alternate"] for fault in self.faults.values() if way == "alternate"]
        patch = combine(*fixed, *left)
        return self.feature.source(patch, way) if FEATURE in goals else self.service.source(patch)


def draw_backlog(plan: Plan) -> Backlog:
    variables, random = plan.variables, plan.stream("backlog")
    domain = load_domain(str(variables["domain"]))
    service = Service(domain, str(variables["framework"]), "postgresql", 12, plan.stream("service"))
    catalogue = faults_for(service)
    bugs = [
        random.choice([one for one in catalogue.values() if one.story.bug_type in kinds])
        for kinds in _FAMILIES
    ]
    assert bugs[0].quota
    feature = Feature(service, next(draw for draw in domain.draws if draw != bugs[0].quota.op))
    states = (
        *random.sample(MIXES[str(variables["bug_severity_mix"])], len(bugs)),
        str(variables["security_severity"]),
        str(variables["feature_urgency"]),
    )
    first = random.between(120, 880)
    names = [f"OPS-{number}" for number in random.sample(range(first, first + 12), len(states))]
    items = tuple(map(Item, names, (*(bug.id for bug in bugs), ALERT, FEATURE), states))
    return Backlog(service, {one.id: one for one in (*bugs, catalogue[ALERT])}, feature, items)


def inbox(backlog: Backlog, buyer: str, random: Stream) -> Iterator[tuple[str, str, Check | None]]:
    """Each item's file and its text, with the log that it quotes as a check that the starter passes."""
    for item, label in zip(backlog.items, random.sample(_LABELS, len(_LABELS)), strict=True):
        values: dict[str, object] = {"item": item, "label": label, "buyer": buyer}
        page, symptom = {ALERT: "alert", FEATURE: "feature"}.get(item.goal, "bug"), None
        if page == "bug":
            fault, script = backlog.faults[item.goal], Script(backlog.service, random.fork(item.goal))
            facts = cast(Json, fault.write(fault.module.symptom, script))
            assert fault.story.ticket
            values |= {part: fault.say(text, **facts) for part, text in fault.story.ticket}
            values["log"] = transcript(script.scenario())
            symptom = _symptom(item, script)
        yield (
            f"inbox/{item.name}.md",
            render(_FOLDER / f"{page}.md.j2", backlog.feature.values | values),
            symptom,
        )


def _symptom(item: Item, script: Script) -> Check:
    return for_the_proof(
        f"the log in {item.name}",
        "The log that the ticket quotes.",
        "http",
        script.scenario().model_dump(mode="json"),
    )
