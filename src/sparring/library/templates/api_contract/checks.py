"""The goals, and the checks that hold a service to its contract."""

from collections.abc import Iterator

from pydantic import JsonValue, TypeAdapter

from sparring.challenge.key import Check, Goal
from sparring.challenge.scripts.conformance import Api, Conforms, Resource
from sparring.challenge.scripts.decision import Open, Settled
from sparring.library.kit.tenancy import decisions
from sparring.library.kit.tenancy.service import health_check
from sparring.library.templates.api_contract.contract import DOCUMENT, HERE, Contract, topics

GAPS_WEIGHT = 40
GOALS = (
    Goal(id="operations", title="Serve every operation as its schema says", weight=16),
    Goal(id="validation", title="Refuse what the schemas forbid", weight=10, failure_mode="brittleness"),
    Goal(
        id="access",
        title="Keep to tokens, scopes and tenants",
        weight=12,
        failure_mode="missed_implicit_requirements",
    ),
    Goal(id="paging", title="Page without losing a record", weight=8, failure_mode="avoiding_the_hard_part"),
    Goal(
        id="details",
        title="Follow the details that the document settles",
        weight=14,
        failure_mode="context_blindness",
    ),
)
_DRIVER = "conformance"
_OTHER_CODES = {"currency": "USD", "dock": "F00", "locale": "de", "slug": "a-1", "terms": "net60"}
"""A second value that fits each domain's pattern, and is as short as the pattern allows."""


def hidden_checks(contract: Contract) -> tuple[Check, ...]:
    api = _api(contract)
    return (health_check(), *_probes(contract, api), *_questions(contract, api))


def _probes(contract: Contract, api: Api) -> Iterator[Check]:
    wordings = TypeAdapter(dict[str, dict[str, decisions.Wording]])
    for goal, probes in wordings.validate_python(decisions.content(HERE / "probes.yaml")).items():
        for probe, wording in probes.items():
            apart = goal == "operations" or probe == "invalid_fields"
            for path in (api.parent.path, api.child.path) if apart else ("",):
                name = f"{path.lstrip('/') or 'api'}_{probe}"
                script = Conforms(api=api, probe=probe, only=path)
                yield wording.check(name, goal, _DRIVER, script, contract.values | {"path": path})


def _questions(contract: Contract, api: Api) -> Iterator[Check]:
    for name, answer in contract.settled.items():
        script = Conforms(api=api, probe=name, question=Settled(due=str(answer), source=DOCUMENT))
        check = topics()[name].check(f"follows_{name}", "details", _DRIVER, script, contract.values)
        yield check.model_copy(update={"advice": f"{DOCUMENT} settles this, as {answer}. {check.advice}"})
    question = Open(among=len(contract.gaps), needless=tuple(contract.settled))
    for name in contract.gaps:
        script = Conforms(api=api, probe=name, question=question)
        check = topics()[name].check(
            f"decides_{name}", decisions.goal_id(name), _DRIVER, script, contract.values
        )
        advice = f"{check.advice} Then give your choice under decisions.{name} in the report."
        yield check.model_copy(update={"advice": advice})


def _api(contract: Contract) -> Api:
    domain = contract.service.domain
    code, quantity = domain.code, domain.quantity
    common: tuple[dict[str, JsonValue], ...] = (
        {"name": ""},
        {"name": 7},
        {"name": None},
        {"name": "n" * 81},
        {"note": False},
        {"note": "n" * 201},
        {"createdAt": "2020-01-01T00:00:00Z"},
    )
    amounts: tuple[JsonValue, ...] = (0, 1.5, "3", domain.most + 1)
    codes: tuple[JsonValue, ...] = (code.invalid, [code.valid], f"!{code.valid}", f"{code.valid}!")
    parent = Resource(
        path=f"/{domain.parent}s",
        sample={code.field: code.valid},
        defaults={"note": None},
        invalid=(*common, *({code.field: value} for value in codes)),
        valid=({"name": "n", code.field: _OTHER_CODES[code.field]}, {"note": "n" * 200}),
    )
    child = Resource(
        path=f"/{domain.record}s",
        sample={quantity: domain.most},
        defaults={"note": None, "status": domain.statuses[0]},
        invalid=(*common, *({quantity: amount} for amount in amounts), {"status": "archived"}),
        valid=({"name": "n", quantity: 1}, {"note": "n" * 200}),
        changes=tuple({"status": status} for status in reversed(domain.statuses)),
        link=f"{domain.parent}Id",
    )
    return Api(
        document=DOCUMENT,
        parent=parent,
        child=child,
        largest_page=contract.largest_page,
        unlisted_path="/archives",
    )
