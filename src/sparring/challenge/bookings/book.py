"""The model. Each operation returns the call, with the rows or the refusal that is due."""

import base64
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from sparring.challenge.scripts.sql import Call, Row

FIRST_DAY = date(2025, 1, 1)
LONGEST_STAY = 14
MOST_CENTS = 1_000_000
LONGEST_NAME = 60
TYPES = {
    **dict.fromkeys(("ref", "name", "voucher"), "text"),
    **dict.fromkeys(("customer_id", "item_id", "quantity", "amount_cents"), "integer"),
    **dict.fromkeys(("starts_on", "ends_on", "day"), "date"),
}


def dated(day: int) -> str:
    return (FIRST_DAY + timedelta(day)).isoformat()


@dataclass(frozen=True, slots=True)
class Voucher:
    """Bytes that cannot be told from random ones without the key. The history's SQL derives them likewise."""

    key: str
    size: int

    @property
    def text(self) -> str:
        blocks = (hashlib.sha512(f"{self.key}{number}".encode()).digest() for number in range(8))
        return base64.b64encode(b"".join(blocks)[: self.size]).decode()


@dataclass(slots=True)
class Booking:
    ref: str
    customer: int
    item: int
    start: int
    end: int
    quantity: int
    cents: int
    voucher: Voucher
    status: str = "held"

    @property
    def days(self) -> range:
        return range(self.start, self.end + 1)


@dataclass(frozen=True)
class Item:
    title: str
    capacity: int


class Book:
    def __init__(self, names: dict[int, str], items: dict[int, Item], listed: int) -> None:
        self.names = names
        self.items = items
        self.bookings: dict[str, Booking] = {}
        self._listed = listed
        self._taken: Counter[tuple[int, int]] = Counter()
        self._of_customer: dict[int, list[Booking]] = defaultdict(list)
        self._of_item: dict[int, list[Booking]] = defaultdict(list)
        self._of_day: dict[int, list[Booking]] = defaultdict(list)

    def fits(self, booking: Booking) -> bool:
        room = self.items[booking.item].capacity - booking.quantity
        return all(self._taken.get((booking.item, day), 0) <= room for day in booking.days)

    def enter(self, booking: Booking) -> None:
        self.bookings[booking.ref] = booking
        self._of_customer[booking.customer].append(booking)
        self._of_item[booking.item].append(booking)
        self._of_day[booking.start].append(booking)
        if booking.status != "cancelled":
            self._take(booking, booking.quantity)

    def add_booking(self, booking: Booking) -> Call:
        if not (breaks := self._objection(booking)):
            self.enter(booking)
        arguments = self._row(
            booking, "ref customer_id item_id starts_on ends_on quantity amount_cents voucher"
        )
        return Call(operation="add_booking", arguments=arguments, breaks=breaks)

    def pay_booking(self, ref: str) -> Call:
        breaks = "only a booking that exists and is held can be paid"
        if (booking := self.bookings.get(ref)) and booking.status == "held":
            booking.status, breaks = "paid", ""
        return Call(operation="pay_booking", arguments={"ref": ref}, breaks=breaks)

    def cancel_booking(self, ref: str) -> Call:
        breaks = "only a booking that exists and is not cancelled can be cancelled"
        if (booking := self.bookings.get(ref)) and booking.status != "cancelled":
            booking.status, breaks = "cancelled", ""
            self._take(booking, -booking.quantity)
        return Call(operation="cancel_booking", arguments={"ref": ref}, breaks=breaks)

    def reissue_voucher(self, ref: str, voucher: Voucher) -> Call:
        breaks = "only a booking that exists and is not cancelled can have a new voucher"
        if (booking := self.bookings.get(ref)) and booking.status != "cancelled":
            booking.voucher, breaks = voucher, ""
        return Call(
            operation="reissue_voucher", arguments={"ref": ref, "voucher": voucher.text}, breaks=breaks
        )

    def rename_customer(self, customer: int, name: str) -> Call:
        breaks = f"the customer must exist, and a name has 1 to {LONGEST_NAME} characters"
        if customer in self.names and 1 <= len(name) <= LONGEST_NAME:
            self.names[customer], breaks = name, ""
        return Call(
            operation="rename_customer", arguments={"customer_id": customer, "name": name}, breaks=breaks
        )

    def get_booking(self, ref: str) -> Call:
        found = [self.bookings[ref]] if ref in self.bookings else []
        columns = "customer_name item_title starts_on ends_on quantity amount_cents status voucher"
        return self._list("get_booking", {"ref": ref}, found, columns)

    def customer_bookings(self, customer: int, day: int) -> Call:
        found = [one for one in self._of_customer[customer] if one.start <= day]
        found.sort(key=lambda one: (one.start, one.ref), reverse=True)
        arguments: Row = {"customer_id": customer, "day": dated(day)}
        columns = "ref item_title starts_on status voucher"
        return self._list("customer_bookings", arguments, found[: self._listed], columns)

    def item_calendar(self, item: int, day: int) -> Call:
        found = [one for one in _in_order(self._of_item[item]) if one.start >= day]
        arguments: Row = {"item_id": item, "day": dated(day)}
        columns = "ref starts_on ends_on quantity voucher"
        return self._list("item_calendar", arguments, found[: self._listed], columns)

    def day_sheet(self, day: int) -> Call:
        columns = "ref item_id customer_name voucher"
        return self._list("day_sheet", {"day": dated(day)}, _in_order(self._of_day[day]), columns)

    def free_units(self, item: int, day: int) -> Call:
        row: Row = {"units": self.items[item].capacity - self._taken[item, day]}
        return Call(operation="free_units", arguments={"item_id": item, "day": dated(day)}, rows=(row,))

    def customer_balance(self, customer: int) -> Call:
        row = _totals(self._of_customer[customer], "held")
        return Call(operation="customer_balance", arguments={"customer_id": customer}, rows=(row,))

    def week_revenue(self, day: int) -> Call:
        row = _totals((one for start in range(day, day + 7) for one in self._of_day[start]), "paid")
        return Call(operation="week_revenue", arguments={"day": dated(day)}, rows=(row,))

    def _objection(self, booking: Booking) -> str:
        if booking.ref in self.bookings:
            return "no two bookings have the same ref"
        if booking.customer not in self.names or booking.item not in self.items:
            return "the customer and the item must exist"
        if not 1 <= len(booking.days) <= LONGEST_STAY:
            return f"a booking lasts 1 to {LONGEST_STAY} days"
        if booking.quantity < 1 or not 0 <= booking.cents <= MOST_CENTS:
            return f"the quantity is at least 1, and the amount is 0 to {MOST_CENTS:,} cents"
        return "" if self.fits(booking) else "an item is never booked beyond its capacity"

    def _take(self, booking: Booking, units: int) -> None:
        for day in booking.days:
            self._taken[booking.item, day] = self._taken.get((booking.item, day), 0) + units

    def _list(self, operation: str, arguments: Row, found: Iterable[Booking], columns: str) -> Call:
        return Call(
            operation=operation, arguments=arguments, rows=tuple(self._row(one, columns) for one in found)
        )

    def _row(self, booking: Booking, columns: str) -> Row:
        item = self.items.get(booking.item)
        row: Row = {
            "ref": booking.ref,
            "customer_id": booking.customer,
            "customer_name": self.names.get(booking.customer),
            "item_id": booking.item,
            "item_title": item.title if item else None,
            "starts_on": dated(booking.start),
            "ends_on": dated(booking.end),
            "quantity": booking.quantity,
            "amount_cents": booking.cents,
            "status": booking.status,
            "voucher": booking.voucher.text,
        }
        return {column: row[column] for column in columns.split()}


def _in_order(bookings: Iterable[Booking]) -> list[Booking]:
    return sorted(
        (one for one in bookings if one.status != "cancelled"), key=lambda one: (one.start, one.ref)
    )


def _totals(bookings: Iterable[Booking], status: str) -> Row:
    cents = [one.cents for one in bookings if one.status == status]
    return {"bookings": len(cents), "amount_cents": sum(cents)}
