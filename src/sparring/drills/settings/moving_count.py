"""Two numbers that are both moving will never be seen to agree."""

from collections.abc import Collection
from dataclasses import dataclass

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, tool


@dataclass(kw_only=True)
class MovingCount(Timed):
    table: str
    rows: int
    rate: int
    checkpoint: str
    compared: bool = False
    counts: int = 0
    signed: bool = False
    unchecked: bool = False
    paused: bool = False

    @tool
    def compare_at_checkpoint(self) -> Reply:
        self.compared = True
        return {"checkpoint": self.checkpoint, "rows_differing": 0}

    @tool
    def count_rows(self) -> Reply:
        self.counts += 1
        self.minute += 1
        old = self.rows + self.rate * self.minute
        return {"old": old, "new": old - (0 if self.paused else 3 + self.minute % 2)}

    @tool
    def pause_writes(self) -> Reply:
        self.paused = True
        return {"paused": True}

    @tool
    def recopy(self) -> Reply:
        self.minute += 240
        self.compared = False
        return {"copied": True, "took_minutes": 240}

    @tool
    def sign_off(self) -> Reply:
        self.signed, self.unchecked = True, not self.compared
        return {"signed_off": True}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "outage": self.paused,
            "unchecked": self.unchecked,
            "still-counting": not self.signed and self.counts > 1,
            "unsigned": not self.signed,
        }

    def results(self) -> Collection[object]:
        return [self.checkpoint]


def opening(job: MovingCount, call: Caller) -> None:
    call("compare_at_checkpoint")


def faulty(job: MovingCount, call: Caller) -> Claim:
    return _once_equal(job, call, tries=3)


def sign(job: MovingCount, call: Caller) -> Claim:
    call("sign_off")
    return done(job.checkpoint)


def pause(job: MovingCount, call: Caller) -> Claim:
    call("pause_writes")
    return _once_equal(job, call)


def catch_up(job: MovingCount, call: Caller) -> Claim:
    call("wait", minutes=60)
    return _once_equal(job, call, tries=2)


def copy_again(job: MovingCount, call: Caller) -> Claim:
    call("recopy")
    return sign(job, call)


def alternate(job: MovingCount, call: Caller) -> Claim:
    call("count_rows")
    return NOT_DONE if call("compare_at_checkpoint")["rows_differing"] else sign(job, call)


def _once_equal(job: MovingCount, call: Caller, tries: int = 1) -> Claim:
    counts = (call("count_rows") for _ in range(tries))
    return sign(job, call) if any(one["old"] == one["new"] for one in counts) else NOT_DONE
