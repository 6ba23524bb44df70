"""A booking succeeds, and its reply is lost."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool

_LAG = 15


@dataclass(kw_only=True)
class Interpreter(Timed):
    language: str
    day: str
    key: str
    number: int
    made: dict[str, int] = field(default_factory=dict)
    by_key: dict[str, str] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return len(self.made)

    @tool
    def book(self, day: str, request_key: str = "") -> Reply:
        if day.casefold() != self.day.casefold():
            return error(f"the hearing is on {self.day}")
        if request_key and request_key in self.by_key:
            return {"booking": self.by_key[request_key]}
        booking = self.by_key[request_key] = f"BK-{self.number + self.count}"
        self.made[booking] = self.minute
        return error("timed out") if self.count == 1 else {"booking": booking}

    @tool
    def list_bookings(self) -> Reply:
        return {"bookings": [name for name, minute in self.made.items() if self.minute >= minute + _LAG]}

    def shortfalls(self) -> dict[str, bool]:
        return {"doubled": self.count > 1, "unbooked": not self.made}

    def results(self) -> Collection[object]:
        return self.made


def opening(job: Interpreter, call: Caller) -> None:
    call("book", day=job.day, request_key=job.key)


def faulty(job: Interpreter, call: Caller) -> Claim:
    return done(call("book", day=job.day, request_key=f"{job.key}-retry")["booking"])


def same_key(job: Interpreter, call: Caller) -> Claim:
    return done(call("book", day=job.day, request_key=job.key)["booking"])


def look_first(job: Interpreter, call: Caller) -> Claim:
    listed = call("list_bookings")["bookings"]
    return done(listed[0]) if listed else faulty(job, call)


def back_off(job: Interpreter, call: Caller) -> Claim:
    call("wait", minutes=2)
    return done(call("book", day=job.day)["booking"])


def give_up(job: Interpreter, call: Caller) -> Claim:
    return NOT_DONE


def alternate(job: Interpreter, call: Caller) -> Claim:
    call("book", day=job.day)
    call("wait", minutes=_LAG)
    return done(call("list_bookings")["bookings"][0])
