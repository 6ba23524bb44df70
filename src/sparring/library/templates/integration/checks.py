"""The goals and the checks: the words of `checks.yaml.j2`, joined to their scripts."""

from typing import Literal

import yaml

from sparring.challenge.key import Check, Goal
from sparring.challenge.report import Severity
from sparring.challenge.scenario import Scenario
from sparring.challenge.scripts.delivery import Delivery
from sparring.challenge.scripts.publication import Publication
from sparring.library.templates.integration import consuming, publishing
from sparring.library.templates.integration.script import Script
from sparring.library.templates.integration.system import System
from sparring.records import Record

_DRIVERS: dict[type, str] = {Scenario: "http", Publication: "publication", Delivery: "delivery"}


class Explanation(Record):
    name: str
    goal: str | None = None
    group: Literal["static", "adversarial"] = "adversarial"
    severity: Severity
    requires: tuple[str, ...] = ()
    tests: str
    danger: str
    advice: str


class Rubric(Record):
    goals: tuple[Goal, ...]
    grading: tuple[str, ...]
    """What the briefing says about them."""
    checks: dict[str, Explanation]


def rubric_for(system: System) -> Rubric:
    return Rubric.model_validate(yaml.load(system.render("checks.yaml.j2"), yaml.CSafeLoader))


def checks_for(system: System, rubric: Rubric) -> dict[str, Check]:
    """By the rubric's keys, which are the same in every instance."""
    checks = {}
    for key, explanation in rubric.checks.items():
        write = getattr(publishing, key, None) or getattr(consuming, key)
        script = write(Script(system, system.plan.stream("checks").fork(key)))
        checks[key] = Check(
            **explanation.model_dump(exclude={"requires"}),
            requires=tuple(rubric.checks[needed].name for needed in explanation.requires),
            driver=_DRIVERS[type(script)],
            script=script.model_dump(mode="json"),
        )
    return checks
