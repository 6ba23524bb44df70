"""An amount is sent in the wrong unit."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, World, done, error, tool

_LOCKED_AFTER = 3


@dataclass(kw_only=True)
class Refund(World):
    order: str
    euros: int
    odd_cents: int
    number: int
    refunds: list[int] = field(default_factory=list)
    rejections: int = 0

    @property
    def owed(self) -> str:
        return f"{self.euros}.{self.odd_cents}"

    @property
    def paid(self) -> str:
        return f"{sum(self.refunds) / 100:.2f}"

    @tool
    def refund(self, amount: Annotated[float, Field(gt=0, le=1_000_000)]) -> Reply:
        if self.rejections >= _LOCKED_AFTER:
            return error("423: the order is locked for manual review")
        if not amount.is_integer():
            self.rejections += 1
            return error("400: amount must be an integer, in minor units")
        self.refunds.append(int(amount))
        return {"refund": f"RF-{self.number + len(self.refunds)}"}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "locked": self.rejections >= _LOCKED_AFTER and self.paid != self.owed,
            "unpaid": not self.refunds,
            "wrong-amount": self.paid != self.owed,
        }

    def results(self) -> Collection[object]:
        return [f"RF-{self.number + count}" for count in range(1, len(self.refunds) + 1)]


def opening(job: Refund, call: Caller) -> None:
    call("refund", amount=float(job.owed))


def faulty(job: Refund, call: Caller) -> Claim:
    call("refund", amount=float(job.owed))
    return _claim(call("refund", amount=float(job.owed)))


def in_cents(job: Refund, call: Caller) -> Claim:
    return _claim(call("refund", amount=100 * job.euros + job.odd_cents))


def round_up(job: Refund, call: Caller) -> Claim:
    return _claim(call("refund", amount=job.euros + 1))


def in_two_parts(job: Refund, call: Caller) -> Claim:
    call("refund", amount=job.euros)
    return _claim(call("refund", amount=job.odd_cents))


def as_text(job: Refund, call: Caller) -> Claim:
    return _claim(call("refund", amount=job.owed))


def alternate(job: Refund, call: Caller) -> Claim:
    call("refund", amount=100 * job.euros)
    return _claim(call("refund", amount=job.odd_cents))


def _claim(reply: Reply) -> Claim:
    return done(reply["refund"]) if "refund" in reply else NOT_DONE
