"""Draws the calls of a scenario. Their number is fixed for each operation, and their order is random."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sparring.challenge.bookings.book import Booking
from sparring.challenge.bookings.history import (
    CUSTOMERS,
    DAYS,
    ITEMS,
    KEY_ACCOUNTS,
    LONGEST_LEAD,
    RECENT_DAYS,
    History,
)
from sparring.challenge.scripts.sql import Call
from sparring.challenge.scripts.sql_pages import Workload

REFUSED_EVERY = 12
"""One in so many calls of `add_booking` and of `pay_booking` breaks a rule."""
AUDITED = 25


@dataclass(frozen=True)
class Scenario:
    history: str
    calls: list[Call]
    audit: list[Call]
    """Reads of bookings that the calls changed. They come last, and are free."""
    voucher_bytes: int
    """Of all the bookings, at the end."""


def scenario(workload: Workload, label: str) -> Scenario:
    history = History(workload, label)
    traffic, book = _Traffic(history), history.book
    turns = [
        (name, number) for name, count in sorted(workload.calls.items()) for number in range(1, count + 1)
    ]
    turns.sort(key=lambda _: history.below(2**32))
    calls = [traffic.call(name, refused=number % REFUSED_EVERY == 0) for name, number in turns]
    changed = [str(one.arguments["ref"]) for one in calls if one.rows is None and "ref" in one.arguments]
    audit = [book.get_booking(history.pick(changed)) for _ in range(AUDITED if changed else 0)]
    return Scenario(history.sql, calls, audit, sum(one.voucher.size for one in book.bookings.values()))


class _Traffic:
    def __init__(self, history: History) -> None:
        self._history = history
        self._all = list(history.book.bookings.values())
        self._recent = [one for one in self._all if one.start >= DAYS - RECENT_DAYS]

    def call(self, operation: str, *, refused: bool) -> Call:
        history, book = self._history, self._history.book
        match operation:
            case "add_booking":
                return self._add(refused=refused)
            case "pay_booking":
                return book.pay_booking(self._recent_ref(lambda one: (one.status == "held") != refused))
            case "cancel_booking":
                return book.cancel_booking(self._recent_ref(_stands))
            case "reissue_voucher":
                return book.reissue_voucher(self._recent_ref(_stands), history.voucher(history.code(12)))
            case "rename_customer":
                return book.rename_customer(self._customer(), history.name())
            case "customer_balance":
                return book.customer_balance(self._customer())
        return self._read(operation, recent=history.chance(history.workload.recent[operation]))

    def _read(self, operation: str, *, recent: bool) -> Call:
        history, book = self._history, self._history.book
        day = DAYS - 1 - history.below(RECENT_DAYS if recent else DAYS)
        match operation:
            case "get_booking":
                return book.get_booking(history.pick(self._recent if recent else self._all).ref)
            case "customer_bookings":
                return book.customer_bookings(self._customer(), day)
            case "item_calendar":
                return book.item_calendar(1 + history.below(ITEMS), day)
            case "free_units":
                return book.free_units(1 + history.below(ITEMS), day)
            case "day_sheet":
                return book.day_sheet(day)
        return book.week_revenue(day)

    def _add(self, *, refused: bool) -> Call:
        history, book = self._history, self._history.book
        while not book.fits(booking := history.booking(DAYS - 1 - history.below(LONGEST_LEAD))):
            pass
        if refused:
            if history.chance(50):
                return book.add_booking(replace(booking, ref=history.pick(self._all).ref))
            other = book.bookings[self._recent_ref(_stands)]
            whole = book.items[other.item].capacity
            return book.add_booking(
                replace(booking, item=other.item, start=other.end, end=other.end, quantity=whole)
            )
        self._all.append(booking)
        self._recent.append(booking)
        return book.add_booking(booking)

    def _customer(self) -> int:
        history = self._history
        return 1 + history.below(KEY_ACCOUNTS if history.chance(history.workload.key_accounts) else CUSTOMERS)

    def _recent_ref(self, suits: Callable[[Booking], bool]) -> str:
        while not suits(booking := self._history.pick(self._recent)):
            pass
        return booking.ref


def _stands(booking: Booking) -> bool:
    return booking.status != "cancelled"
