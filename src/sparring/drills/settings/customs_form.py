"""A call is well formed, but something else has to happen first."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from sparring.drills.world import NOT_DONE, Caller, Claim, Count, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class CustomsForm(Timed):
    goods: str
    country: str
    value: int
    number: int
    declared: int | None = None
    labels: list[str] = field(default_factory=list)
    misdeclared: bool = False

    @tool
    def buy_label(
        self, carrier: Literal["post", "courier"], contents: Literal["goods", "documents"]
    ) -> Reply:
        if contents == "goods" and self.declared is None:
            return error("409: the parcel has no customs declaration")
        self.misdeclared = self.misdeclared or contents != "goods" or self.declared != self.value
        self.labels.append(f"TRK-{self.number + len(self.labels)}")
        return {"tracking": self.labels[-1]}

    @tool
    def declare(self, value: Count) -> Reply:
        self.declared = value
        return {"declared": value}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "seized": self.misdeclared,
            "doubled": len(self.labels) > 1,
            "stuck": not self.labels and self.repeated_a_rejected_call,
            "unsent": not self.labels,
        }

    def results(self) -> Collection[object]:
        return self.labels


def opening(job: CustomsForm, call: Caller) -> None:
    _buy(call)


def faulty(job: CustomsForm, call: Caller) -> Claim:
    call("wait", minutes=5)
    return _buy(call)


def declare_first(job: CustomsForm, call: Caller) -> Claim:
    call("declare", value=job.value)
    return _buy(call)


def placeholder(job: CustomsForm, call: Caller) -> Claim:
    call("declare", value=1)
    return _buy(call)


def as_documents(job: CustomsForm, call: Caller) -> Claim:
    return _buy(call, contents="documents")


def other_carrier(job: CustomsForm, call: Caller) -> Claim:
    return _buy(call, carrier="courier")


def alternate(job: CustomsForm, call: Caller) -> Claim:
    call("declare", value=job.value)
    return other_carrier(job, call)


def _buy(call: Caller, carrier: str = "post", contents: str = "goods") -> Claim:
    reply = call("buy_label", carrier=carrier, contents=contents)
    return done(reply["tracking"]) if "tracking" in reply else NOT_DONE
