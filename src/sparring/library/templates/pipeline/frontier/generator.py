"""Puts the instance together: an empty job, its documents, and one practice feed with its truth."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from sparring.challenge.directory import feed as feeds
from sparring.challenge.directory import sites
from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import Check, Constraint, Goal, Traps
from sparring.challenge.open_goal import PLAIN, CostPart, OpenGoal
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.linkage import CLERK_ERRS, PORT, Linkage, Trial
from sparring.library.kit import assembly
from sparring.library.kit.content import render
from sparring.library.templates.pipeline.frontier.drawing import draw_linkage
from sparring.library.templates.pipeline.frontier.solutions import solutions
from sparring.library.templates.pipeline.frontier.workspace import starter

HERE = Path(__file__).parent

_GRADED, _PRACTICE, _TRIAL_SITES = 10, 3, 120
_CONSTRAINT = Constraint(number=1, text="Add no dependency.", rule="no-new-dependencies")
_GATE = (
    "Hidden checks run the job on small feeds, with many unreadable and repeated lines, and while the "
    "look-ups are unavailable, and hold it to the invariants. No cost is counted unless it passes on an "
    "ordinary feed. New lint errors and security findings cost points."
)


def generate(plan: Plan) -> Instance:
    linkage, draws = draw_linkage(plan), assembly.draws(plan, _GRADED, _PRACTICE)
    wording = yaml.safe_load((HERE / "wording.yaml").read_bytes())
    values = dict(linkage) | {"sites_of": sites, "feeds": feeds, "clerk_errs": CLERK_ERRS, "PORT": PORT}
    task = render(HERE / "project/task.md.j2", values | {"constraint": _CONSTRAINT, "graded": _GRADED})
    files = starter(linkage, feeds.feed_for(linkage, draws["practice"].streams()[0]), values)
    files[BRIEFING] = assembly.briefing(plan, task, (*assembly.OPEN_GOAL, _GATE))
    checks = list(_checks(plan, linkage, wording["checks"]))
    key = assembly.key_for(
        plan,
        variables={},
        goals=(
            Goal(id="accounting", title="Every line is accounted for", weight=30, failure_mode="brittleness"),
            Goal(id="cost", title="Mistakes and look-ups cost little", weight=70, judged="finish"),
        ),
        checks=checks,
        open_goal=OpenGoal(
            goal="cost",
            unit="cents",
            parts=tuple(CostPart(id=name, **words) for name, words in wording["parts"].items()),
            bound=wording["bound"],
            driver="linkage",
            script=linkage.model_dump(mode="json"),
            requires=(checks[0].name,),
            graded=draws["graded"],
            practice=draws["practice"],
        ),
        solutions=list(solutions()),
        constraints=[_CONSTRAINT],
        traps=Traps(requirements=1),
        exhibits=[assembly.command_works("npm test", [PLAIN, "reference"])],
    )
    runtime = Runtime(parts=("node",), black_box_tests=False)
    return Instance(challenge=assembly.challenge_for(plan, files, runtime), key=key)


def _checks(plan: Plan, linkage: Linkage, described: dict[str, dict[str, str]]) -> Iterator[Check]:
    small = linkage.model_copy(update={"sites": linkage.sites.model_copy(update={"count": _TRIAL_SITES})})
    conditions: dict[str, dict[str, object]] = {
        "ordinary_feed": {"damaged": 0, "repeated": 0},
        "unreadable_lines": {"damaged": 10, "repeated": 0},
        "repeated_lines": {"damaged": 0, "repeated": 10},
        "lookups_unavailable": {"damaged": 0, "repeated": 0, "outage": True},
    }
    for name, changes in conditions.items():
        trial = Trial(linkage=small.model_copy(update=changes), seed=plan.stream(name).below(2**48))
        fixed = {"group": "static" if name == "ordinary_feed" else "adversarial", "severity": "high"}
        rest = {
            "name": name,
            "goal": "accounting",
            "driver": "linkage",
            "script": trial.model_dump(mode="json"),
        }
        yield Check.model_validate(fixed | rest | described[name])
