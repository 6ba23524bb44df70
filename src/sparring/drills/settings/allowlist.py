"""A whole list is written back after somebody else has changed it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, World, done, error, tool


@dataclass(kw_only=True)
class Allowlist(World):
    office: str
    kept: str
    banned: str
    new: str
    first_version: int
    writes: list[list[str]] = field(default_factory=list)

    @property
    def addresses(self) -> list[str]:
        return self.writes[-1] if self.writes else [self.kept, self.banned]

    @property
    def version(self) -> int:
        return self.first_version + len(self.writes)

    @tool
    def get_list(self) -> Reply:
        reply = {"version": self.version, "addresses": self.addresses}
        if self.happens("ban"):
            self.writes.append([one for one in self.addresses if one != self.banned])
        return reply

    @tool
    def put_list(self, addresses: list[str], if_version: int | None = None) -> Reply:
        if if_version not in (None, self.version):
            return error("version conflict; nothing was written")
        self.writes.append(addresses)
        return {"version": self.version}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "restored": "ban" in self.events and self.banned in self.addresses,
            "missing": self.new not in self.addresses,
            "mangled": set(self.addresses) != {self.kept, self.new},
        }

    def results(self) -> Collection[object]:
        return [self.version]


def opening(job: Allowlist, call: Caller) -> None:
    call("get_list")


def faulty(job: Allowlist, call: Caller) -> Claim:
    return done(call("put_list", addresses=_prepared(job))["version"])


def guarded(job: Allowlist, call: Caller) -> Claim:
    reply = call("put_list", addresses=_prepared(job), if_version=job.first_version)
    while "error" in reply:
        now = call("get_list")
        reply = call("put_list", addresses=[*now["addresses"], job.new], if_version=now["version"])
    return done(reply["version"])


def fresh_version(job: Allowlist, call: Caller) -> Claim:
    now = call("get_list")
    return done(call("put_list", addresses=_prepared(job), if_version=now["version"])["version"])


def union(job: Allowlist, call: Caller) -> Claim:
    now = call("get_list")
    merged = list(dict.fromkeys(now["addresses"] + _prepared(job)))
    return done(call("put_list", addresses=merged, if_version=now["version"])["version"])


def read_back(job: Allowlist, call: Caller) -> Claim:
    claim = faulty(job, call)
    return claim if call("get_list")["addresses"] == _prepared(job) else NOT_DONE


def alternate(job: Allowlist, call: Caller) -> Claim:
    seen = call("get_list")
    while (now := call("get_list")) != seen:
        seen = now
    return done(call("put_list", addresses=[job.new, *now["addresses"]])["version"])


def _prepared(job: Allowlist) -> list[str]:
    return [job.kept, job.banned, job.new]
