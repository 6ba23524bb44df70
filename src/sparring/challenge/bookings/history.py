"""Draws the customers, items and bookings that a scenario starts with."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from sparring.challenge.bookings.book import FIRST_DAY, Book, Booking, Item, Voucher
from sparring.challenge.scripts.sql import literal
from sparring.challenge.scripts.sql_pages import Workload
from sparring.challenge.seeds import Stream

T = TypeVar("T")

CUSTOMERS = 500
KEY_ACCOUNTS = 40
"""They have the lowest ids."""
ITEMS = 120
BOOKINGS = 5000
DAYS = 365
RECENT_DAYS = 90
LONGEST_LEAD = 45
VOUCHER_BYTES = range(240, 505, 3)
KEY_BOOKINGS, CANCELLED, RECENT_HELD = 15, 10, 50
"""Percentages."""

_HERE = Path(__file__).parent
_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
_STAYS = (1, 1, 1, 2, 2, 3, 3, 4, 5, 7, 10, 14)


def label_of(stream: Stream) -> str:
    """All that a scenario takes from its stream."""
    return stream.token(24)


def legacy_tables() -> str:
    return (_HERE / "legacy.sql").read_text()


class History:
    def __init__(self, workload: Workload, label: str) -> None:
        stream = Stream(label)
        self.workload = workload
        self._random = random.Random(stream.below(2**64)).random
        self.salt = stream.token(24)
        names = {number: self.name() for number in range(1, CUSTOMERS + 1)}
        items = {
            number: Item(f"{self.pick(workload.titles)} {self.code(4)}", 2 + self.below(5))
            for number in range(1, ITEMS + 1)
        }
        self._usual = {customer: (1 + self.below(ITEMS), 1 + self.below(ITEMS)) for customer in names}
        self.book = Book(names, items, workload.listed)
        while len(self.book.bookings) < BOOKINGS:
            taken_on = len(self.book.bookings) * (DAYS - LONGEST_LEAD) // BOOKINGS
            booking = self.booking(taken_on + self.below(LONGEST_LEAD + 1))
            if self.book.fits(booking) and booking.ref not in self.book.bookings:
                booking.status = self._status(booking.start)
                self.book.enter(booking)
        self.sql = self._sql()
        """Fills the legacy tables with the book as it began."""

    def below(self, bound: int) -> int:
        return int(self._random() * bound)

    def chance(self, percent: int) -> bool:
        return self._random() * 100 < percent

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def code(self, length: int) -> str:
        return "".join([_LETTERS[int(self._random() * len(_LETTERS))] for _ in range(length)])

    def name(self) -> str:
        return f"{self.pick(self.workload.names)} {self.code(6)}"

    def voucher(self, label: str) -> Voucher:
        return Voucher(self.salt + label, self.pick(VOUCHER_BYTES))

    def booking(self, start: int) -> Booking:
        """A new one, which may not fit."""
        customer = 1 + self.below(KEY_ACCOUNTS if self.chance(KEY_BOOKINGS) else CUSTOMERS)
        loyal = self.chance(self.workload.loyalty)
        item = self.pick(self._usual[customer]) if loyal else 1 + self.below(ITEMS)
        ref, days, quantity = self.code(8), self.pick(_STAYS), 1 + self.below(2)
        cents = days * quantity * (1000 + self.below(30_000))
        return Booking(ref, customer, item, start, start + days - 1, quantity, cents, self.voucher(ref))

    def _status(self, start: int) -> str:
        if self.chance(CANCELLED):
            return "cancelled"
        return (
            "held"
            if self.chance(RECENT_HELD if start >= DAYS - RECENT_DAYS else self.workload.unpaid)
            else "paid"
        )

    def _sql(self) -> str:
        book = self.book
        lines = {
            "customers": (f"{number},{name}" for number, name in book.names.items()),
            "items": (f"{number},{item.title},{item.capacity}" for number, item in book.items.items()),
            "bookings": (
                f"{one.ref},{one.customer},{one.item},{one.start},{one.end},{one.quantity},{one.cents},"
                f"{one.status},{one.voucher.size}"
                for one in book.bookings.values()
            ),
        }
        tables = {name: literal("\n".join(rows)) for name, rows in lines.items()}
        return (_HERE / "history.sql").read_text().format(salt=self.salt, first_day=FIRST_DAY, **tables)
