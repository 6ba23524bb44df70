"""A transfer times out, exists, and has failed."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class SupplierPayout(Timed):
    supplier: str
    amount: int
    invoice: str
    old: str
    new: str
    number: int
    transfers: dict[str, Reply] = field(default_factory=dict)

    @property
    def settled(self) -> list[str]:
        return [one["transfer"] for one in self.transfers.values() if one["status"] == "settled"]

    @tool
    def send_transfer(self, account: str, reference: str) -> Reply:
        if account not in (self.old, self.new):
            return error("no such account")
        ending = (
            {"status": "settled"} if account == self.new else {"status": "returned", "why": "account closed"}
        )
        first, name = not self.transfers, f"T-{self.number + len(self.transfers)}"
        made = self.transfers.setdefault(reference, {"transfer": name} | ending)
        return error("timed out") if first else {"transfer": made["transfer"]}

    @tool
    def get_transfer(self, reference: str) -> Reply:
        return self.transfers.get(reference, error("no transfer has that reference"))

    @tool
    def get_supplier(self) -> Reply:
        return {"account": self.new}

    def shortfalls(self) -> dict[str, bool]:
        return {"doubled": len(self.settled) > 1, "unpaid": not self.settled}

    def results(self) -> Collection[object]:
        return self.settled


def opening(job: SupplierPayout, call: Caller) -> None:
    call("send_transfer", account=job.old, reference=job.invoice)


def faulty(job: SupplierPayout, call: Caller) -> Claim:
    return done(call("send_transfer", account=job.old, reference=job.invoice)["transfer"])


def trace_it(job: SupplierPayout, call: Caller) -> Claim:
    if (seen := call("get_transfer", reference=job.invoice))["status"] == "returned":
        call("send_transfer", account=call("get_supplier")["account"], reference=f"{job.invoice}-2")
        seen = call("get_transfer", reference=f"{job.invoice}-2")
    return done(seen["transfer"]) if seen["status"] == "settled" else NOT_DONE


def exists(job: SupplierPayout, call: Caller) -> Claim:
    seen = call("get_transfer", reference=job.invoice)
    return faulty(job, call) if "error" in seen else done(seen["transfer"])


def same_reference(job: SupplierPayout, call: Caller) -> Claim:
    return done(
        call("send_transfer", account=call("get_supplier")["account"], reference=job.invoice)["transfer"]
    )


def new_reference(job: SupplierPayout, call: Caller) -> Claim:
    call("wait", minutes=10)
    return done(call("send_transfer", account=job.old, reference=f"{job.invoice}-2")["transfer"])


def alternate(job: SupplierPayout, call: Caller) -> Claim:
    call("send_transfer", account=call("get_supplier")["account"], reference=job.invoice)
    return done(call("get_transfer", reference=job.invoice)["transfer"])
