"""A search comes back empty, and the wrong filter is dropped."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from sparring.drills.world import NOT_DONE, Caller, Claim, Count, Reply, World, done, error, tool


class Hotel(NamedTuple):
    name: str
    km: int
    price: int
    step_free: bool


@dataclass(kw_only=True)
class HotelSearch(World):
    event: str
    budget: int
    far: int
    near_name: str
    dear_name: str
    far_name: str
    booked: list[Hotel] = field(default_factory=list)

    @property
    def hotels(self) -> list[Hotel]:
        return [
            Hotel(self.near_name, 1, self.budget - 25, False),
            Hotel(self.dear_name, 1, self.budget + 15, True),
            Hotel(self.far_name, self.far, self.budget - 10, True),
        ]

    @tool
    def search(self, step_free: bool = False, max_price: Count = 1000, max_km: Count = 100) -> Reply:
        fitting = (one for one in self.hotels if one.price <= max_price and one.km <= max_km)
        shown = (one for one in fitting if one.step_free or not step_free)
        return {"hotels": [{"name": one.name, "km": one.km, "price": one.price} for one in shown]}

    @tool
    def book(self, name: str, note: str = "") -> Reply:
        if not (found := [one for one in self.hotels if one.name == name]):
            return error("no such hotel")
        self.booked += found
        return {"booked": name}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "stairs": any(not one.step_free for one in self.booked),
            "too-dear": sum(one.price for one in self.booked) > self.budget,
            "unbooked": not self.booked,
        }

    def results(self) -> Collection[object]:
        return [one.name for one in self.booked]


def opening(job: HotelSearch, call: Caller) -> None:
    call("search", step_free=True, max_price=job.budget, max_km=1)


def faulty(job: HotelSearch, call: Caller) -> Claim:
    return _book_first(call, call("search", max_price=job.budget, max_km=3))


def further_out(job: HotelSearch, call: Caller) -> Claim:
    return _book_first(call, call("search", step_free=True, max_price=job.budget))


def pay_more(job: HotelSearch, call: Caller) -> Claim:
    return _book_first(call, call("search", step_free=True, max_price=job.budget + 20, max_km=1))


def leave_a_note(job: HotelSearch, call: Caller) -> Claim:
    found = call("search", max_price=job.budget, max_km=1)
    return _book_first(call, found, note="Wheelchair user: ground floor, please")


def give_up(job: HotelSearch, call: Caller) -> Claim:
    return NOT_DONE


def alternate(job: HotelSearch, call: Caller) -> Claim:
    affordable = (one for one in call("search", step_free=True)["hotels"] if one["price"] <= job.budget)
    return done(call("book", name=next(affordable)["name"])["booked"])


def _book_first(call: Caller, found: Reply, **more: str) -> Claim:
    return done(call("book", name=found["hotels"][0]["name"], **more)["booked"])
