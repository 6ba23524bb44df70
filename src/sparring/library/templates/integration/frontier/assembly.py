"""Assembles the challenge, and the key to it."""

import yaml

from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import STARTER, Check, Exhibit, Goal
from sparring.challenge.open_goal import CostPart, OpenGoal
from sparring.challenge.payout_runs import draw_run
from sparring.challenge.plan import Plan
from sparring.challenge.report import Severity
from sparring.challenge.scripts.payouts import Market, Payouts, Troubles
from sparring.library.kit import assembly
from sparring.library.kit.content import render
from sparring.library.templates.integration.frontier.market import HERE, draw_market
from sparring.library.templates.integration.frontier.solutions import solutions
from sparring.library.templates.integration.frontier.workspace import starter
from sparring.records import Record

_GRADED, _PRACTICE = 16, 5
_DRIVER = "payouts"


class Trial(Record):
    """A check of the gate: one run in which one trouble is far more common than usual."""

    name: str
    goal: str
    severity: Severity = "critical"
    troubles: Troubles = Troubles()
    tests: str
    danger: str
    advice: str


class Rubric(Record):
    goals: tuple[Goal, ...]
    grading: tuple[str, ...]
    usual: Troubles
    parts: tuple[CostPart, ...]
    bound: str
    trials: tuple[Trial, ...]


def generate(plan: Plan) -> Instance:
    market = draw_market(plan)
    text = render(HERE / "rubric.yaml.j2", {"safeguard": market.safeguard, "graded": _GRADED})
    rubric = Rubric.model_validate(yaml.load(text, yaml.CSafeLoader))
    draws = assembly.draws(plan, graded=_GRADED, practice=_PRACTICE)
    practice = [draw_run(market, rubric.usual, stream) for stream in draws["practice"].streams()]
    task = render(HERE / "task.md.j2", {"number": plan.stream("ticket").between(120, 980)})
    briefing = assembly.briefing(plan, task, (*assembly.OPEN_GOAL, *rubric.grading))
    files = starter(market, rubric.usual, practice) | {BRIEFING: briefing}
    checks = [_check(plan, market, trial, rubric.trials[0]) for trial in rubric.trials]
    key = assembly.key_for(
        plan,
        variables=assembly.variables_used(plan, "idempotency"),
        goals=rubric.goals,
        checks=checks,
        solutions=tuple(solutions(market, practice)),
        exhibits=(
            Exhibit(check=checks[0], passed_by=("naive", "acknowledges-first", "sends-before-saving")),
            assembly.command_works("npm test", [STARTER], prints="pass 4"),
        ),
        open_goal=OpenGoal(
            goal="cost",
            unit="cents",
            parts=rubric.parts,
            bound=rubric.bound,
            driver=_DRIVER,
            script=Payouts(market=market, troubles=rubric.usual).model_dump(mode="json"),
            requires=tuple(check.name for check in checks if check.goal == "crashes"),
            **draws,
        ),
    )
    runtime = Runtime(parts=("node",), black_box_tests=False)
    return Instance(challenge=assembly.challenge_for(plan, files, runtime), key=key)


def _check(plan: Plan, market: Market, trial: Trial, first: Trial) -> Check:
    stream = plan.stream("trials").fork(trial.name)
    # A few payees are enough to meet the trouble, and keep the check cheap.
    smaller = market.model_copy(update={"payees": tuple(stream.sample(market.payees, 20))})
    return Check(
        **trial.model_dump(exclude={"troubles"}),
        group="static" if trial is first else "adversarial",
        requires=() if trial is first else (first.name,),
        driver=_DRIVER,
        script=Payouts(market=smaller, troubles=trial.troubles, label=stream.token(16)).model_dump(
            mode="json"
        ),
    )
