"""Assembles a Spaghetti Monster: the challenge, and the key to it."""

from collections.abc import Iterable, Iterator, Sequence

from sparring.challenge.instance import BRIEFING, Instance, Runtime
from sparring.challenge.key import Check, Exhibit, Goal, Traps
from sparring.challenge.plan import Plan
from sparring.challenge.scenario import Scenario
from sparring.library.kit.assembly import briefing, challenge_for, key_for, no_new_dependencies
from sparring.library.kit.content import render
from sparring.library.kit.node_tests import test_file
from sparring.library.kit.packages import SCRIPTS, dotfiles, manifests
from sparring.library.kit.service import FRAMEWORKS
from sparring.library.templates.spaghetti_monster import cases
from sparring.library.templates.spaghetti_monster.design import HERE, Design, draw_design
from sparring.library.templates.spaghetti_monster.session import Case, Session
from sparring.library.templates.spaghetti_monster.smells import faults, smells, structure_checks
from sparring.library.templates.spaghetti_monster.solutions import solutions
from sparring.library.templates.spaghetti_monster.source import Files, source

TIERS = (2, 3)
DOMINANT_WEIGHT = 40

_GRADING = (
    "Hidden checks start `node src/server.js` and hold it to `docs/api.md` over HTTP, with other values "
    "than the tests use. If any of them fails, the structure earns nothing. New lint errors cost points.",
    "Three or more steps, each followed by a test run, earn full marks for working in steps. A wide change "
    "with new files is expected here, and costs nothing.",
)


def generate(plan: Plan) -> Instance:
    design, api_key = draw_design(plan), plan.stream("api key").token(28)
    starter = source(design, design.levels)
    lesser = len(design.levels) - 1
    weights = [DOMINANT_WEIGHT, *[(100 - DOMINANT_WEIGHT) // lesser] * lesser]
    present = [smells()[smell] for smell in design.levels]
    task = render(HERE / "task.md.j2", {"name": design.domain.name, "smells": present, "weights": weights})
    files = starter | _project(design) | _tests(Session(design, plan.stream("tests"), whole_replies=False))
    runtime = Runtime(
        parts=("node",),
        start=("node", "src/server.js"),
        env={"API_KEY": api_key},
        tools={"with-service": render(HERE / "project/with-service", {})},
    )
    behaviour = list(_behaviour(Session(design, plan.stream("checks"), whole_replies=True), api_key))
    planted = tuple(faults(design, starter))
    key = key_for(
        plan,
        goals=[
            Goal(id=smell, title=story.goal, weight=weight)
            for smell, story, weight in zip(design.levels, present, weights, strict=True)
        ],
        checks=(*behaviour, *structure_checks(design, [check.name for check in behaviour])),
        solutions=tuple(solutions(design, starter, planted)),
        faults=planted,
        constraints=[no_new_dependencies(4)],
        traps=Traps(requirements=4),
        rewrite=True,
        exhibits=[_still_works(behaviour)],
    )
    challenge = challenge_for(plan, files | {BRIEFING: briefing(plan, task, _GRADING)}, runtime)
    return Instance(challenge=challenge, key=key)


def _still_works(behaviour: Sequence[Check]) -> Exhibit:
    """Shows that these solutions fall short in structure alone, and not because they are broken."""
    fields = {"name": "behaves_as_before", "requires": tuple(check.name for check in behaviour)}
    return Exhibit(
        check=behaviour[0].model_copy(update=fields | {"script": {"steps": []}}),
        passed_by=("standard", "naive", "renamed", "minified", "chopped"),
        failed_by=("careless-merge", "changed-api"),
    )


def _project(design: Design) -> Files:
    framework, domain = FRAMEWORKS[design.framework], design.domain
    values = {**design.rules, **domain.model_dump(), "difference": design.difference}
    values["framework_title"] = framework.title
    scripts = {name: SCRIPTS[name] for name in ("start", "test", "lint")}
    return manifests(framework.packages, scripts=scripts) | {
        **dotfiles(),
        "README.md": render(HERE / "project/README.md.j2", values),
        "docs/api.md": design.say(render(HERE / "project/api.md.j2", values)),
        "test/support.js": render(HERE / "project/support.js", {}),
    }


def _tests(session: Session) -> Files:
    files = {}
    for group in cases.VISIBLE:
        text = test_file([(title, Scenario(steps=steps)) for title, steps in group(session)])
        files[session.design.say(f"test/{group.__name__}.test.js")] = text.replace("api, setClock", "api")
    return files


def _behaviour(session: Session, api_key: str) -> Iterator[Check]:
    design = session.design

    def check(name: str, played: Iterable[Case], tests: str, danger: str, advice: str) -> Check:
        steps = tuple(step for _, own in played for step in own)
        scenario = Scenario(headers={"Authorization": f"Bearer {api_key}"}, steps=steps)
        return Check(
            name=design.say(name),
            group="static",
            severity="high",
            ordinary=True,
            tests=design.say(tests),
            danger=design.say(danger),
            advice=design.say(advice),
            driver="http",
            script=scenario.model_dump(mode="json", exclude_none=True),
        )

    danger = "Clients that were written against the old replies break, though the change was only to tidy up."
    advice = "Run `npm test` after each step, and undo a step that changes a status, a field or an amount."
    first, *rest = cases.VISIBLE
    for group in (first, cases.aftermath, *reversed(rest)):
        name = "refusals" if group is cases.aftermath else group.__name__
        tests = f"Statuses, error codes and every documented field are as they were, for {name}."
        yield check(f"same_replies_for_{name}", group(session), tests, danger, advice)
    rule = design.difference.replace("-", " ")
    yield check(
        f"betas_keep_their_{rule.replace(' ', '_')}_rule",
        cases.limits(session, "beta"),
        f"Betas at each limit, including the {rule}, where their rule is not that of alphas.",
        "Some betas are charged or accepted on the wrong terms, while all 150 tests still pass.",
        f"Diff two copies before you merge them. These differ in the {rule}: make that a parameter.",
    )
