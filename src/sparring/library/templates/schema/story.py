"""Writes a check's steps by playing them against the model, on rows that no other story shares."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from sparring.challenge.scripts.sql import Call, Cell, Race, Row, Step
from sparring.challenge.seeds import Stream
from sparring.library.templates.schema.model import RULES, ItemKey, Model, Refused
from sparring.library.templates.schema.wording import Domain

_AMPLE_CAPACITY = 20_000
_PLACES = ("Northgate", "Riverside", "Old Mill", "Eastfield", "Harbour", "Hilltop", "Canal Street", "Parkway")

Write = tuple[str, Row]
"""An operation and its arguments."""


@dataclass(frozen=True)
class Setting:
    domain: Domain
    rule: str
    mess: str
    query: str


class Story:
    def __init__(self, setting: Setting, random: Stream, year: int) -> None:
        self.setting = setting
        self.random = random
        self.model = Model(setting.rule)
        self.steps: list[Step] = []
        self._first_day = date(year, 1, 1) + timedelta(random.below(90))

    @property
    def rule(self) -> str:
        return RULES[self.setting.rule]

    def day(self, number: int) -> str:
        return (self._first_day + timedelta(number)).isoformat()

    def code(self) -> str:
        return self.random.token(6).upper()

    def email(self) -> str:
        return f"accounts@{self.random.token(7)}.example"

    def phone(self) -> str:
        return f"+44 1632 960{self.random.between(100, 999)} x{self.random.between(10_000, 99_999)}"

    def place(self) -> str:
        return f"{self.random.choice(_PLACES)} {self.code()}"

    def name(self) -> str:
        return f"{self.random.choice(self.setting.domain.customers)} {self.code()}"

    def title(self) -> str:
        return f"{self.random.choice(self.setting.domain.items)} {self.code()}"

    def price(self) -> int:
        return self.random.between(2_000, 9_999) * 5

    def tags(self, count: int) -> list[str]:
        return self.random.sample(self.setting.domain.tags, count)

    def new_site(self, **given: Cell) -> Write:
        return "add_site", {"site_code": self.code(), "site_name": self.place(), **given}

    def new_customer(self, site: str, **given: Cell) -> Write:
        row: Row = {"email": self.email(), "name": self.name(), "phone": self.phone(), "site_code": site}
        return "add_customer", row | given

    def new_item(self, site: str, **given: Cell) -> Write:
        row: Row = {"site_code": site, "item_code": self.code(), "title": self.title()}
        row["price_cents"] = self.price()
        if self.setting.rule == "within-capacity":
            row["capacity"] = _AMPLE_CAPACITY
        return "add_item", row | given

    def new_booking(self, email: str, item: ItemKey, starts: int, ends: int, **given: Cell) -> Write:
        row: Row = {"ref": f"R-{self.code()}", "email": email, **at(item)}
        row |= {"starts_on": self.day(starts), "ends_on": self.day(ends)}
        return "add_booking", row | {"quantity": self.random.between(1, 6)} | given

    def site(self) -> str:
        return str(self.accepts(self.new_site())["site_code"])

    def customer(self, site: str, **given: Cell) -> str:
        return str(self.accepts(self.new_customer(site, **given))["email"]).lower()

    def item(self, site: str, **given: Cell) -> ItemKey:
        return site, str(self.accepts(self.new_item(site, **given))["item_code"])

    def twin(self, item: ItemKey, **given: Cell) -> ItemKey:
        """An item of the same code at a new site, which a look-up by code alone would find too."""
        return self.item(self.site(), item_code=item[1], **given)

    def booking(
        self, email: str, item: ItemKey, starts: int, ends: int, status: str = "open", **given: Cell
    ) -> str:
        ref = str(self.accepts(self.new_booking(email, item, starts, ends, **given))["ref"])
        if status != "open":
            self.do("set_status", ref=ref, status=status)
        return ref

    def booking_if_valid(self, email: str, item: ItemKey, starts: int, ends: int) -> None:
        with suppress(Refused):
            self.booking(email, item, starts, ends)

    def cast(self) -> tuple[str, str, ItemKey]:
        """A site, with a customer and an item."""
        site = self.site()
        return site, self.customer(site), self.item(site)

    def do(self, operation: str, **arguments: Cell) -> None:
        self.accepts((operation, arguments))

    def refuse(self, operation: str, **arguments: Cell) -> None:
        self.refuses((operation, arguments))

    def accepts(self, write: Write) -> Row:
        self.steps.append(self._valid(write))
        return write[1]

    def refuses(self, write: Write) -> None:
        self.steps.append(self._invalid(write))

    def both_win(self, first: Write, second: Write) -> None:
        self.steps.append(Race(first=self._valid(first), second=self._valid(second)))

    def first_wins(self, first: Write, second: Write) -> None:
        """Either is valid alone."""
        self.model.after(*second)
        self.steps.append(Race(first=self._valid(first), second=self._invalid(second)))

    def read(self, operation: str, **arguments: Cell) -> Call:
        rows = tuple(getattr(self.model, operation)(**arguments))
        self.steps.append(call := Call(operation=operation, arguments=arguments, rows=rows))
        return call

    def read_everything(self) -> None:
        for ref in self.model.bookings:
            self.read("get_booking", ref=ref)
        for email in self.model.customers:
            self.read("get_customer", email=email)
        for item in self.model.items:
            self.read("get_item", **at(item))

    def _valid(self, write: Write) -> Call:
        self.model = self.model.after(*write)
        return Call(operation=write[0], arguments=write[1])

    def _invalid(self, write: Write) -> Call:
        try:
            self.model.after(*write)
        except Refused as refusal:
            return Call(operation=write[0], arguments=write[1], breaks=str(refusal))
        raise ValueError(f"The model accepts {write}.")


def at(item: ItemKey) -> Row:
    return {"site_code": item[0], "item_code": item[1]}
