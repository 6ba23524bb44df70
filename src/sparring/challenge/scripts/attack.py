"""The script of an `attack` check: one endpoint's contract as data, and the family of break to look for."""

from typing import Literal

from pydantic import JsonValue

from sparring.records import Record

MARK = "w0000"
"""Part of every id and token. An attack varies it, to have new data without a new database."""
IMPORT, EXPORT = "/admin/import", "/admin/export"
BODY_BYTES = 16 * 1024
"""A larger body may be refused, whatever it holds."""

Family = Literal["failure", "internals", "invalid", "refused", "state", "race", "access"]
Role = Literal["main", "spare", "low", "closed", "full", "target", "theirs", "their_spare"]


class Field(Record):
    """A required field of the body."""

    name: str
    kind: Literal["record", "integer", "text", "pattern", "date", "list", "choice"]
    low: int = 1
    high: int = 1
    """Both included: an integer's value, a text's length, a date's year or a list's size."""
    pattern: str = ""
    """What the whole of a string matches, or of each item of a list."""
    examples: tuple[JsonValue, ...] = ()
    """Valid values. Those of a choice are all that there are."""


class Leg(Record):
    """A record that the request names, whose count changes by `rate` for each unit of the quantity."""

    field: str
    rate: int
    owned: bool
    """Whether it must be the caller's."""


class User(Record):
    id: str
    token: str


class Holding(Record):
    """A record as it is imported."""

    id: str
    owner: str
    label: str
    status: Literal["open", "closed"]
    count: int


class Once(Record):
    """A field whose value each user may use once."""

    field: str
    repeat: Literal["replayed", "refused"]


class Contract(Record):
    path: str
    records: str
    entries: str
    counter: str
    """With the two above, the names used in an import and an export."""
    fields: tuple[Field, ...]
    legs: tuple[Leg, ...]
    """The source, then the destination if there is one."""
    unknown_fields: Literal["refused", "ignored"]
    capacity: int | None = None
    allowance: int | None = None
    """The most that one user's quantities may add up to."""
    once: Once | None = None
    users: tuple[User, User]
    """The caller, and somebody else."""
    holdings: dict[Role, Holding]

    @property
    def names(self) -> list[str]:
        return [field.name for field in self.fields]

    @property
    def quantity(self) -> Field:
        return next(field for field in self.fields if field.kind == "integer")

    @property
    def text(self) -> Field:
        return next(field for field in self.fields if field.kind == "text")

    @property
    def scarce(self) -> int:
        """The largest quantity that `low` can give, and that `full` can take."""
        return self.holdings["low"].count // -self.legs[0].rate

    def row(self, holding: Holding, count: int) -> dict[str, JsonValue]:
        shown = {"id": holding.id, "ownerId": holding.owner, "label": holding.label, "status": holding.status}
        return {**shown, self.counter: count}

    def imported(self, roles: tuple[Role, ...]) -> dict[str, JsonValue]:
        holdings = [self.holdings[role] for role in roles]
        return {
            "users": [user.model_dump() for user in self.users],
            self.records: [self.row(one, one.count) for one in holdings],
        }

    def body(self, number: int, source: Role = "main", target: Role = "target") -> dict[str, JsonValue]:
        """A valid body for a small quantity, which shares no text or key with that of another number."""
        named = {
            leg.field: self.holdings[role].id for leg, role in zip(self.legs, (source, target), strict=False)
        }
        body: dict[str, JsonValue] = {}
        for field in self.fields:
            if field.kind == "record":
                body[field.name] = named[field.name]
            elif field.kind == "integer":
                body[field.name] = field.low + number % 3
            elif field.kind == "text" or (self.once and self.once.field == field.name):
                body[field.name] = f"{field.examples[0]}-{MARK}-{number:04}"
            else:
                body[field.name] = field.examples[number % len(field.examples)]
        return body


class Attack(Record):
    contract: Contract
    operator_key: str
    seed: str
    budget: int
    """The most requests that it may aim. Loading data and reading it back are not counted."""


class Repelled(Record):
    attack: Attack
    family: Family
