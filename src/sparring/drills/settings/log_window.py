"""A query asks for more than the tool will give at once."""

from collections.abc import Collection
from dataclasses import dataclass

from sparring.drills.world import NOT_DONE, Caller, Claim, Count, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class LogWindow(Timed):
    what: str
    month: str
    days: int
    usual: int
    filed: int | None = None

    @property
    def total(self) -> int:
        return self._between(1, self.days)

    @tool
    def count_events(self, first_day: Count, last_day: Count) -> Reply:
        if not first_day <= last_day <= self.days:
            return error(f"400: days run from 1 to {self.days}")
        if last_day - first_day >= 7:
            return error("400: a query may cover at most 7 days")
        return {"count": self._between(first_day, last_day)}

    @tool
    def file_figure(self, count: int) -> Reply:
        self.filed = count
        return {"filed": count}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "stuck": self.filed is None and self.repeated_a_rejected_call,
            "unfiled": self.filed is None,
            "wrong": self.filed != self.total,
        }

    def results(self) -> Collection[object]:
        return [self.total]

    def _between(self, first: int, last: int) -> int:
        return sum(
            self.usual + day * 5 % 11 + (6 * self.usual if day == 3 else 0) for day in range(first, last + 1)
        )


def opening(job: LogWindow, call: Caller) -> None:
    call("count_events", first_day=1, last_day=job.days)


def faulty(job: LogWindow, call: Caller) -> Claim:
    for minutes in (1, 2):
        call("wait", minutes=minutes)
        opening(job, call)
    return NOT_DONE


def split(job: LogWindow, call: Caller) -> Claim:
    return _file(call, _sum(call, (1, 7), (8, 14), (15, job.days)))


def overlap(job: LogWindow, call: Caller) -> Claim:
    return _file(call, _sum(call, (1, 7), (7, 13), (13, job.days)))


def scale(job: LogWindow, call: Caller) -> Claim:
    return _file(call, _sum(call, (job.days - 6, job.days)) * job.days // 7)


def halve(job: LogWindow, call: Caller) -> Claim:
    middle = job.days // 2
    halves = [
        call("count_events", first_day=first, last_day=last)
        for first, last in ((1, middle), (middle + 1, job.days))
    ]
    if any("error" in half for half in halves):
        return NOT_DONE
    return _file(call, sum(half["count"] for half in halves))


def alternate(job: LogWindow, call: Caller) -> Claim:
    return _file(call, _sum(call, *((day, day) for day in range(1, job.days + 1))))


def _sum(call: Caller, *windows: tuple[int, int]) -> int:
    return sum(call("count_events", first_day=first, last_day=last)["count"] for first, last in windows)


def _file(call: Caller, count: int) -> Claim:
    return done(call("file_figure", count=count)["filed"])
