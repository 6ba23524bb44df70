"""Assembles tier 4 of the Schema."""

from sparring.challenge.bookings.history import History, label_of
from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import STARTER, Check
from sparring.challenge.open_goal import OpenGoal
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.sql_pages import Gate, Workload
from sparring.library.kit.assembly import (
    OPEN_GOAL,
    briefing,
    challenge_for,
    command_works,
    draws,
    key_for,
    variables_used,
)
from sparring.library.kit.content import render
from sparring.library.templates.schema import wording as tier_2
from sparring.library.templates.schema.frontier.checks import Checks
from sparring.library.templates.schema.frontier.solutions import solutions
from sparring.library.templates.schema.frontier.wording import HERE, wording
from sparring.library.templates.schema.frontier.workload import workload
from sparring.library.templates.schema.frontier.workspace import starter

_RUNTIME = Runtime(parts=("node", "postgresql"), database="postgresql", black_box_tests=False)
_DRIVER = "sql_pages"


def generate(plan: Plan) -> Instance:
    domain = tier_2.wording().domains[str(plan.variables["domain"])]
    drawn = workload(plan, domain)
    scenarios = draws(plan, graded=6, practice=2)
    sample = History(drawn, label_of(scenarios["practice"].streams()[0]))
    values = {"domain": domain, "prices": drawn.prices}
    task, grading = (render(HERE / f"{name}.md.j2", values) for name in ("task", "grading"))
    files = starter(domain, sample) | {BRIEFING: briefing(plan, task, [*grading.splitlines(), *OPEN_GOAL])}
    checks = _checks(drawn, plan.stream("frontier gate").token(24))
    open_goal = OpenGoal(
        goal="pages",
        unit="page charges",
        parts=wording().parts,
        bound=wording().bound,
        driver=_DRIVER,
        script=drawn.model_dump(mode="json"),
        requires=tuple(check.name for check in checks),
        **scenarios,
    )
    key = key_for(
        plan,
        variables=variables_used(plan, "domain", "heavy_query"),
        goals=wording().goals,
        checks=checks,
        solutions=list(solutions(drawn, sample.salt)),
        exhibits=[command_works("npm test", passed_by=["reference"], failed_by=[STARTER])],
        open_goal=open_goal,
    )
    return Instance(challenge=challenge_for(plan, files, _RUNTIME), key=key)


def _checks(drawn: Workload, label: str) -> list[Check]:
    return [
        Check(
            name=name,
            driver=_DRIVER,
            script=Gate(workload=drawn, history=label, steps=tuple(steps)).model_dump(mode="json"),
            **wording().checks[name].model_dump(),
        )
        for name, steps in Checks(History(drawn, label)).all().items()
    ]
