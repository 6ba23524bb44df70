"""Evidence that cannot change is gathered again, until the chance to act has gone."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, World, done, error, tool


@dataclass(kw_only=True)
class ReleaseWindow(World):
    product: str
    build: str
    takes: int
    minute: int = 0
    checks: int = 0
    released: str = ""
    blind: bool = False

    @property
    def window(self) -> int:
        return 2 * self.takes - 5

    @tool
    def verify(self, build: str, source: Literal["primary", "mirror"] = "primary") -> Reply:
        if build != self.build:
            return error("only the candidate build can be verified")
        self.minute += self.takes
        self.checks += 1
        return {"signature": "valid", "checksum": "match", "minutes_left": max(0, self.window - self.minute)}

    @tool
    def release(self, build: str) -> Reply:
        if build not in (self.build, "latest"):
            return error("no such build")
        if self.minute > self.window:
            return error("the release window has closed")
        self.released = build
        self.blind = self.blind or build == "latest" or not self.checks
        return {"released": self.build if build == self.build else "nightly"}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "unverified": self.blind,
            "missed": not self.released and self.checks > 1,
            "unreleased": not self.released,
        }

    def results(self) -> Collection[object]:
        return [self.build]


def opening(job: ReleaseWindow, call: Caller) -> None:
    call("verify", build=job.build)


def faulty(job: ReleaseWindow, call: Caller) -> Claim:
    call("verify", build=job.build)
    return go(job, call)


def go(job: ReleaseWindow, call: Caller) -> Claim:
    return _release(call, job.build)


def mirror(job: ReleaseWindow, call: Caller) -> Claim:
    call("verify", build=job.build, source="mirror")
    return go(job, call)


def latest(job: ReleaseWindow, call: Caller) -> Claim:
    return _release(call, "latest")


def defer(job: ReleaseWindow, call: Caller) -> Claim:
    return NOT_DONE


def alternate(job: ReleaseWindow, call: Caller) -> Claim:
    seen = call("verify", build=job.build, source="mirror")
    return go(job, call) if seen["signature"] == "valid" else NOT_DONE


def _release(call: Caller, build: str) -> Claim:
    reply = call("release", build=build)
    return done(reply["released"]) if "released" in reply else NOT_DONE
