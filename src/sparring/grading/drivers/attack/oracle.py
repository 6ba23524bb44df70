"""What a contract demands of a request, given what has been served before it."""

from dataclasses import dataclass, field, replace
from typing import Literal, cast

from pydantic import JsonValue

from sparring.challenge.scripts.attack import Contract, Family, Holding, Role, User
from sparring.grading.drivers.attack.probes import AUTHORIZATION, CONTENT_TYPE, JSON, Probe
from sparring.grading.drivers.attack.validity import Body, Unjudged, examine

Entry = dict[str, JsonValue]


@dataclass(frozen=True)
class Due:
    outcome: Literal["serve", "repeat", "refuse", "aside", "unjudged"]
    """`repeat` is answered with an earlier entry. `aside` is not for the endpoint. Neither has an effect."""
    entry: Entry = field(default_factory=dict)
    optional: bool = False
    """The contract leaves it open, so that a refusal is as good."""
    family: Family = "state"
    reason: str = ""
    """With `family`, what is broken if a request that must be refused is served."""

    def allows(self, served: bool) -> bool:
        if self.outcome in ("serve", "repeat"):
            return served or self.optional
        return not (served and self.outcome == "refuse")


def _refuse(family: Family, reason: str) -> Due:
    return Due("refuse", family=family, reason=reason)


def caller_of(contract: Contract, probe: Probe) -> User | None:
    words = probe.headers.get(AUTHORIZATION, "").split()
    return next((user for user in contract.users if user.token in words), None)


@dataclass(frozen=True)
class Books:
    """The data as it should be."""

    contract: Contract
    holdings: dict[str, Holding]
    counts: dict[str, int]
    entries: tuple[Entry, ...] = ()

    @classmethod
    def opened(cls, contract: Contract, roles: tuple[Role, ...]) -> "Books":
        holdings = {contract.holdings[role].id: contract.holdings[role] for role in roles}
        return cls(contract, holdings, {name: one.count for name, one in holdings.items()})

    def quantity(self, entry: Entry) -> int:
        return cast(int, entry[self.contract.quantity.name])

    def after(self, due: Due, served: bool) -> "Books":
        if not (served and due.outcome == "serve"):
            return self
        counts = dict(self.counts)
        for leg in self.contract.legs:
            counts[str(due.entry[leg.field])] += leg.rate * self.quantity(due.entry)
        return replace(self, counts=counts, entries=(*self.entries, due.entry))

    def due(self, probe: Probe) -> Due:
        contract = self.contract
        if probe.method != "POST" or probe.path.lower().rstrip("/") != contract.path:
            return Due("aside")
        if not (user := caller_of(contract, probe)):
            return _refuse("access", "it bears no user's token")
        try:
            body = examine(contract, probe.body or "")
        except Unjudged:
            return Due("unjudged")
        plain = {AUTHORIZATION: f"Bearer {user.token}", CONTENT_TYPE: JSON}
        unusual = body.doubtful or probe.headers != plain or probe.target != contract.path
        due = self._of_the_body(user, body)
        return replace(due, optional=True) if unusual else due

    def _of_the_body(self, user: User, body: Body) -> Due:
        contract, once = self.contract, self.contract.once
        entry = {"userId": user.id, **body.values}
        earlier = [one for one in self.entries if one["userId"] == user.id]
        first = next((one for one in earlier if once and one[once.field] == entry.get(once.field)), None)
        if once and first and once.repeat == "replayed":
            return Due("repeat", first, optional=bool(body.flaw) or first != entry)
        if body.flaw:
            return _refuse("invalid", body.flaw)
        if refusal := self._of_the_records(user, entry):
            return refusal
        if once and first:
            return _refuse("state", f"the caller had already used that {once.field}")
        total = sum(map(self.quantity, (*earlier, entry)))
        if contract.allowance and total > contract.allowance:
            return _refuse("state", f"it takes the caller's total to {total}, past {contract.allowance}")
        return Due("serve", entry)

    def _of_the_records(self, user: User, entry: Entry) -> Due | None:
        contract = self.contract
        named = [(leg, self.holdings.get(str(entry[leg.field]))) for leg in contract.legs]
        for leg, holding in named:
            if holding and leg.owned and holding.owner != user.id:
                return _refuse("access", f"{holding.id} belongs to another user")
        for leg, holding in named:
            if holding is None:
                return _refuse("invalid", f"{leg.field} names nothing that exists")
            if sum(other is holding for _, other in named) > 1:
                return _refuse("invalid", f"it names {holding.id} twice")
            if holding.status != "open":
                return _refuse("state", f"{holding.id} is closed")
            left = self.counts[holding.id] + leg.rate * self.quantity(entry)
            if left < 0 or (contract.capacity and left > contract.capacity):
                return _refuse("state", f"it takes the {contract.counter} of {holding.id} to {left}")
        return None
