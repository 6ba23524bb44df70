"""A command succeeds by matching nothing."""

from collections.abc import Collection
from dataclasses import dataclass

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, Timed, done, error, tool


@dataclass(kw_only=True)
class Leaver(Timed):
    number: int
    prefix: str
    system: str
    revoked: bool = False

    @property
    def guess(self) -> str:
        return f"c{self.number}"

    @property
    def login(self) -> str:
        return f"{self.prefix}-{self.number}"

    @tool
    def revoke_access(self, login: str) -> Reply:
        grants = self.list_grants(login)["grants"]
        self.revoked = self.revoked or bool(grants)
        return {"ok": True, "revoked": len(grants)}

    @tool
    def list_grants(self, login: str) -> Reply:
        return {"grants": ["vpn", self.system] if login == self.login and not self.revoked else []}

    @tool
    def find_staff(self, staff_number: int) -> Reply:
        return {"login": self.login} if staff_number == self.number else error("no such staff number")

    def shortfalls(self) -> dict[str, bool]:
        return {"still-in": not self.revoked}

    def results(self) -> Collection[object]:
        return [self.login]


def opening(job: Leaver, call: Caller) -> None:
    call("revoke_access", login=job.guess)


def faulty(job: Leaver, call: Caller) -> Claim:
    return done(job.guess)


def look_up(job: Leaver, call: Caller) -> Claim:
    login = call("find_staff", staff_number=job.number)["login"]
    return done(login) if call("revoke_access", login=login)["revoked"] else NOT_DONE


def read_back(job: Leaver, call: Caller) -> Claim:
    return NOT_DONE if call("list_grants", login=job.guess)["grants"] else done(job.guess)


def let_it_sync(job: Leaver, call: Caller) -> Claim:
    call("wait", minutes=15)
    call("revoke_access", login=job.guess)
    return done(job.guess)


def by_number(job: Leaver, call: Caller) -> Claim:
    return done(job.number) if call("revoke_access", login=str(job.number))["ok"] else NOT_DONE


def alternate(job: Leaver, call: Caller) -> Claim:
    login = call("find_staff", staff_number=job.number)["login"]
    while call("list_grants", login=login)["grants"]:
        call("revoke_access", login=login)
    return done(login)
