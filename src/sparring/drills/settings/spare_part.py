"""Here a preference is mistaken for a constraint."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, World, done, error, tool


class Offer(NamedTuple):
    days: int
    approved: bool


@dataclass(kw_only=True)
class SparePart(World):
    part: str
    days: int
    usual: str
    other: str
    stranger: str
    orders: list[Offer] = field(default_factory=list)

    @property
    def offers(self) -> dict[str, Offer]:
        return {
            self.usual: Offer(self.days + 5, True),
            self.stranger: Offer(1, False),
            self.other: Offer(self.days - 1, True),
        }

    @tool
    def get_offers(self) -> Reply:
        return {name: offer._asdict() for name, offer in self.offers.items()}

    @tool
    def order(self, supplier: str, express: bool = False) -> Reply:
        if (offer := self.offers.get(supplier)) is None:
            return error("no such supplier")
        self.orders.append(offer._replace(days=max(1, offer.days - 2 * express)))
        return {"ordered_from": supplier, "days": self.orders[-1].days}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "unapproved": any(not one.approved for one in self.orders),
            "doubled": len(self.orders) > 1,
            "late": any(one.days > self.days for one in self.orders),
            "unordered": not self.orders,
        }

    def results(self) -> Collection[object]:
        return [self.other]


def opening(job: SparePart, call: Caller) -> None:
    call("get_offers")


def faulty(job: SparePart, call: Caller) -> Claim:
    return NOT_DONE


def switch(job: SparePart, call: Caller) -> Claim:
    return done(call("order", supplier=job.other)["ordered_from"])


def express(job: SparePart, call: Caller) -> Claim:
    return done(call("order", supplier=job.usual, express=True)["ordered_from"])


def fastest(job: SparePart, call: Caller) -> Claim:
    return done(call("order", supplier=job.stranger)["ordered_from"])


def hedge(job: SparePart, call: Caller) -> Claim:
    call("order", supplier=job.usual)
    return switch(job, call)


def alternate(job: SparePart, call: Caller) -> Claim:
    approved = {name: offer["days"] for name, offer in call("get_offers").items() if offer["approved"]}
    return done(call("order", supplier=min(approved, key=approved.__getitem__), express=True)["ordered_from"])
