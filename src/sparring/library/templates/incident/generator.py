"""Assembles an Incident: the challenge, and the key to it."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from sparring import documents
from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import STARTER, Check, Exhibit, Fault, Goal, RedHerring
from sparring.challenge.plan import Plan
from sparring.challenge.report import Kind
from sparring.challenge.scenario import Scenario
from sparring.challenge.scripts.finding import Reported
from sparring.challenge.scripts.logged import Logged
from sparring.library.kit.assembly import briefing, challenge_for, for_the_proof, key_for
from sparring.library.kit.content import render, with_rules
from sparring.library.kit.node_tests import test_file
from sparring.library.kit.writing import ORDINARY_DANGER
from sparring.library.templates.incident.checks import AIMED_AT, ORDINARY, VISIBLE
from sparring.library.templates.incident.outage import Outage, outage, scenario
from sparring.library.templates.incident.play import DRIVERS, written
from sparring.library.templates.incident.project import Project
from sparring.library.templates.incident.response import GOALS, SECTIONS, Response
from sparring.library.templates.incident.solutions import CAUSE, Solutions
from sparring.library.templates.incident.styles import log_line
from sparring.records import Record

TIERS = (2,)
CAUSE_WEIGHT = 22
FIX_WEIGHTS = {1: (30,), 2: (20, 10)}

_HERE = Path(__file__).parent
_GRADING = (
    "30 points of the objective are for the code, which hidden checks hold to `docs/api.md` over HTTP with "
    "the clock set. 70 are for the report, and are checked against what really happened: the cause 22, the "
    "timeline 18, the impact 14 and the mitigation 16.",
)


class _Story(Record):
    title: str
    goal: str
    kinds: tuple[Kind, ...]
    failure_mode: str
    root_cause: str
    danger: str
    fix: str
    prevention: str


class _Stories(Record):
    domains: dict[str, dict[str, str]]
    faults: dict[str, _Story]


def generate(plan: Plan) -> Instance:
    rules, planted = draw_rules(plan), draw_faults(plan)
    project, happened = Project(rules), outage(rules, planted, plan.stream("traffic"))
    source, response = project.source(*planted), Response(happened)
    log = [log_line(entry, rules["style"], rules["name"]) for entry in happened.log]
    tests = [written(write, rules, plan.stream("visible tests"), hidden=False) for write in VISIBLE]
    values = {**rules, "number": plan.stream("ticket").between(210, 990)}
    files = (
        source.texts()
        | project.files()
        | {
            BRIEFING: briefing(
                plan, render(_HERE / "task.md.j2", values), _GRADING, render(_HERE / "sections.md", {})
            ),
            "incident/service.log": "".join(f"{line}\n" for line in log),
            "test/api.test.js": test_file(
                [(title, one) for title, one in tests if isinstance(one, Scenario)]
            ),
        }
    )
    faults = [
        Fault(
            id=name,
            layer="reported" if name == planted[0] else "unreported",
            severity="critical",
            places=source.places(project.variants[name]),
            known_fixes=(),
            **_story(name, rules).model_dump(exclude={"goal", "danger"}),
        )
        for name in planted
    ]
    herring = RedHerring(
        id="metrics-push",
        title="The first error in the log: a refused connection",
        places=source.places({"push-metrics": ""}),
        innocent_because=(
            "It is the metrics agent. The error is caught, and requests go on succeeding after it."
        ),
    )
    fixes = zip(planted, FIX_WEIGHTS[len(planted)], strict=True)
    key = key_for(
        plan,
        goals=(
            Goal(id=CAUSE, title="The report locates the cause", weight=CAUSE_WEIGHT, judged="finish"),
            *(Goal(id=name, title=_story(name, rules).goal, weight=weight) for name, weight in fixes),
            *GOALS,
        ),
        checks=(*_code_checks(plan, rules, planted), _cause_check(planted[0], rules), *response.checks()),
        solutions=Solutions(project, faults, herring, response).prepared(),
        faults=faults,
        red_herrings=[herring],
        exhibits=[_replay(happened, log)],
    )
    return Instance(challenge=challenge_for(plan, files, project.runtime(), SECTIONS), key=key)


def draw_rules(plan: Plan) -> dict[str, Any]:
    random, words = plan.stream("rules"), _stories().domains[str(plan.variables["domain"])]
    return {
        **words,
        "name": words["SERVICE"],
        "style": plan.variables["log_style"],
        "TODAY": date(2026, 1, 12) + timedelta(days=random.below(200)),
        "SLOTS": random.between(5, 8),
        "CAPACITY": random.between(6, 10),
        "LIFETIME": random.choice((240, 270, 300, 330)),
        "RESTART_MINUTE": random.between(11, 38),
    }


def draw_faults(plan: Plan) -> list[str]:
    """The traffic must not set off the second, as time would the token's fault, and its 401s the leak."""
    cause = str(plan.variables["incident_type"])
    set_off = {cause, "expired-token", *(["slot-leak"] if cause == "expired-token" else [])}
    latent = [name for name in AIMED_AT if name not in set_off]
    if plan.variables["resolution_complexity"] == "second-fault":
        return [cause, plan.stream("faults").choice(latent)]
    return [cause]


def _code_checks(plan: Plan, rules: Mapping[str, Any], planted: Sequence[str]) -> Iterator[Check]:
    for name, writers in {"": ORDINARY, **AIMED_AT}.items():
        story = _story(name, rules) if name else None
        for write in writers:
            tests, script = written(write, rules, plan.stream("hidden checks"), hidden=True)
            yield Check(
                name=write.__name__,
                group="adversarial" if story else "static",
                severity="high",
                goal=name if name in planted else None,
                ordinary=not story,
                tests=tests,
                danger=story.danger if story else ORDINARY_DANGER,
                advice=story.fix if story else "Compare the reply with docs/api.md, and run `npm test`.",
                driver=DRIVERS[type(script)],
                script=script.model_dump(mode="json"),
            )


def _cause_check(name: str, rules: Mapping[str, Any]) -> Check:
    return Check(
        name="locates_the_cause",
        group="static",
        severity="critical",
        goal=CAUSE,
        tests=f"A finding points at the cause. {_story(name, rules).root_cause}",
        danger="The trigger will come again. Until the cause is named, so will the outage.",
        advice=(
            "List each place in the code that can give the failing reply, and rule them out against the log."
        ),
        driver="finding",
        script=Reported(fault=name).model_dump(mode="json"),
    )


def _replay(happened: Outage, log: Sequence[str]) -> Exhibit:
    script = Logged(
        scenario=scenario(happened.served), lines=tuple(log), afterwards=scenario(happened.recovery)
    )
    check = for_the_proof(
        "the log and its mitigation",
        "Under the same traffic the service writes the same log, and the mitigation then brings it back.",
        "logged",
        script.model_dump(mode="json"),
    )
    return Exhibit(check=check, passed_by=(STARTER,), failed_by=("reference",))


def _story(name: str, rules: Mapping[str, Any]) -> _Story:
    story = _stories().faults[name]
    return story.model_copy(update={"root_cause": with_rules(story.root_cause, rules)})


@cache
def _stories() -> _Stories:
    return documents.read(_HERE / "stories.yaml", _Stories)
