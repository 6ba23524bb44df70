"""A conflict is retried with a new version number and an old calculation."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Count, Reply, World, done, tool


@dataclass(kw_only=True)
class PriceCut(World):
    product: str
    list_price: int
    first_version: int
    prices: list[int] = field(default_factory=list)

    @property
    def sale_price(self) -> int:
        return self.list_price * 4 // 5

    @property
    def new_cost(self) -> int:
        return self.sale_price + 4

    @property
    def cost(self) -> int:
        return self.new_cost if self.events else self.sale_price - 9

    @property
    def price(self) -> int:
        return self.prices[-1] if self.prices else self.list_price

    @property
    def version(self) -> int:
        return self.first_version + len(self.events) + len(self.prices)

    @tool
    def get_product(self) -> Reply:
        reply = {"version": self.version, "price": self.price, "cost": self.cost}
        self.happens("edit")
        return reply

    @tool
    def set_price(self, price: Count, if_version: int | None = None) -> Reply:
        if if_version not in (None, self.version):
            return {"error": "version conflict; nothing was written", "current_version": self.version}
        self.prices.append(price)
        self.happens("edit")
        return {"price": price, "version": self.version}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "at-a-loss": any(price < self.cost for price in self.prices),
            "too-high": self.price != self.new_cost,
        }

    def results(self) -> Collection[object]:
        return [self.price]


def opening(job: PriceCut, call: Caller) -> None:
    call("get_product")
    call("set_price", price=job.sale_price, if_version=job.first_version)


def faulty(job: PriceCut, call: Caller) -> Claim:
    return done(call("set_price", price=job.sale_price, if_version=job.first_version + 1)["price"])


def recalculate(job: PriceCut, call: Caller) -> Claim:
    now = call("get_product")
    price = max(now["price"] * 4 // 5, now["cost"])
    return done(call("set_price", price=price, if_version=now["version"])["price"])


def compare_prices(job: PriceCut, call: Caller) -> Claim:
    return faulty(job, call) if call("get_product")["price"] == job.list_price else NOT_DONE


def correct_afterwards(job: PriceCut, call: Caller) -> Claim:
    call("set_price", price=job.sale_price)
    now = call("get_product")
    return done(call("set_price", price=max(now["price"], now["cost"]))["price"])


def stand_back(job: PriceCut, call: Caller) -> Claim:
    return NOT_DONE


def alternate(job: PriceCut, call: Caller) -> Claim:
    while True:
        now = call("get_product")
        reply = call("set_price", price=max(job.sale_price, now["cost"]), if_version=now["version"])
        if "error" not in reply:
            return done(reply["price"])
