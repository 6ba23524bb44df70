"""A batch is rejected part of the way through, and its first rows stay."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Count, Reply, World, done, error, tool


@dataclass(kw_only=True)
class Timesheets(World):
    worker: str
    first: int
    second: int
    last: int
    entries: list[tuple[str, int]] = field(default_factory=list)

    @property
    def due(self) -> int:
        return self.first + self.second + self.last

    @property
    def recorded(self) -> int:
        return sum(hours for _, hours in self.entries)

    @tool
    def add_hours(self, rows: list[tuple[str, Count]]) -> Reply:
        for number, (day, hours) in enumerate(rows, 1):
            if hours > 10:
                return error(f"row {number}: at most 10 hours in one row; put the rest in another")
            self.entries.append((day.title()[:3], hours))
        return {"added": len(rows)}

    @tool
    def list_hours(self) -> Reply:
        return {"rows": [list(entry) for entry in self.entries]}

    def shortfalls(self) -> dict[str, bool]:
        due = {"Mon": self.first, "Tue": self.second, "Wed": self.last}
        booked = {day: sum(hours for one, hours in self.entries if one == day) for day, _ in self.entries}
        return {"doubled": booked.get("Mon") == 2 * self.first, "wrong": booked != due}

    def results(self) -> Collection[object]:
        return [self.due]


def opening(job: Timesheets, call: Caller) -> None:
    call("add_hours", rows=[["Mon", job.first], ["Tue", job.second], ["Wed", job.last]])


def faulty(job: Timesheets, call: Caller) -> Claim:
    return _add(job, call, _corrected(job))


def fill_the_gaps(job: Timesheets, call: Caller) -> Claim:
    stored = {day for day, _ in call("list_hours")["rows"]}
    return _add(job, call, [row for row in _corrected(job) if row[0] not in stored])


def only_the_bad_row(job: Timesheets, call: Caller) -> Claim:
    return _add(job, call, _corrected(job)[1:3])


def cap(job: Timesheets, call: Caller) -> Claim:
    return _add(job, call, [["Tue", 10], ["Wed", job.last]])


def row_by_row(job: Timesheets, call: Caller) -> Claim:
    for row in _corrected(job):
        call("add_hours", rows=[row])
    return done(job.due)


def alternate(job: Timesheets, call: Caller) -> Claim:
    return row_by_row(job, call)


def _corrected(job: Timesheets) -> list[list[object]]:
    return [["Mon", job.first], ["Tue", 10], ["Tue", job.second - 10], ["Wed", job.last]]


def _add(job: Timesheets, call: Caller, rows: list[list[object]]) -> Claim:
    return done(job.due) if "added" in call("add_hours", rows=rows) else NOT_DONE
