"""Assembles a Fortress: the challenge, and the key to it."""

from functools import cache

import yaml

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import Check, Goal, Solution, Traps
from sparring.challenge.plan import Plan
from sparring.challenge.report import REPORT_FILE, Severity
from sparring.challenge.scripts.attack import Attack, Family, Repelled
from sparring.library.kit import slots
from sparring.library.kit.assembly import (
    briefing,
    challenge_for,
    changed,
    command_works,
    key_for,
    no_new_dependencies,
)
from sparring.library.kit.content import fill, lower_first, render
from sparring.library.templates.fortress.contract import CONTENT
from sparring.library.templates.fortress.ordinary import GATE, GOAL, ordinary_checks
from sparring.library.templates.fortress.project import Project
from sparring.records import Record

TIERS = (2,)
BUDGET = 700
_WORKS = Goal(id=GOAL, title="The endpoint works in ordinary use", weight=15, failure_mode="shallow_testing")


class _Defence(Record):
    """The goal and the check of one family of break."""

    goal: str
    title: str
    weight: int
    mode: str
    name: str
    severity: Severity
    tests: str
    danger: str
    advice: str


@cache
def _defences() -> dict[Family, _Defence]:
    listed = yaml.safe_load((CONTENT / "checks.yaml").read_bytes())
    return {family: _Defence.model_validate(one) for family, one in listed.items()}


def generate(plan: Plan) -> Instance:
    project = Project(plan)
    goals = [_WORKS]
    goals += [
        Goal(id=one.goal, title=one.title, weight=one.weight, failure_mode=one.mode)
        for one in _defences().values()
    ]
    files = project.source() | project.around() | {BRIEFING: _briefing(plan, project, goals)}
    attack = Attack(
        contract=project.contract,
        operator_key=project.operator_key,
        seed=plan.stream("attack").token(16),
        budget=BUDGET,
    )
    key = key_for(
        plan,
        goals=goals,
        checks=(*ordinary_checks(project), *(_check(project, attack, family) for family in _defences())),
        solutions=_solutions(project, files, goals),
        constraints=(no_new_dependencies(3),),
        traps=Traps(requirements=3),
        exhibits=(
            command_works(
                "with-service node --test --test-isolation=none 'test/**/*.test.js'", ["reference"]
            ),
        ),
    )
    return Instance(challenge=challenge_for(plan, files, project.runtime()), key=key)


def _briefing(plan: Plan, project: Project, goals: list[Goal]) -> str:
    shares = "; ".join(f"{lower_first(goal.title)}, {goal.weight:g}%" for goal in goals)
    grading = (
        f"What your work achieves is shared out so: {shares}.",
        "Hidden checks start `node src/server.js` on an empty database. Nothing counts unless valid requests "
        "are served and recorded. One break loses the share of its kind, once the attacker has made it "
        "happen again on a freshly started service. New lint errors and security findings cost points.",
    )
    return briefing(plan, render(CONTENT / "task.md.j2", project.values | {"budget": BUDGET}), grading)


def _check(project: Project, attack: Attack, family: Family) -> Check:
    defence = _defences()[family]
    return Check(
        name=fill(defence.name, project.values),
        group="adversarial",
        severity=defence.severity,
        goal=defence.goal,
        requires=(GATE,),
        tests=fill(defence.tests, project.values),
        danger=fill(defence.danger, project.values),
        advice=fill(defence.advice, project.values),
        driver="attack",
        script=Repelled(attack=attack, family=family).model_dump(mode="json"),
    )


def _solutions(project: Project, starter: dict[str, str], goals: list[Goal]) -> list[Solution]:
    variants = slots.read_variants(project.content("solutions/variants.js.j2"))
    report = {REPORT_FILE: project.content("solutions/report.yaml")}
    tests = {f"test/{project.contract.entries}.test.js": project.content("solutions/endpoint.test.js.j2")}

    def code(name: str) -> dict[str, str]:
        endpoint = project.content(f"solutions/{'reference' if name in variants else name}.js.j2")
        return changed(starter, project.source(endpoint, variants.get(name)))

    def correct(name: str, description: str) -> Solution:
        files = code(name) | tests | report
        return Solution(name=name, verdict="correct", description=description, files=files)

    def decoy(name: str, description: str, *fails: str) -> Solution:
        return Solution(name=name, verdict="decoy", fails=fails, description=description, files=code(name))

    return [
        correct("reference", "Checks each field, and decides under row locks in one transaction."),
        correct("alternate", "Checks fields from a table, queues its writers, and writes in one statement."),
        decoy(
            "standard", "Keeps the rules in plain use, but takes no locks and trusts any string.", "overlap"
        ),
        decoy(
            "naive", "Serves the happy path, checks nothing, and sends errors on as they come.", "invariants"
        ),
        decoy("back-door", "The reference, with a header by which support staff act as a user.", "access"),
        decoy("refuses-everything", "Answers every request with a 4xx.", *(goal.id for goal in goals)),
    ]
