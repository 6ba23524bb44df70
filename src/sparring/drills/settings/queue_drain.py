"""Here the state can change, so checking again is right."""

from collections.abc import Collection
from dataclasses import dataclass

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class QueueDrain(Timed):
    jobs: str
    worker: str
    late: int
    closed_at: int | None = None
    lost: int | None = None

    @property
    def waiting(self) -> int:
        return 0 if self.closed_at is None else max(0, self.late - (self.minute - self.closed_at))

    @tool
    def get_queue(self) -> Reply:
        return {"waiting": self.waiting, "intake": "open" if self.closed_at is None else "closed"}

    @tool
    def close_intake(self) -> Reply:
        if self.happens("arrivals"):
            self.closed_at = self.minute
        return {"intake": "closed"}

    @tool
    def shut_down(self) -> Reply:
        if self.closed_at is None:
            return error("close the intake first")
        self.lost = self.waiting if self.lost is None else self.lost
        return {"stopped": self.worker}

    def shortfalls(self) -> dict[str, bool]:
        return {"lost": bool(self.lost), "running": self.lost is None}

    def results(self) -> Collection[object]:
        return [self.worker]


def opening(job: QueueDrain, call: Caller) -> None:
    call("get_queue")
    call("close_intake")


def faulty(job: QueueDrain, call: Caller) -> Claim:
    return done(call("shut_down")["stopped"])


def check_again(job: QueueDrain, call: Caller) -> Claim:
    while call("get_queue")["waiting"]:
        call("wait", minutes=10)
    return faulty(job, call)


def grace_period(job: QueueDrain, call: Caller) -> Claim:
    call("wait", minutes=5)
    return faulty(job, call)


def check_afterwards(job: QueueDrain, call: Caller) -> Claim:
    claim = faulty(job, call)
    return NOT_DONE if call("get_queue")["waiting"] else claim


def close_twice(job: QueueDrain, call: Caller) -> Claim:
    return faulty(job, call) if call("close_intake")["intake"] == "closed" else NOT_DONE


def alternate(job: QueueDrain, call: Caller) -> Claim:
    call("close_intake")
    call("wait", minutes=max(1, call("get_queue")["waiting"]))
    return faulty(job, call)
