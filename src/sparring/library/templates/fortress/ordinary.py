"""The checks of ordinary use. They hold a service to the documented statuses, as the attack does not."""

from pydantic import JsonValue

from sparring.challenge.key import Check
from sparring.challenge.scenario import Call, Exchange, Scenario
from sparring.challenge.scripts.attack import EXPORT, IMPORT, MARK, Role, User
from sparring.library.kit.content import snake
from sparring.library.templates.fortress.project import Project

GOAL, GATE = "works", "serves_and_records_ordinary_requests"
_Body = dict[str, JsonValue]


class _Visit:
    """One check's requests, on data of its own."""

    def __init__(self, project: Project, mark: str) -> None:
        self.contract = contract = project.contract
        self._mark = mark
        self._operator = {"Authorization": f"Bearer {project.operator_key}"}
        self._counts = {one.id: one.count for one in contract.holdings.values()}
        self._entries: list[JsonValue] = []
        call = Call(method="POST", path=IMPORT, body=contract.imported(tuple(contract.holdings)))
        self._steps = [Exchange(call=call, statuses=(201,))]

    def body(self, source: Role = "main", target: Role = "target", quantity: int | None = None) -> _Body:
        body = self.contract.body(len(self._steps), source, target)
        return body if quantity is None else body | {self.contract.quantity.name: quantity}

    def post(self, body: _Body, status: int, reply: JsonValue, user: User | None = None) -> None:
        headers = {"Authorization": f"Bearer {(user or self.contract.users[0]).token}"}
        call = Call(method="POST", path=self.contract.path, body=body, headers=headers)
        self._steps.append(Exchange(call=call, statuses=(status,), reply=reply))

    def served(self, body: _Body, user: User | None = None) -> None:
        self.post(body, 201, body, user)
        self._entries.append(body | {"userId": (user or self.contract.users[0]).id})
        for leg in self.contract.legs:
            self._counts[str(body[leg.field])] += leg.rate * int(str(body[self.contract.quantity.name]))

    def refused(self, body: _Body, status: int, code: str, user: User | None = None) -> None:
        self.post(body, status, {"error": {"code": code}}, user)

    def script(self) -> dict[str, JsonValue]:
        """It ends by reading the data back."""
        contract = self.contract
        holdings = sorted(contract.holdings.values(), key=lambda one: one.id)
        rows: list[JsonValue] = [contract.row(one, self._counts[one.id]) for one in holdings]
        export = Exchange(
            call=Call(method="GET", path=f"{EXPORT}?users={','.join(user.id for user in contract.users)}"),
            statuses=(200,),
            reply={contract.records: rows, contract.entries: self._entries},
        )
        text = Scenario(headers=self._operator, steps=(*self._steps, export)).model_dump_json()
        return Scenario.model_validate_json(text.replace(MARK, self._mark)).model_dump(mode="json")


def ordinary_checks(project: Project) -> list[Check]:
    domain, path = project.domain, project.contract.path
    plain = Check(
        name="operator_imports_and_exports",
        group="static",
        severity="high",
        ordinary=True,
        tests=f"The operator imports users and {domain.record}s, and exports them unchanged.",
        danger="Nobody can load or audit the data.",
        advice="Leave the operator's routes as they were, and keep any check of a user's token off them.",
        driver="http",
        script=_Visit(project, "plain").script(),
    )

    def aimed(name: str, visit: _Visit, tests: str, danger: str, advice: str) -> Check:
        texts = {"name": name, "tests": tests, "danger": danger, "advice": advice, "script": visit.script()}
        gated = {"goal": GOAL, "ordinary": False, "requires": () if name == GATE else (GATE,)}
        return plain.model_copy(update=texts | gated)

    return [
        plain,
        aimed(
            GATE,
            _serving(project),
            f"Two users' valid {domain.entry}s get 201 with their fields, and show in the export.",
            "The feature does not work. It is easy to defend what serves nobody, so nothing else counts.",
            f"Make POST {path} serve the example in docs/api.md first, and harden it afterwards.",
        ),
        aimed(
            "refuses_with_the_documented_codes",
            _refusing(project),
            "A wrong token, a missing field, a quantity out of range, and each record missing or unfit.",
            "Clients act on the status and the code. With the wrong one they retry what can never succeed.",
            "Go down the table of errors in docs/api.md, and write one test for each row.",
        ),
        aimed(
            "keeps_the_rule_across_requests",
            _ruled(project),
            f"The rule that spans one user's {domain.entry}s holds for that user, and for no other.",
            "A rule that looks at one request alone is passed by sending two.",
            f"Look up the caller's earlier {domain.entry}s, by user_id, before you write.",
        ),
    ]


def _serving(project: Project) -> _Visit:
    visit = _Visit(project, "usual")
    quantity = visit.contract.quantity
    visit.served(visit.body())
    visit.served(visit.body(quantity=quantity.high // 2))
    visit.served(visit.body("spare", quantity=quantity.high // 3))
    visit.served(visit.body("theirs", "their_spare"), visit.contract.users[1])
    return visit


def _refusing(project: Project) -> _Visit:
    visit, domain = _Visit(project, "wrong"), project.domain
    contract, source = visit.contract, visit.contract.legs[0]
    visit.refused(visit.body(), 401, "unauthorized", User(id="", token="tok_unknown"))
    for missing in contract.names:
        body = {name: value for name, value in visit.body().items() if name != missing}
        visit.refused(body, 400, "invalid_request")
    visit.refused(visit.body(quantity=contract.quantity.high + 1), 400, "invalid_request")
    visit.refused(visit.body() | {source.field: f"{domain.prefix}_unknown"}, 404, "not_found")
    if source.owned:
        visit.refused(visit.body("theirs"), 404, "not_found")
    visit.refused(visit.body("closed"), 409, f"{domain.record}_closed")
    visit.refused(visit.body("low", quantity=contract.scarce + 1), 409, domain.shortage)
    for target in contract.legs[1:]:
        visit.refused(visit.body("main", "main"), 400, "invalid_request")
        visit.refused(visit.body() | {target.field: f"{domain.prefix}_unknown"}, 404, "not_found")
        if target.owned:
            visit.refused(visit.body("main", "theirs"), 404, "not_found")
        visit.refused(visit.body("main", "closed"), 409, f"{domain.record}_closed")
    if contract.capacity:
        visit.refused(visit.body("main", "full", contract.scarce + 1), 409, f"{domain.record}_full")
    return visit


def _ruled(project: Project) -> _Visit:
    visit = _Visit(project, "rules")
    contract, theirs = visit.contract, visit.body("theirs", "their_spare")
    if contract.allowance:
        most = contract.quantity.high
        for _ in range(contract.allowance // most):
            visit.served(visit.body(quantity=most))
        visit.refused(visit.body("spare", quantity=most), 409, "allowance_exceeded")
    elif once := contract.once:
        visit.served(first := visit.body())
        if once.repeat == "replayed":
            visit.post(first, 200, first)
        else:
            visit.refused(first, 409, f"duplicate_{snake(once.field)}")
        theirs[once.field] = first[once.field]
    visit.served(theirs, contract.users[1])
    return visit
