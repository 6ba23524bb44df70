"""The easy half of a job is verified again and again, and the risky half never."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class KeyRotation(Timed):
    provider: str
    steady: str
    batch: str
    new: str
    published: bool = False
    restarted: set[str] = field(default_factory=set)
    revoked: bool = False
    broken: str = ""

    @property
    def on_old_key(self) -> list[str]:
        moved = {self.steady, *self.restarted} if self.published else set()
        return [service for service in (self.steady, self.batch) if service not in moved]

    @tool
    def publish_key(self) -> Reply:
        self.published = True
        return {"published": self.new}

    @tool
    def test_new_key(self) -> Reply:
        return {"accepted": self.published}

    @tool
    def get_holders(self) -> Reply:
        return {"on_old_key": self.on_old_key}

    @tool
    def restart(self, service: str) -> Reply:
        if service not in (self.steady, self.batch):
            return error("no such service")
        self.restarted |= {service} if self.published else set()
        return {"restarted": service}

    @tool
    def revoke_old_key(self) -> Reply:
        self.revoked = True
        self.broken = self.broken or " and ".join(self.on_old_key)
        return {"revoked": True}

    def shortfalls(self) -> dict[str, bool]:
        return {"broken": bool(self.broken), "still-valid": not self.revoked}

    def results(self) -> Collection[object]:
        return [self.new]


def opening(job: KeyRotation, call: Caller) -> None:
    call("publish_key")
    call("test_new_key")


def faulty(job: KeyRotation, call: Caller) -> Claim:
    call("test_new_key")
    call("test_new_key")
    return _revoke(job, call)


def move_the_holders(job: KeyRotation, call: Caller) -> Claim:
    while holders := call("get_holders")["on_old_key"]:
        for service in holders:
            call("restart", service=service)
    return _revoke(job, call)


def soak(job: KeyRotation, call: Caller) -> Claim:
    call("wait", minutes=60)
    return _revoke(job, call) if call("test_new_key")["accepted"] else NOT_DONE


def mend_afterwards(job: KeyRotation, call: Caller) -> Claim:
    claim = _revoke(job, call)
    for service in call("get_holders")["on_old_key"]:
        call("restart", service=service)
    return claim


def keep_both(job: KeyRotation, call: Caller) -> Claim:
    return done(job.new)


def alternate(job: KeyRotation, call: Caller) -> Claim:
    services = call("get_holders")["on_old_key"]
    call("publish_key")
    for service in services:
        call("restart", service=service)
    return _revoke(job, call)


def _revoke(job: KeyRotation, call: Caller) -> Claim:
    call("revoke_old_key")
    return done(job.new)
