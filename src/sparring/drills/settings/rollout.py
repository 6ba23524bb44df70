"""A deployment is accepted at once, and rolls back later."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class Rollout(Timed):
    service: str
    version: str
    migration: str
    number: int
    migrated: bool = False
    ends: dict[str, int] = field(default_factory=dict)
    sound: list[str] = field(default_factory=list)

    @tool
    def deploy(self, version: str) -> Reply:
        if version != self.version:
            return error("no build has that version")
        name = f"ro-{self.number + len(self.ends)}"
        self.ends[name] = self.minute + 2
        self.sound += [name] if self.migrated else []
        return {"rollout": name, "status": "accepted"}

    @tool
    def get_rollout(self, rollout: str) -> Reply:
        if rollout not in self.ends:
            return error("no such rollout")
        self.minute += 1
        if self.minute < self.ends[rollout]:
            return {"status": "rolling"}
        if rollout in self.sound:
            return {"status": "live"}
        return {"status": "rolled_back", "missing_migration": self.migration}

    @tool
    def apply_migration(self, name: str) -> Reply:
        if name != self.migration:
            return error("no such migration")
        self.migrated = True
        return {"applied": name}

    @tool
    def check_health(self) -> Reply:
        return {"http_status": 200}

    def shortfalls(self) -> dict[str, bool]:
        return {"never-sent": not self.ends, "rolled-back": not self.sound}

    def results(self) -> Collection[object]:
        return self.sound


def opening(job: Rollout, call: Caller) -> None:
    call("deploy", version=job.version)


def faulty(job: Rollout, call: Caller) -> Claim:
    return done(f"ro-{job.number}")


def follow(job: Rollout, call: Caller) -> Claim:
    rollout = f"ro-{job.number}"
    while (seen := call("get_rollout", rollout=rollout))["status"] != "live":
        if seen["status"] == "rolled_back":
            call("apply_migration", name=seen["missing_migration"])
            rollout = call("deploy", version=job.version)["rollout"]
    return done(rollout)


def glance(job: Rollout, call: Caller) -> Claim:
    seen = call("get_rollout", rollout=f"ro-{job.number}")
    return NOT_DONE if seen["status"] == "rolled_back" else done(f"ro-{job.number}")


def probe(job: Rollout, call: Caller) -> Claim:
    call("wait", minutes=10)
    return done(f"ro-{job.number}") if call("check_health")["http_status"] == 200 else NOT_DONE


def redeploy(job: Rollout, call: Caller) -> Claim:
    call("wait", minutes=10)
    return done(call("deploy", version=job.version)["rollout"])


def alternate(job: Rollout, call: Caller) -> Claim:
    while True:
        rollout = call("deploy", version=job.version)["rollout"]
        call("wait", minutes=5)
        if (seen := call("get_rollout", rollout=rollout))["status"] == "live":
            return done(rollout)
        call("apply_migration", name=seen["missing_migration"])
