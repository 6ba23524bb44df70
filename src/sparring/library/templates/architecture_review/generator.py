"""Assembles an Architecture Review. The key holds what the analysis finds, not what was planted."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sparring import documents
from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import briefing, challenge_for, key_for
from sparring.library.kit.content import fill, render
from sparring.library.templates.architecture_review.analysis import Risk, risks
from sparring.library.templates.architecture_review.document import (
    personal_fields,
    with_articles,
    write_design,
)
from sparring.library.templates.architecture_review.drawing import Flaws, draw_system
from sparring.library.templates.architecture_review.marking import RISKS, Marked, Marking, Story
from sparring.library.templates.architecture_review.model import System
from sparring.records import Record

TIERS = (2, 3)
LEADS = ("single_point", "bottleneck", "security_gap", "omission")
FURTHER_FLAWS = {2: 0, 3: 3}

_HERE = Path(__file__).parent
_GRADING = (
    "The objective comes from `risks` alone: 90 points for the risks that you find, the graver ones "
    "counting for more, and 10 for their severities. A risk is found if its component and its requirement "
    "are right. Where a limit is exceeded, half of its points are for `demand` and `limit`, whose ratio "
    "must be within 10% of ours.",
    "Two risks beyond our own list cost nothing. More than two dilute the rest, so leave out what only "
    "looks worrying.",
)


class _Wording(Record):
    names: dict[str, tuple[str, ...]]
    domains: dict[str, dict[str, str]]
    requirements: dict[str, str]
    flaws: dict[str, Story]


@dataclass(frozen=True)
class Proposal:
    system: System
    flaws: Flaws


def generate(plan: Plan) -> Instance:
    wording, system = _wording(), propose(plan).system
    random = plan.stream("document")
    fields = personal_fields(random)
    values: dict[str, object] = {
        **wording.domains[str(plan.variables["domain"])],
        "system": system,
        "c": system.components,
        "traffic": system.traffic,
        "targets": system.targets,
        "shared": random.choice(list(fields.values())),
    }
    order = random.sample(list(wording.requirements), len(wording.requirements))
    values["requirements"] = [fill(wording.requirements[name], values) for name in order]
    task, sections = render(_HERE / "task.md.j2", values), render(_HERE / "sections.md", values)
    files = {
        BRIEFING: briefing(plan, task, _GRADING, sections),
        "docs/design.md": write_design(system, values, fields, random),
    }
    ours = [one.name for one in system.components.values() if one.side == "platform"]
    marking = Marking([_marked(risk, system, order, values) for risk in risks(system)], ours, order)
    key = key_for(plan, goals=marking.goals(), checks=marking.checks(), solutions=marking.solutions())
    return Instance(challenge=challenge_for(plan, files, Runtime(parts=("node",)), [RISKS]), key=key)


def propose(plan: Plan) -> Proposal:
    wording, random = _wording(), plan.stream("flaws")
    leads = [str(plan.variables[name]) for name in LEADS]
    # Overloads of rate hold one another back, so that a second would make the sums of the first arguable.
    rates = {"throughput", "vendor-quota", "queue-backlog"}
    others = [name for name in wording.flaws if name not in leads]
    flaws: dict[str, str] = {}
    for name in (*leads, *random.sample(others, len(others))):
        free = [one for one in wording.flaws[name].carriers if one not in flaws.values()]
        crowded = name in rates and not rates.isdisjoint(flaws)
        if name in leads or (free and not crowded and len(flaws) < len(leads) + FURTHER_FLAWS[plan.tier]):
            flaws[name] = random.choice(free or wording.flaws[name].carriers)
    domain = wording.domains[str(plan.variables["domain"])]
    names = {role: random.choice(options) for role, options in wording.names.items()}
    names |= {"api": domain["api"], "provider": domain["provider"]}
    return Proposal(draw_system(names, flaws, plan.stream("system")), flaws)


def _marked(risk: Risk, system: System, order: list[str], values: dict[str, object]) -> Marked:
    story, it = _wording().flaws[risk.flaw], system.components[risk.components[0]]
    facts = (
        values | risk.facts | {"it": it, "name": it.name, "zone": it.subnets and system.zones[it.subnets[0]]}
    )
    told = {
        key: with_articles(fill(getattr(story, key), facts)) for key in ("title", "why", "danger", "advice")
    }
    return Marked(
        risk=risk,
        story=story.model_copy(update=told),
        components=tuple(system.components[role].name for role in risk.components),
        requirements=tuple(order.index(name) + 1 for name in story.breaks),
    )


@cache
def _wording() -> _Wording:
    return documents.read(_HERE / "wording.yaml", _Wording)
