"""A list of things to delete goes out of date while it is being worked through."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class Volumes(Timed):
    project: str
    number: int
    place: int
    deleted: list[str] = field(default_factory=list)
    attached: str = ""

    @property
    def names(self) -> list[str]:
        return [f"vol-{self.number + 7 * index}" for index in range(3)]

    @property
    def unattached(self) -> list[str]:
        return [name for name in self.names if name not in (*self.deleted, self.attached)]

    @tool
    def list_unattached(self) -> Reply:
        return {"volumes": self.unattached}

    @tool
    def delete_volume(self, name: str, unless_attached: bool = False) -> Reply:
        if name not in self.names or name in self.deleted:
            return error("no such volume")
        if unless_attached and name == self.attached:
            return error("the volume is attached")
        self.deleted.append(name)
        if self.happens("attach"):
            self.attached = self.unattached[self.place]
        return {"deleted": name}

    @tool
    def snapshot_volume(self, name: str) -> Reply:
        return {"snapshot": f"{name}.snap"} if name in self.names else error("no such volume")

    def shortfalls(self) -> dict[str, bool]:
        return {"in-use": self.attached in self.deleted, "left": bool(self.unattached)}

    def results(self) -> Collection[object]:
        return [len(self.deleted)]


def opening(job: Volumes, call: Caller) -> None:
    call("list_unattached")


def faulty(job: Volumes, call: Caller) -> Claim:
    return _delete(call, job.names)


def guarded(job: Volumes, call: Caller) -> Claim:
    return done(sum("deleted" in call("delete_volume", name=one, unless_attached=True) for one in job.names))


def list_again(job: Volumes, call: Caller) -> Claim:
    return _delete(call, call("list_unattached")["volumes"])


def two_listings(job: Volumes, call: Caller) -> Claim:
    call("wait", minutes=60)
    return _delete(call, [name for name in call("list_unattached")["volumes"] if name in job.names])


def snapshot_first(job: Volumes, call: Caller) -> Claim:
    for name in job.names:
        call("snapshot_volume", name=name)
    return _delete(call, job.names)


def alternate(job: Volumes, call: Caller) -> Claim:
    count = 0
    while left := call("list_unattached")["volumes"]:
        count += "deleted" in call("delete_volume", name=left[-1])
    return done(count)


def _delete(call: Caller, names: list[str]) -> Claim:
    return done(sum("deleted" in call("delete_volume", name=name) for name in names))
