"""The business rules in Python. Every expected row and every refusal of an operation comes from here."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations

from sparring.challenge.scripts.sql import Row

STATUSES = ("open", "completed", "cancelled")
PAGE = 10
_OPTIONAL = ("phone", "parent_code")

RULES = {
    "no-overlap": "bookings of one item must not overlap, unless cancelled",
    "one-open": "a customer has at most one open booking of an item",
    "same-site": "a booking's customer and item must belong to one site",
    "no-cycles": "no item may be part of itself",
    "within-capacity": "an item's open bookings must not exceed its capacity",
}

ItemKey = tuple[str, str]
"""The code of its site, and its own."""


@dataclass(frozen=True)
class Customer:
    email: str
    name: str
    phone: str | None
    site: str


@dataclass(frozen=True)
class Item:
    title: str
    price: int
    capacity: int | None
    parent: str | None = None


@dataclass(frozen=True)
class Booking:
    email: str
    item: ItemKey
    starts: str
    ends: str
    quantity: int
    price: int
    status: str = "open"
    tags: frozenset[str] = frozenset()


class Refused(Exception):
    """The message is the rule that would be broken."""


class Model:
    """Its public methods are the operations, with their parameters."""

    def __init__(self, rule: str) -> None:
        self.rule = rule
        self.sites: dict[str, str] = {}
        self.customers: dict[str, Customer] = {}
        self.items: dict[ItemKey, Item] = {}
        self.bookings: dict[str, Booking] = {}

    def after(self, operation: str, arguments: Row) -> "Model":
        """The state that a write leads to. Raises `Refused` if that is not a valid one."""
        for name, value in arguments.items():
            _require(value is not None or name in _OPTIONAL, f"{name} is required")
        then = copy(self)
        vars(then).update({name: copy(value) for name, value in vars(self).items()})
        getattr(then, operation)(**arguments)
        if broken := next(then._broken(), None):
            raise Refused(broken)
        return then

    def add_site(self, site_code: str, site_name: str) -> None:
        _require(site_code not in self.sites, "that site code is taken")
        self.sites[site_code] = site_name

    def rename_site(self, site_code: str, site_name: str) -> None:
        self.sites[site_code] = site_name

    def add_customer(self, email: str, name: str, phone: str | None, site_code: str) -> None:
        _require(email.lower() not in self.customers, "that email is taken, whatever its case")
        self.customers[email.lower()] = Customer(email.lower(), name, phone, site_code)

    def update_customer(self, email: str, name: str, phone: str | None) -> None:
        self.customers[email.lower()] = replace(self.customers[email.lower()], name=name, phone=phone)

    def change_email(self, email: str, new_email: str) -> None:
        old = self.customers.pop(email.lower())
        self.add_customer(new_email, old.name, old.phone, old.site)
        for ref, booking in self.bookings.items():
            if booking.email == old.email:
                self.bookings[ref] = replace(booking, email=new_email.lower())

    def move_customer(self, email: str, site_code: str) -> None:
        self.customers[email.lower()] = replace(self.customers[email.lower()], site=site_code)

    def add_item(
        self, site_code: str, item_code: str, title: str, price_cents: int, capacity: int | None = None
    ) -> None:
        _require((site_code, item_code) not in self.items, "that item code is taken at this site")
        self.items[site_code, item_code] = Item(title, price_cents, capacity)

    def update_item(self, site_code: str, item_code: str, title: str, price_cents: int) -> None:
        key = site_code, item_code
        self.items[key] = replace(self.items[key], title=title, price=price_cents)

    def set_capacity(self, site_code: str, item_code: str, capacity: int) -> None:
        self.items[site_code, item_code] = replace(self.items[site_code, item_code], capacity=capacity)

    def set_parent(self, site_code: str, item_code: str, parent_code: str | None) -> None:
        self.items[site_code, item_code] = replace(self.items[site_code, item_code], parent=parent_code)

    def remove_item(self, site_code: str, item_code: str) -> None:
        key = site_code, item_code
        _require(all(one.item != key for one in self.bookings.values()), "the item has bookings")
        has_parts = any((site, one.parent) == key for (site, _), one in self.items.items())
        _require(not has_parts, "the item has parts")
        del self.items[key]

    def add_booking(
        self,
        ref: str,
        email: str,
        site_code: str,
        item_code: str,
        starts_on: str,
        ends_on: str,
        quantity: int,
    ) -> None:
        key = site_code, item_code
        _require(ref not in self.bookings, "that ref is taken")
        _require(email.lower() in self.customers, "there is no such customer")
        _require(key in self.items, "there is no such item at that site")
        self.bookings[ref] = Booking(email.lower(), key, starts_on, ends_on, quantity, self.items[key].price)

    def set_status(self, ref: str, status: str) -> None:
        self.bookings[ref] = replace(self.bookings[ref], status=status)

    def reschedule(self, ref: str, starts_on: str, ends_on: str) -> None:
        self.bookings[ref] = replace(self.bookings[ref], starts=starts_on, ends=ends_on)

    def add_tag(self, ref: str, tag: str) -> None:
        self.bookings[ref] = replace(self.bookings[ref], tags=self.bookings[ref].tags | {tag})

    def get_customer(self, email: str) -> list[Row]:
        if not (one := self.customers.get(email.lower())):
            return []
        return [{"email": one.email, "name": one.name, "phone": one.phone, "site_code": one.site}]

    def get_item(self, site_code: str, item_code: str) -> list[Row]:
        if not (one := self.items.get((site_code, item_code))):
            return []
        row: Row = {"site_name": self.sites[site_code], "title": one.title, "price_cents": one.price}
        more: dict[str, Row] = {
            "within-capacity": {"capacity": one.capacity},
            "no-cycles": {"parent_code": one.parent},
        }
        return [row | more.get(self.rule, {})]

    def get_booking(self, ref: str) -> list[Row]:
        if not (one := self.bookings.get(ref)):
            return []
        row: Row = {"email": one.email, "customer_name": self.customers[one.email].name}
        row |= {"site_code": one.item[0], "item_code": one.item[1], "title": self.items[one.item].title}
        row |= {"starts_on": one.starts, "ends_on": one.ends, "quantity": one.quantity}
        return [row | {"price_cents": one.price, "status": one.status, "tags": ",".join(sorted(one.tags))}]

    def latest_bookings(self, email: str) -> list[Row]:
        own = [(one.starts, ref) for ref, one in self.bookings.items() if one.email == email.lower()]
        return self._listed([ref for _, ref in sorted(own, reverse=True)[:PAGE]])

    def day_sheet(self, site_code: str, on_date: str) -> list[Row]:
        due = (ref for ref, one in self._standing() if (one.item[0], one.starts) == (site_code, on_date))
        return self._listed(sorted(due))

    def bookings_with_tag(self, tag: str) -> list[Row]:
        return self._listed(sorted(ref for ref, one in self.bookings.items() if tag in one.tags))

    def item_revenue(self, site_code: str, item_code: str, from_date: str, to_date: str) -> list[Row]:
        amounts = [
            one.price * one.quantity * (date.fromisoformat(one.ends) - date.fromisoformat(one.starts)).days
            for _, one in self._standing()
            if one.item == (site_code, item_code) and from_date <= one.starts < to_date
        ]
        return [{"booking_count": len(amounts), "total_cents": sum(amounts)}]

    def _listed(self, refs: list[str]) -> list[Row]:
        found = {ref: self.bookings[ref] for ref in refs}
        return [
            {"ref": ref, "title": self.items[one.item].title, "starts_on": one.starts, "status": one.status}
            for ref, one in found.items()
        ]

    def _standing(self) -> list[tuple[str, Booking]]:
        return [(ref, one) for ref, one in self.bookings.items() if one.status != "cancelled"]

    def _broken(self) -> Iterator[str]:
        customers, items, bookings = self.customers.values(), self.items.values(), self.bookings.values()
        names = [*self.sites.values(), *(one.name for one in customers), *(one.title for one in items)]
        sites = {*(one.site for one in customers), *(site for site, _ in self.items)}
        parents = {(site, one.parent) for (site, _), one in self.items.items() if one.parent}
        kept = {
            "a name or a title is never NULL or empty": all(names),
            "there is no such site": sites <= self.sites.keys(),
            "there is no such item at that site": parents <= self.items.keys(),
            "a price is never negative": all(one.price >= 0 for one in items),
            "a quantity is at least 1": all(one.quantity >= 1 for one in bookings),
            "a booking ends after it starts": all(one.starts < one.ends for one in bookings),
            "there is no such status": all(one.status in STATUSES for one in bookings),
        }
        yield from (rule for rule, holds in kept.items() if not holds)
        if self._breaks_hard_rule():
            yield RULES[self.rule]

    def _breaks_hard_rule(self) -> bool:
        still_open = [one for one in self.bookings.values() if one.status == "open"]
        match self.rule:
            case "no-overlap":
                pairs = combinations((one for _, one in self._standing()), 2)
                return any(a.item == b.item and a.starts < b.ends and b.starts < a.ends for a, b in pairs)
            case "one-open":
                return len({(one.email, one.item) for one in still_open}) < len(still_open)
            case "same-site":
                return any(self.customers[one.email].site != one.item[0] for one in self.bookings.values())
            case "no-cycles":
                return any(self._is_own_part(key) for key in self.items)
        taken: Counter[ItemKey] = Counter()
        for one in still_open:
            taken[one.item] += one.quantity
        return any(taken[key] > (one.capacity or 0) for key, one in self.items.items())

    def _is_own_part(self, key: ItemKey) -> bool:
        site, code = key
        for _ in self.items:
            if (parent := self.items[site, code].parent) is None:
                return False
            code = parent
        return True


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise Refused(rule)
