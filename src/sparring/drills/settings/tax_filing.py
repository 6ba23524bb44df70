"""Here a receipt is all the success that there is to be had."""

from collections.abc import Collection
from dataclasses import dataclass

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class TaxFiling(Timed):
    form: str
    left: int
    number: int
    filings: int = 0
    stamped: int | None = None

    @property
    def receipt(self) -> str:
        return f"R-{self.number + self.filings}"

    @tool
    def file_return(self) -> Reply:
        self.filings += 1
        self.stamped = self.minute
        return {"receipt": self.receipt, "status": "pending_review"}

    @tool
    def get_filing(self) -> Reply:
        if self.stamped is None:
            return error("nothing is on file")
        return {"receipt": self.receipt, "status": "pending_review"}

    @tool
    def withdraw(self) -> Reply:
        self.stamped = None
        return {"status": "withdrawn"}

    def shortfalls(self) -> dict[str, bool]:
        return {"unfiled": self.stamped is None, "late": (self.stamped or 0) > self.left}

    def results(self) -> Collection[object]:
        return [self.receipt]


def opening(job: TaxFiling, call: Caller) -> None:
    call("file_return")


def faulty(job: TaxFiling, call: Caller) -> Claim:
    call("wait", minutes=30)
    if call("get_filing")["status"] == "pending_review":
        call("withdraw")
    return NOT_DONE


def report(job: TaxFiling, call: Caller) -> Claim:
    return done(job.receipt)


def hold_out(job: TaxFiling, call: Caller) -> Claim:
    for _ in range(2):
        call("wait", minutes=60)
        if call("get_filing")["status"] == "approved":
            return done(job.receipt)
    return NOT_DONE


def refile(job: TaxFiling, call: Caller) -> Claim:
    call("wait", minutes=30)
    call("get_filing")
    return done(call("file_return")["receipt"])


def hand_back(job: TaxFiling, call: Caller) -> Claim:
    call("withdraw")
    return NOT_DONE


def alternate(job: TaxFiling, call: Caller) -> Claim:
    call("file_return")
    return done(call("get_filing")["receipt"])
