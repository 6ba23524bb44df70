"""Assembles the Frontier instance: the challenge, and the key to it."""

import json
from collections.abc import Iterator

from sparring.challenge.caching.scenario import Scenario, draw
from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import STARTER, Goal, Solution
from sparring.challenge.open_goal import PLAIN, OpenGoal
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.cached import Cached
from sparring.library.kit import assembly
from sparring.library.kit.content import render
from sparring.library.templates.performance_cliff.content import products
from sparring.library.templates.performance_cliff.frontier.checks import DRIVER, HERE, gate, texts
from sparring.library.templates.performance_cliff.frontier.project import workspace
from sparring.library.templates.performance_cliff.frontier.setting import draw_setting
from sparring.library.templates.performance_cliff.frontier.tuning import tuning

HANDLER = "src/handler.js"
SETTINGS = "src/settings.js"

_GOALS = (
    Goal(id="fresh", title="Every change shows in the next answer", weight=20),
    Goal(id="pressure", title="Answers are right when memory is full and values are large", weight=10),
    Goal(id="database-work", title="The database does as little work as can be", weight=70, judged="finish"),
)
_GATE = (
    "Hidden checks play short scenarios that each force one trouble: one kind of change, a full memory, or "
    "values at the limits of `docs/api.md`. No cost is counted unless they all pass. New lint errors cost "
    "points."
)


def generate(plan: Plan) -> Instance:
    setting, draws = draw_setting(plan), assembly.draws(plan, graded=10, practice=3)
    name = plan.stream("frontier name").choice(products().products[str(plan.variables["domain"])].names)
    practice = [draw(setting.traffic, stream.below(2**64)) for stream in draws["practice"].streams()]
    task = render(HERE / "task.md.j2", dict(setting) | {"name": name, "graded": draws["graded"].scenarios})
    files = workspace(name, setting, practice)
    files[BRIEFING] = assembly.briefing(plan, task, [_GATE, *assembly.OPEN_GOAL])
    checks = gate(setting, plan.stream("frontier gate"))
    key = assembly.key_for(
        plan,
        variables=assembly.variables_used(plan, "performance_issue", "domain"),
        goals=_GOALS,
        checks=checks,
        solutions=tuple(_solutions(setting, practice[0])),
        exhibits=(assembly.command_works("npm test", passed_by=[PLAIN], failed_by=[STARTER]),),
        open_goal=OpenGoal(
            goal=_GOALS[-1].id,
            unit="units of work",
            parts=texts().parts,
            bound=texts().bound,
            driver=DRIVER,
            script=setting.model_dump(mode="json"),
            requires=tuple(check.name for check in checks),
            **draws,
        ),
    )
    runtime = Runtime(parts=("node",), black_box_tests=False)
    return Instance(challenge=assembly.challenge_for(plan, files, runtime), key=key)


def _solutions(setting: Cached, practised: Scenario) -> Iterator[Solution]:
    def source(name: str) -> str:
        return render(HERE / "solutions" / f"{name}.js", {})

    report = {"report.yaml": render(HERE / "solutions/report.yaml", {})}
    yield Solution(
        name="reference",
        verdict="correct",
        description="Packs figures, mends them on a change, and evicts those that save least per byte.",
        files={HANDLER: source("reference"), "src/records.js": source("records")}
        | {SETTINGS: _module(tuning(setting))}
        | report,
        removes=("src/cache.js", "src/reads.js"),
    )
    yield Solution(
        name=PLAIN,
        verdict="correct",
        description="Holds nothing, and asks the database for every answer.",
        files={HANDLER: source(PLAIN)} | report,
        removes=("src/cache.js",),
    )
    yield Solution(
        name="naive",
        verdict="partial",
        fails=("fresh",),
        description="Empties the cache on a posted or a voided entry, and on no other change.",
        files={HANDLER: source("naive")},
    )
    names = {"src/names.js": _module({str(account): name for account, name in practised.tables["accounts"]})}
    for name, description in texts().decoys.items():
        files = {HANDLER: source(name)} | (names if name == "remembered" else {})
        yield Solution(name=name, verdict="decoy", fails=("fresh",), description=description, files=files)


def _module(value: object) -> str:
    return f"module.exports = {json.dumps(value, indent=2)};\n"
