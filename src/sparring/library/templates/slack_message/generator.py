"""Assembles a Slack Message: the message, the service that it is about, and the key."""

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.plan import Plan
from sparring.challenge.sections import Section
from sparring.library.kit.assembly import briefing, challenge_for, key_for
from sparring.library.kit.content import render
from sparring.library.kit.tenancy import decisions
from sparring.library.templates.slack_message.checks import (
    DECISIONS_WEIGHT,
    DOCS_WEIGHT,
    goals,
    hidden_checks,
)
from sparring.library.templates.slack_message.request import DOCS, HERE, Request, topics
from sparring.library.templates.slack_message.solutions import Solutions

TIERS = (2,)
_DELIVERABLE = DECISIONS_WEIGHT + DOCS_WEIGHT
_GRADING = (
    f"{100 - _DELIVERABLE}% of the objective score is for the implementation. Hidden checks start `node "
    "src/server.js`, set its clock, and send the request that you state, in plain and in hostile use. They "
    "ask only what the message, the service's own rules or any careful engineer would. Breaking what works "
    "today costs points, as do new lint errors and security findings.",
    f"{_DELIVERABLE}% is for the deliverable: {DOCS_WEIGHT} for describing the route in `{DOCS}`, and "
    f"{DECISIONS_WEIGHT} for the `decisions` in your report, which must agree with what the service "
    "does. Neither counts unless the feature works.",
)


def generate(plan: Plan) -> Instance:
    request, project = Request(plan), HERE / "project"
    service, values = request.service, request.values
    task = render(project / "task.md.j2", values | {"message": request.message})
    guide = f"{decisions.guide(topics(), 'the message')}\n{render(project / 'questions.md', {})}"
    files = request.source({}) | service.project_files()
    files |= {
        BRIEFING: briefing(plan, task, _GRADING, guide),
        "README.md": render(project / "README.md.j2", values),
        DOCS: render(project / "api.md.j2", values),
        f"test/{values['records']}.test.js": render(project / "records.test.js.j2", values),
        "test/interface.test.js": render(project / "interface.test.js", values),
    }
    solutions = Solutions(request, files)
    key = key_for(
        plan,
        goals=goals(request),
        checks=hidden_checks(request),
        solutions=(*solutions.correct(), *solutions.wrong()),
    )
    sections = (decisions.section(topics()), Section(name="questions", many=True))
    return Instance(challenge=challenge_for(plan, files, service.runtime(), sections), key=key)
