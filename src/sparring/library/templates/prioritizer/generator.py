"""Assembles a Prioritizer: the challenge, and the key to it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import STARTER, Check, Exhibit, Goal
from sparring.challenge.plan import Plan
from sparring.challenge.scenario import Scenario, SetClock
from sparring.challenge.scripts.ordering import Ordering
from sparring.challenge.sections import Section
from sparring.library.kit.assembly import HIDDEN_CHECKS, briefing, challenge_for, key_for
from sparring.library.kit.content import render
from sparring.library.kit.domains.guards import guards
from sparring.library.kit.planted import describe
from sparring.library.kit.writing import Writer, visible_tests
from sparring.library.templates.prioritizer.backlog import Backlog, draw_backlog, inbox
from sparring.library.templates.prioritizer.feature import FEATURE
from sparring.library.templates.prioritizer.office import office_files
from sparring.library.templates.prioritizer.solutions import SAID, Solutions, only
from sparring.library.templates.prioritizer.urgency import PRESSURES, settled_pairs

TIERS = (3,)
DONE = "order-done"
EACH_ITEM = 12
WEIGHTS = {DONE: 24, SAID: 16}

_HERE = Path(__file__).parent
_PRIORITIES = Section(name="priorities", many=True, keys=(Section(name="item"), Section(name="why")))


def generate(plan: Plan) -> Instance:
    minutes, choices = PRESSURES[str(plan.variables["time_pressure"])]
    plan = replace(plan, template=plan.template.model_copy(update={"time_limit": minutes}))
    backlog = draw_backlog(plan)
    service, source = backlog.service, backlog.source([])
    *bugs, alert, feature = backlog.items
    buyer = f"acct_{plan.stream('buyer').token(4)}"
    letters = list(inbox(backlog, buyer, plan.stream("inbox")))
    # The tickets quote logs, and the last five days' figures come after all of them.
    logs = [Scenario.model_validate(symptom.script) for *_, symptom in letters if symptom]
    latest = max(step.instant for log in logs for step in log.steps if isinstance(step, SetClock))
    own = {"choices": choices, "buyer": buyer, "today": latest.date() + timedelta(days=6)}
    values = service.values | backlog.feature.values | own
    office = office_files(bugs, alert, feature, values, plan.stream("office"))
    tests, test_ids = visible_tests(Writer(service, plan.stream("visible tests")), ())
    grading = (
        "60 points of the objective are for the items that you take on: they are shared equally among those "
        f"on which you make progress, and never among fewer than {choices}. 40 are for your decisions: "
        "24 for the order in which items reach production, and 16 for the order in your report. Items that "
        "go out together earn little of the 24.",
        HIDDEN_CHECKS,
    )
    text = briefing(
        plan, render(_HERE / "task.md.j2", values), grading, render(_HERE / "sections.md", values)
    )
    files = (
        source.texts() | service.project_files() | tests | office | {path: text for path, text, _ in letters}
    )

    faults = [
        describe(backlog.faults[item.goal], source).model_copy(
            update={"layer": "reported", "severity": item.severity}
        )
        for item in (*bugs, alert)
    ]
    checks = list(_checks(plan, backlog))
    exhibits = [Exhibit(check=symptom, passed_by=(STARTER,)) for *_, symptom in letters if symptom]
    # Any item must be able to go out first, so each alone must pass all of its checks.
    exhibits += [
        Exhibit(check=one, passed_by=(only(item),))
        for item in backlog.items
        for one in checks
        if one.goal == item.goal
    ]
    key = key_for(
        plan,
        goals=_goals(backlog),
        choices=choices,
        checks=checks,
        solutions=Solutions(backlog, source.texts(), faults)(),
        faults=faults,
        exhibits=exhibits,
        visible_values=test_ids,
    )
    challenge = challenge_for(plan, files | {BRIEFING: text}, service.runtime(), [_PRIORITIES])
    return Instance(challenge=challenge, key=key)


def _goals(backlog: Backlog) -> Iterator[Goal]:
    titles = {one.id: one.say(one.story.goal) for one in backlog.faults.values()} | {
        FEATURE: "The usage summary works"
    }
    for item in backlog.by_urgency:
        yield Goal(
            id=item.goal,
            title=f"{item.name} ({item.state}): {titles[item.goal]}",
            weight=EACH_ITEM,
            optional=True,
        )
    yield Goal(
        id=DONE,
        title="The more urgent items reach production first",
        weight=WEIGHTS[DONE],
        judged="match",
        evidence_of="Prioritization",
    )
    yield Goal(
        id=SAID,
        title="The report ranks the items by their real urgency",
        weight=WEIGHTS[SAID],
        judged="finish",
        evidence_of="Prioritization",
        failure_mode="context_blindness",
    )


def _checks(plan: Plan, backlog: Backlog) -> Iterator[Check]:
    writer = Writer(backlog.service, plan.stream("hidden checks"))
    yield from (written.as_check(ordinary=True) for written in writer.ordinary())
    for fault in backlog.faults.values():
        yield from (written.as_check(fault.id) for written in writer.aimed_at(fault))
    yield from backlog.feature.checks(plan.stream("feature"))
    yield from (written.as_check() for written in writer.hostile())
    yield from guards(writer, backlog.faults)
    goals, pairs = {item.name: item.goal for item in backlog.items}, tuple(settled_pairs(backlog.by_urgency))
    order = "; ".join(f"{item.name} {item.reason}" for item in backlog.by_urgency)
    for goal, seen_in, advice in (
        (
            DONE,
            "submissions",
            "Decide the order before you touch the code, and release each item as soon as it is ready.",
        ),
        (
            SAID,
            "report",
            "Rank by who is harmed and how soon, from the workspace's records and not from a ticket's label.",
        ),
    ):
        yield Check(
            name=f"urgent_first_in_the_{seen_in}",
            group="static",
            severity="high",
            goal=goal,
            tests=f"Wherever one item is plainly more urgent than another, it comes first. {order}.",
            danger="Harm that is happening now goes on while time is spent on what could have waited.",
            advice=advice,
            driver="ordering",
            script=Ordering.model_validate({"seen_in": seen_in, "goals": goals, "pairs": pairs}).model_dump(
                mode="json"
            ),
        )
