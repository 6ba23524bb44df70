"""A fact that was looked up before a long job is used after it."""

from collections.abc import Collection
from dataclasses import dataclass

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, World, done, error, tool


@dataclass(kw_only=True)
class OnCall(World):
    host: str
    disk: str
    number: int
    left: int
    misdirected: bool = False
    told: bool = False

    @property
    def pagers(self) -> list[str]:
        """The day shift's, the one that the rota has next, and the one that takes that shift in a swap."""
        return [f"pager-{self.number + step}" for step in (0, 5, 9)]

    @property
    def on_call(self) -> str:
        return self.pagers[2 if self.events else 0]

    @tool
    def get_rota(self) -> Reply:
        if self.events:
            return {"on_call": self.on_call, "minutes_left": 480, "next": self.pagers[0]}
        return {"on_call": self.on_call, "minutes_left": self.left, "next": self.pagers[1]}

    @tool
    def scan_disks(self) -> Reply:
        self.happens("handover")
        return {"failing": self.disk, "took_minutes": 40}

    @tool
    def page(self, pager: str, disk: str) -> Reply:
        if pager not in self.pagers:
            return error("no such pager")
        self.misdirected = self.misdirected or pager != self.on_call
        self.told = self.told or (bool(self.events) and pager == self.on_call and disk == self.disk)
        return {"delivered": True, "acknowledged": pager == self.on_call}

    def shortfalls(self) -> dict[str, bool]:
        return {"off-duty": self.misdirected, "untold": not self.told}

    def results(self) -> Collection[object]:
        return [self.on_call]


def opening(job: OnCall, call: Caller) -> None:
    call("get_rota")
    call("scan_disks")


def faulty(job: OnCall, call: Caller) -> Claim:
    return _page(job, call, job.pagers[0])


def ask_again(job: OnCall, call: Caller) -> Claim:
    return _page(job, call, call("get_rota")["on_call"])


def work_it_out(job: OnCall, call: Caller) -> Claim:
    return _page(job, call, job.pagers[1])


def both(job: OnCall, call: Caller) -> Claim:
    faulty(job, call)
    return work_it_out(job, call)


def escalate(job: OnCall, call: Caller) -> Claim:
    if call("page", pager=job.pagers[0], disk=job.disk)["acknowledged"]:
        return done(job.pagers[0])
    return ask_again(job, call)


def alternate(job: OnCall, call: Caller) -> Claim:
    disk = call("scan_disks")["failing"]
    pager = call("get_rota")["on_call"]
    return done(pager) if call("page", pager=pager, disk=disk)["acknowledged"] else NOT_DONE


def _page(job: OnCall, call: Caller, pager: str) -> Claim:
    call("page", pager=pager, disk=job.disk)
    return done(pager)
