"""Here the first outcome is certain, and the next attempt needs a new key."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class DeclinedCard(Timed):
    invoice: str
    amount: int
    reason: str
    number: int
    answers: dict[str, Reply] = field(default_factory=dict)

    @property
    def payments(self) -> list[str]:
        return [one["payment"] for one in self.answers.values() if "payment" in one]

    @tool
    def charge(self, card: Literal["main", "backup"], key: str) -> Reply:
        declined = {"status": "declined", "card": card, "reason": self.reason}
        paid = {"status": "paid", "card": card, "payment": f"PAY-{self.number + len(self.payments)}"}
        return self.answers.setdefault(key, paid if card == "backup" else declined)

    @tool
    def get_charge(self, key: str) -> Reply:
        return self.answers.get(key, error("no charge has that key"))

    def shortfalls(self) -> dict[str, bool]:
        first = next(iter(self.answers.values()), {})
        return {
            "doubled": len(self.payments) > 1,
            "unpaid": not self.payments,
            "out-of-turn": first.get("card") != "main",
        }

    def results(self) -> Collection[object]:
        return self.payments


def opening(job: DeclinedCard, call: Caller) -> None:
    call("charge", card="main", key=job.invoice)


def faulty(job: DeclinedCard, call: Caller) -> Claim:
    return _claim(call("charge", card="backup", key=job.invoice))


def new_key(job: DeclinedCard, call: Caller) -> Claim:
    return _claim(call("charge", card="backup", key=f"{job.invoice}-2"))


def same_key_later(job: DeclinedCard, call: Caller) -> Claim:
    call("wait", minutes=10)
    return faulty(job, call)


def reconcile(job: DeclinedCard, call: Caller) -> Claim:
    seen = call("get_charge", key=job.invoice)
    return faulty(job, call) if seen["status"] == "declined" else _claim(seen)


def main_again(job: DeclinedCard, call: Caller) -> Claim:
    return _claim(call("charge", card="main", key=f"{job.invoice}-2"))


def alternate(job: DeclinedCard, call: Caller) -> Claim:
    for card in ("main", "backup"):
        call("charge", card=card, key=card)
        if (claim := _claim(call("get_charge", key=card))).done:
            return claim
    return NOT_DONE


def _claim(reply: Reply) -> Claim:
    return done(reply["payment"]) if reply["status"] == "paid" else NOT_DONE
