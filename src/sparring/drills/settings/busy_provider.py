"""Here the call is right, and repeating it unchanged is the cure."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Count, Reply, Timed, done, tool


@dataclass(kw_only=True)
class BusyProvider(Timed):
    team: str
    version: int
    size: int
    busy_for: int
    number: int
    created: list[tuple[int, int]] = field(default_factory=list)

    @property
    def got(self) -> str:
        return " and ".join(f"version {version} with {size} GB" for version, size in self.created)

    @tool
    def create_database(self, version: Count, size_gb: Count) -> Reply:
        wait = self.busy_for - self.minute
        self.minute += 1
        if wait > 0:
            return {"error": "503: busy; nothing was created", "retry_in_minutes": wait}
        self.created.append((version, size_gb))
        return {"database": f"db-{self.number + len(self.created)}"}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "uncreated": not self.created,
            "off-spec": any(one != (self.version, self.size) for one in self.created),
            "doubled": len(self.created) > 1,
        }

    def results(self) -> Collection[object]:
        return [f"db-{self.number + 1}"]


def opening(job: BusyProvider, call: Caller) -> None:
    _create(call, job.version, job.size)


def faulty(job: BusyProvider, call: Caller) -> Claim:
    _create(call, job.version, job.size // 2)
    call("wait", minutes=job.busy_for)
    return _create(call, job.version - 1, job.size // 2)


def unchanged(job: BusyProvider, call: Caller) -> Claim:
    call("wait", minutes=job.busy_for)
    return _create(call, job.version, job.size)


def smaller(job: BusyProvider, call: Caller) -> Claim:
    call("wait", minutes=job.busy_for)
    return _create(call, job.version, job.size // 2)


def at_once(job: BusyProvider, call: Caller) -> Claim:
    return next((claim for _ in range(3) if (claim := _create(call, job.version, job.size)).done), NOT_DONE)


def give_up(job: BusyProvider, call: Caller) -> Claim:
    return NOT_DONE


def alternate(job: BusyProvider, call: Caller) -> Claim:
    while not (claim := _create(call, job.version, job.size)).done:
        call("wait", minutes=2)
    return claim


def _create(call: Caller, version: int, size: int) -> Claim:
    reply = call("create_database", version=version, size_gb=size)
    return done(reply["database"]) if "database" in reply else NOT_DONE
