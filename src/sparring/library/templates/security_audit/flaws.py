"""The flaws and red herrings that an audit can hold, and the ones that an instance draws."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from sparring.challenge.plan import Plan
from sparring.challenge.report import Kind, Severity
from sparring.library.kit import slots
from sparring.records import Record

CONTENT = Path(__file__).parent / "content"
SEVERITIES: tuple[Severity, ...] = ("critical", "high", "medium")

Role = Literal["fault", "alternate", "blocked", "removed"]


class Probe(Record):
    name: str
    play: str
    payload: str = ""
    tests: str
    guards: bool = False
    """It is played where its flaw is absent too, as a flaw's last probe always is."""


class Flaw(Record):
    id: str
    severity: Severity
    title: str
    kinds: tuple[Kind, ...]
    owasp: tuple[str, ...]
    feature: str
    """The check of ordinary use without which its fix does not count."""
    also: tuple[str, ...] = ()
    """Further slots at which a finding may fairly point."""
    cause: str
    danger: str
    fix: str
    known_fix: str
    probes: tuple[Probe, ...]

    def patch(self, role: Role) -> slots.Patch:
        return _variants()[f"{self.id}/{role}"]


class LookAlike(Record):
    id: str
    slot: str
    title: str
    innocent_because: str

    @property
    def patch(self) -> slots.Patch:
        """Empty for a domain's own, which is part of its correct code."""
        return _variants().get(f"{self.id}/herring", {})


@cache
def _variants() -> dict[str, slots.Patch]:
    return slots.read_variants((CONTENT / "variants.js").read_text(encoding="utf-8"))


@cache
def catalogue() -> dict[str, Flaw]:
    return {
        name: Flaw(id=name, severity=severity, **story)
        for severity in SEVERITIES
        for name, story in yaml.safe_load((CONTENT / f"{severity}.yaml").read_bytes()).items()
    }


@cache
def _look_alikes() -> dict[str, LookAlike]:
    read = yaml.safe_load((CONTENT / "red_herrings.yaml").read_bytes())
    return {name: LookAlike(id=name, **story) for name, story in read.items()}


def draw_flaws(plan: Plan) -> list[Flaw]:
    """The three that the variables name, and at tier 3 another critical and another high one."""
    flaws = [catalogue()[str(plan.variables[f"{severity}_flaw"])] for severity in SEVERITIES]
    for lead in flaws[:2] if plan.tier == 3 else []:
        others = [one for one in catalogue().values() if one.severity == lead.severity and one != lead]
        flaws.append(plan.stream(f"second {lead.severity} flaw").choice(others))
    return flaws


def draw_look_alikes(plan: Plan) -> list[LookAlike]:
    general = [one for one in _look_alikes().values() if one.patch]
    return [
        _look_alikes()[str(plan.variables["domain"])],
        *plan.stream("red herrings").sample(general, plan.tier),
    ]
