"""Assembles an API Contract: the document, a service that only starts, and the key."""

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import briefing, challenge_for, key_for
from sparring.library.kit.content import render
from sparring.library.kit.tenancy import decisions
from sparring.library.kit.tenancy.service import source
from sparring.library.templates.api_contract.checks import GAPS_WEIGHT, GOALS, hidden_checks
from sparring.library.templates.api_contract.contract import DOCUMENT, HERE, draw_contract, topics
from sparring.library.templates.api_contract.solutions import Solutions

TIERS = (2,)
_GRADING = (
    "Hidden checks start `node src/server.js`, set its clock, and call it as several tenants. Replies are "
    f"validated against the schemas of `{DOCUMENT}` as you received it. New lint errors and security "
    "findings cost points.",
    f"{100 - GAPS_WEIGHT}% of the objective score is for matching what the document says, in plain and in "
    f"hostile use, and is all that `submit` reports on. The other {GAPS_WEIGHT}% is for what it leaves open: "
    "each choice must be defensible, be given under `decisions` in your report, and hold on every operation "
    "that it concerns. A choice may use a status that the document does not list. A 500, another tenant's "
    "data or a lost record is never defensible.",
)


def generate(plan: Plan) -> Instance:
    contract = draw_contract(plan)
    service, values, project = contract.service, contract.values, HERE / "project"
    task = render(project / "task.md.j2", values)
    files = source(service.modules(("server", "app", "tokens"), {"routed": False}), {})
    files |= service.project_files() | {
        BRIEFING: briefing(plan, task, _GRADING, decisions.guide(topics(), "the document")),
        "README.md": render(project / "README.md.j2", values),
        DOCUMENT: render(project / "openapi.yaml.j2", values),
        "test/health.test.js": render(project / "health.test.js", values),
    }
    solutions = Solutions(contract, files)
    key = key_for(
        plan,
        goals=(*GOALS, *decisions.goals(contract.gaps, GAPS_WEIGHT)),
        checks=hidden_checks(contract),
        solutions=(*solutions.correct(), *solutions.wrong()),
    )
    challenge = challenge_for(plan, files, service.runtime(), [decisions.section(topics())])
    return Instance(challenge=challenge, key=key)
