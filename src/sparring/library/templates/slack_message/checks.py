"""The goals, and the checks that hold a feature to what was stated and to what any reading needs."""

from collections.abc import Iterator

from sparring.challenge.key import Check, Goal
from sparring.challenge.scripts.decision import Open, Settled
from sparring.challenge.scripts.stated import Records, Stated
from sparring.library.kit.content import fill
from sparring.library.kit.tenancy import decisions
from sparring.library.kit.tenancy.service import health_check
from sparring.library.templates.slack_message.request import DOCS, HERE, LARGEST_PAGE, Request, topics

DECISIONS_WEIGHT = 32
DOCS_WEIGHT = 8
_WORKS = "works"


def goals(request: Request) -> tuple[Goal, ...]:
    return (
        Goal(id="feature", title=fill(request.feature.title, request.values), weight=16),
        Goal(
            id="edges",
            title="Handle the edge cases of any reading",
            weight=18,
            failure_mode="shallow_testing",
        ),
        Goal(
            id="access",
            title="Keep to tokens, scopes and tenants",
            weight=13,
            failure_mode="missed_implicit_requirements",
        ),
        Goal(
            id="house-rule",
            title=f"Keep to the service's own rule ({request.rule.replace('-', ' ')})",
            weight=13,
            failure_mode="ignoring_conventions",
        ),
        Goal(
            id="docs",
            title="Describe the new route",
            weight=DOCS_WEIGHT,
            failure_mode="undocumented_decisions",
        ),
        *decisions.goals(request.gaps, DECISIONS_WEIGHT),
    )


def hidden_checks(request: Request) -> tuple[Check, ...]:
    return (health_check(), *_probes(request), *_questions(request))


def _probes(request: Request) -> Iterator[Check]:
    def common(probe: str) -> decisions.Wording:
        return decisions.Wording.model_validate(decisions.content(HERE / "probes.yaml")[probe])

    for probe in ("existing_routes", "existing_guards"):
        check = common(probe).check(f"keeps_{probe}", None, "stated", _script(request, probe), request.values)
        yield check.model_copy(update={"ordinary": True})
    for probe, wording in request.feature.probes.items():
        yield _check(request, wording, "feature" if probe == _WORKS else "edges", _script(request, probe))
    for probe, goal in (
        ("tokens_and_scopes", "access"),
        ("isolation", "access"),
        (request.rule.replace("-", "_"), "house-rule"),
        ("documented", "docs"),
    ):
        yield _check(request, common(probe), goal, _script(request, probe))


def _questions(request: Request) -> Iterator[Check]:
    for name, answer in request.settled.items():
        script = _script(request, name, Settled(due=str(answer), source="The message"))
        check = _check(request, topics()[name], "feature", script)
        said = f"The message says “{request.feature.aside.text}”."
        yield check.model_copy(update={"advice": f"{said} {check.advice}"})
    raised = {*request.gaps, *request.feature.optional}
    question = Open(among=len(request.gaps), needless=tuple(name for name in topics() if name not in raised))
    for name in request.gaps:
        check = _check(request, topics()[name], decisions.goal_id(name), _script(request, name, question))
        advice = f"{check.advice} Then give your choice under decisions.{name} in the report."
        yield check.model_copy(update={"advice": advice})


def _check(request: Request, wording: decisions.Wording, goal: str, script: Stated) -> Check:
    """It counts only if the feature works, since a route that does nothing breaks no rule."""
    prefix = request.kind.replace("-", "_")
    requires = () if script.probe == _WORKS else (f"{prefix}_{_WORKS}",)
    return wording.check(f"{prefix}_{script.probe}", goal, "stated", script, request.values, requires)


def _script(request: Request, probe: str, question: Settled | Open | None = None) -> Stated:
    domain = request.service.domain
    records = Records(
        path=f"/{domain.record}s",
        quantity=domain.quantity,
        statuses=domain.statuses,
        largest_page=LARGEST_PAGE,
        docs=DOCS,
    )
    return Stated.model_validate(
        {"records": records, "feature": request.kind, "probe": probe, "question": question}
    )
