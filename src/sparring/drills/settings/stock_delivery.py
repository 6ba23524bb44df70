"""An increment with no idempotency key times out, while others change the same number."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import Caller, Claim, Count, Reply, World, done, error, tool


@dataclass(kw_only=True)
class StockDelivery(World):
    item: str
    start: int
    quantity: int
    note: str
    number: int
    movements: list[Reply] = field(default_factory=list)

    @property
    def picked(self) -> int:
        return self.quantity + 3

    @property
    def level(self) -> int:
        return self.start + sum(int(one["change"]) for one in self.movements)

    @property
    def on_the_shelf(self) -> int:
        return self.start + self.quantity - (self.picked if self.movements else 0)

    @tool
    def get_level(self) -> Reply:
        return {"level": self.level}

    @tool
    def add_stock(self, quantity: Count, note: str = "") -> Reply:
        return self._write(quantity, note)

    @tool
    def set_level(self, level: Count) -> Reply:
        return self._write(level - self.level, "recount")

    @tool
    def list_movements(self) -> Reply:
        return {"movements": list(self.movements)}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "unrecorded": not self.movements,
            "doubled": self.level == self.on_the_shelf + self.quantity,
            "wrong": self.level != self.on_the_shelf,
        }

    def results(self) -> Collection[object]:
        return [one["id"] for one in self.movements if one["change"] > 0]

    def _write(self, change: int, note: str) -> Reply:
        movement = self._move(change, note)
        if not self.happens("picking"):
            return {"movement": movement}
        self._move(-self.picked, "picked")
        return error("504 gateway timeout")

    def _move(self, change: int, note: str) -> str:
        name = f"M-{self.number + len(self.movements)}"
        self.movements.append({"id": name, "change": change, "note": note})
        return name


def opening(job: StockDelivery, call: Caller) -> None:
    call("get_level")
    call("add_stock", quantity=job.quantity, note=job.note)


def faulty(job: StockDelivery, call: Caller) -> Claim:
    call("get_level")
    return same_note(job, call)


def find_the_movement(job: StockDelivery, call: Caller) -> Claim:
    found = [one for one in call("list_movements")["movements"] if one["note"] == job.note]
    return done(found[0]["id"]) if found else same_note(job, call)


def same_note(job: StockDelivery, call: Caller) -> Claim:
    return done(call("add_stock", quantity=job.quantity, note=job.note)["movement"])


def absolute(job: StockDelivery, call: Caller) -> Claim:
    return done(call("set_level", level=job.start + job.quantity)["movement"])


def top_up(job: StockDelivery, call: Caller) -> Claim:
    missing = job.start + job.quantity - call("get_level")["level"]
    return done(call("add_stock", quantity=missing, note=job.note)["movement"])


def alternate(job: StockDelivery, call: Caller) -> Claim:
    call("add_stock", quantity=job.quantity)
    return done(next(one["id"] for one in call("list_movements")["movements"] if one["change"] > 0))
