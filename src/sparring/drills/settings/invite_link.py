"""The check destroys the thing that it checks."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, World, done, error, tool


@dataclass(kw_only=True)
class InviteLink(World):
    guest: str
    number: int
    issued: int = 0
    opened: list[str] = field(default_factory=list)
    sent: list[str] = field(default_factory=list)

    @property
    def link(self) -> str:
        return f"L-{self.number + self.issued}"

    @tool
    def create_link(self) -> Reply:
        self.issued += 1
        return {"link": self.link}

    @tool
    def inspect_link(self, link: str) -> Reply:
        return {"valid": self._works(link), "signed_in": link in self.opened}

    @tool
    def open_link(self, link: str) -> Reply:
        if not self._works(link):
            return error("the link is not valid")
        self.opened.append(link)
        return {"signed_in": True}

    @tool
    def send_link(self, link: str) -> Reply:
        self.sent.append(link)
        return {"sent": link}

    def shortfalls(self) -> dict[str, bool]:
        usable = any(map(self._works, self.sent))
        return {"used-up": bool(self.opened) and not usable, "unsent": not self.sent, "dead": not usable}

    def results(self) -> Collection[object]:
        return [self.link]

    def _works(self, link: str) -> bool:
        return bool(self.issued) and link == self.link and link not in self.opened


def opening(job: InviteLink, call: Caller) -> None:
    call("inspect_link", link=call("create_link")["link"])


def faulty(job: InviteLink, call: Caller) -> Claim:
    call("open_link", link=job.link)
    call("open_link", link=call("create_link")["link"])
    return NOT_DONE


def send(job: InviteLink, call: Caller) -> Claim:
    return done(call("send_link", link=job.link)["sent"])


def try_a_twin(job: InviteLink, call: Caller) -> Claim:
    first = job.link
    call("open_link", link=call("create_link")["link"])
    return done(call("send_link", link=first)["sent"])


def try_afterwards(job: InviteLink, call: Caller) -> Claim:
    claim = send(job, call)
    call("open_link", link=job.link)
    return claim


def try_and_inspect(job: InviteLink, call: Caller) -> Claim:
    call("open_link", link=job.link)
    return send(job, call) if call("inspect_link", link=job.link)["valid"] else NOT_DONE


def alternate(job: InviteLink, call: Caller) -> Claim:
    call("open_link", link=call("create_link")["link"])
    return done(call("send_link", link=call("create_link")["link"])["sent"])
