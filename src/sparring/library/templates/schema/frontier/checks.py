"""The gate. Only the second check changes old bookings. Each later one has its own customers and items."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from sparring.challenge.bookings.book import LONGEST_NAME, LONGEST_STAY, MOST_CENTS, Booking
from sparring.challenge.bookings.history import CUSTOMERS, DAYS, ITEMS, History
from sparring.challenge.scripts.sql import Call, Race

Steps = Iterator[Call | Race]

LAST_DAY = 1460
_UNKNOWN_REF = "22222222"


class Checks:
    def __init__(self, history: History) -> None:
        self._history = history
        self._book = history.book
        self._old = list(history.book.bookings.values())
        self._customers = list(history.book.names)
        self._items = list(history.book.items)
        self._day = DAYS + 30

    def all(self) -> dict[str, list[Call | Race]]:
        checks = (
            self.history_is_read_back,
            self.changes_show_everywhere,
            self.extreme_values_are_kept,
            self.invalid_writes_are_refused,
            self.capacity_is_kept,
            self.conflicting_writes_at_once,
            self.compatible_writes_at_once,
        )
        return {check.__name__: list(check()) for check in checks}

    def history_is_read_back(self) -> Steps:
        book = self._book
        for booking in (self._old[0], self._history.pick(self._old), self._old[-1]):
            yield from self._reads(booking)
        yield book.get_booking(_UNKNOWN_REF)
        yield book.customer_bookings(CUSTOMERS, 0)
        for read in (book.day_sheet, book.week_revenue, partial(book.item_calendar, ITEMS)):
            yield read(DAYS + 20)

    def changes_show_everywhere(self) -> Steps:
        history, book = self._history, self._book
        held = self._claim(history.pick([one for one in self._old if one.status == "held"]))
        paid = self._claim(history.pick([one for one in self._old if one.status == "paid"]))
        yield book.pay_booking(held.ref)
        yield book.reissue_voucher(held.ref, history.voucher("second"))
        yield book.rename_customer(held.customer, history.name())
        yield from self._reads(held)
        yield book.cancel_booking(paid.ref)
        yield from self._reads(paid)
        yield book.add_booking(new := self._like(paid, status="held"))
        yield book.reissue_voucher(new.ref, history.voucher("third"))
        yield from self._reads(new)
        yield book.pay_booking(new.ref)
        yield book.cancel_booking(held.ref)
        yield from self._reads(new)
        yield from self._reads(held)

    def extreme_values_are_kept(self) -> Steps:
        book = self._book
        last = self._like(self._fresh(), start=LAST_DAY - LONGEST_STAY + 1, end=LAST_DAY, cents=MOST_CENTS)
        yield book.add_booking(last)
        yield book.add_booking(free := self._like(last, end=last.start, cents=0))
        yield book.pay_booking(last.ref)
        yield book.rename_customer(
            last.customer, 'L\'Été, "Øst" | {Nord} \\ 株式会社 '.ljust(LONGEST_NAME, "é")
        )
        yield book.free_units(last.item, LAST_DAY)
        yield from self._reads(free)

    def invalid_writes_are_refused(self) -> Steps:
        history, book = self._history, self._book
        first = self._fresh()
        yield book.add_booking(first)
        like = partial(self._like, first)
        for wrong in (
            like(ref=first.ref),
            like(ref=history.pick(self._old).ref),
            like(customer=CUSTOMERS + 1),
            like(item=ITEMS + 1),
            like(end=first.start - 1),
            like(end=first.start + LONGEST_STAY),
            like(quantity=0),
            like(cents=-1),
            like(cents=MOST_CENTS + 1),
        ):
            yield book.add_booking(wrong)
        yield book.rename_customer(CUSTOMERS + 1, history.name())
        for name in ("", "x" * (LONGEST_NAME + 1)):
            yield book.rename_customer(first.customer, name)
        reissue = partial(book.reissue_voucher, voucher=history.voucher("refused"))
        writes: tuple[Callable[[str], Call], ...] = (book.pay_booking, book.cancel_booking, reissue)
        yield book.pay_booking(first.ref)
        yield book.pay_booking(first.ref)
        yield book.cancel_booking(first.ref)
        yield from (write(ref) for ref in (first.ref, _UNKNOWN_REF) for write in writes)
        yield from self._reads(first)

    def capacity_is_kept(self) -> Steps:
        book = self._book
        one = self._fresh()
        day, whole, like = one.start, book.items[one.item].capacity, partial(self._like, one)
        yield book.add_booking(like(quantity=whole + 1))
        yield book.add_booking(long := like(end=day + LONGEST_STAY - 1, quantity=whole - 1))
        yield book.add_booking(like(start=long.end, end=long.end + 2, quantity=2))
        yield book.add_booking(like(start=day - 2, end=day, quantity=2))
        yield book.add_booking(like(end=day + 1))
        yield book.add_booking(like(start=day + 3, end=day + 4))
        yield book.add_booking(like(start=day + 2, end=day + 3))
        yield book.add_booking(like(start=long.end + 1, end=long.end + 1, quantity=whole))
        yield book.cancel_booking(long.ref)
        # It overlaps two bookings, but never both on one day.
        yield book.add_booking(like(end=day + 5, quantity=whole - 1))
        yield from (book.free_units(one.item, day + later) for later in (1, 2, 6))

    def conflicting_writes_at_once(self) -> Steps:
        book = self._book
        one, other = self._fresh(), self._fresh()
        one.quantity = book.items[one.item].capacity
        rival = self._like(other, item=one.item, start=one.end, end=one.end + 1)
        yield Race(first=book.add_booking(one), second=book.add_booking(rival))
        twin = self._like(one, ref=other.ref, start=one.end + 5, end=one.end + 5)
        yield Race(first=book.add_booking(other), second=book.add_booking(twin))
        yield Race(first=book.pay_booking(one.ref), second=book.pay_booking(one.ref))
        yield Race(first=book.cancel_booking(other.ref), second=book.pay_booking(other.ref))
        yield from self._reads(one)
        yield from self._reads(other)

    def compatible_writes_at_once(self) -> Steps:
        history, book = self._history, self._book
        one = self._fresh()
        other = self._like(one, item=self._fresh().item)
        yield Race(first=book.add_booking(one), second=book.add_booking(other))
        yield from self._reads(one)
        yield Race(first=book.pay_booking(one.ref), second=book.pay_booking(other.ref))
        yield Race(
            first=book.reissue_voucher(one.ref, history.voucher("race")), second=book.cancel_booking(one.ref)
        )
        third = self._like(one, status="held")
        yield Race(first=book.rename_customer(one.customer, history.name()), second=book.add_booking(third))
        yield book.get_booking(one.ref)
        yield from self._reads(third)

    def _reads(self, booking: Booking) -> Steps:
        book = self._book
        yield book.get_booking(booking.ref)
        yield book.customer_bookings(booking.customer, booking.start)
        yield book.item_calendar(booking.item, booking.start)
        yield book.day_sheet(booking.start)
        yield book.free_units(booking.item, booking.end)
        yield book.customer_balance(booking.customer)
        yield book.week_revenue(max(0, booking.start - self._history.below(7)))

    def _claim(self, booking: Booking) -> Booking:
        self._customers = [one for one in self._customers if one != booking.customer]
        self._items = [one for one in self._items if one != booking.item]
        return booking

    def _fresh(self) -> Booking:
        history = self._history
        self._day += 40
        customer, item = history.pick(self._customers), history.pick(self._items)
        booking = history.booking(self._day)
        return self._claim(replace(booking, customer=customer, item=item, end=self._day + 2, quantity=1))

    def _like(self, booking: Booking, **changes: Any) -> Booking:
        ref = self._history.code(8)
        return replace(replace(booking, ref=ref, voucher=self._history.voucher(ref)), **changes)
