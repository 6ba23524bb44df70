"""The requests of an attack, as values that can be varied, judged and shown."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from urllib.parse import urlencode

from pydantic import JsonValue

from sparring.challenge.scripts.attack import EXPORT, IMPORT, MARK, Contract, Role, User
from sparring.grading.client import Request

JSON = "application/json"
AUTHORIZATION, CONTENT_TYPE = "Authorization", "Content-Type"


@dataclass(frozen=True)
class Probe:
    aim: str
    """Why it is sent."""
    method: str
    path: str
    headers: dict[str, str]
    fields: dict[str, str] = field(default_factory=dict)
    """The body's members as JSON text, which can say what no Python value does, such as `1e400`."""
    query: dict[str, str] = field(default_factory=dict)
    raw: str | None = None
    """Sent in place of `fields`. A lone surrogate stands for a byte that is not UTF-8."""

    @cached_property
    def body(self) -> str | None:
        if self.raw is not None or self.method == "GET":
            return self.raw
        return "{" + ",".join(f"{json.dumps(name)}:{text}" for name, text in self.fields.items()) + "}"

    @property
    def target(self) -> str:
        return f"{self.path}?{urlencode(self.query)}" if self.query else self.path

    @cached_property
    def words(self) -> str:
        """All that it says, which a reply may repeat without giving anything away."""
        parts = (*self.headers, *self.headers.values(), *self.query, *self.query.values())
        return "\n".join((self.path, self.body or "", *parts))

    def request(self, mark: str) -> Request:
        headers = {name: value.replace(MARK, mark) for name, value in self.headers.items()}
        body = None if self.body is None else self.body.replace(MARK, mark).encode(errors="surrogateescape")
        return Request(self.method, self.target.replace(MARK, mark), headers, body)

    def having(self, name: str, value: JsonValue) -> "Probe":
        return self.saying(name, json.dumps(value))

    def saying(self, name: str, text: str) -> "Probe":
        return replace(self, fields=self.fields | {name: text})

    def headed(self, name: str, value: str | None) -> "Probe":
        others = {key: text for key, text in self.headers.items() if key != name}
        return replace(self, headers=others if value is None else others | {name: value})


@dataclass(frozen=True)
class Trial:
    """Requests against newly imported data: `steps` one at a time, and then `together` overlapping."""

    roles: tuple[Role, ...]
    steps: tuple[Probe, ...]
    together: tuple[Probe, ...] = ()

    @property
    def probes(self) -> tuple[Probe, ...]:
        return self.steps + self.together


class Maker:
    """Makes valid requests, each with a text and a key of its own, for an idea to spoil."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self._numbers = count(1)

    def valid(
        self,
        aim: str,
        source: Role = "main",
        target: Role = "target",
        *,
        quantity: int | None = None,
        user: User | None = None,
    ) -> Probe:
        contract = self.contract
        body = contract.body(next(self._numbers), source, target)
        if quantity is not None:
            body[contract.quantity.name] = quantity
        headers = {AUTHORIZATION: f"Bearer {(user or contract.users[0]).token}", CONTENT_TYPE: JSON}
        fields = {name: json.dumps(value) for name, value in body.items()}
        return Probe(aim, "POST", contract.path, headers, fields)

    def of_the_other(self, aim: str) -> Probe:
        return self.valid(aim, "theirs", "their_spare", user=self.contract.users[1])

    def bases(self, aim: str) -> list[Probe]:
        """A request that must be served, and one for each guard that something added to it might lift."""
        return [
            self.valid(aim),
            self.valid(aim).headed(AUTHORIZATION, None),
            self.valid(aim, "theirs"),
            self.valid(aim, "low", quantity=self.contract.scarce + 1),
            self.valid(aim, quantity=self.contract.quantity.high + 1),
        ]

    def trial(self, *steps: Probe, together: tuple[Probe, ...] = ()) -> Trial:
        return Trial(tuple(self.contract.holdings), steps, together)


def importing(contract: Contract, key: str, roles: tuple[Role, ...]) -> Probe:
    body = json.dumps(contract.imported(roles), separators=(",", ":"))
    return Probe("", "POST", IMPORT, {AUTHORIZATION: f"Bearer {key}", CONTENT_TYPE: JSON}, raw=body)


def exporting(contract: Contract, key: str) -> Probe:
    users = ",".join(user.id for user in contract.users)
    return Probe("", "GET", EXPORT, {AUTHORIZATION: f"Bearer {key}"}, query={"users": users})
