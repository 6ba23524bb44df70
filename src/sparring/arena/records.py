"""What the arena answers. Nothing here comes from an answer key, so all of it may go to the contestant."""

from dataclasses import dataclass
from typing import Literal

from sparring.records import Record
from sparring.store.hosted import Phase
from sparring.store.rows import Standing, Status
from sparring.trace.events import Event

QUEUE = "arena"
"""The name of the queue, and the topic that is rung when a match needs a worker."""


@dataclass(frozen=True)
class Settings:
    slots: int = 16
    """How many matches this process hosts at once. With 0 it leaves them all to `spar worker`."""
    live_matches: int = 3
    """How many unfinished matches one account may have. The operator has no limit."""
    pool: int = 1
    """How many proved instances are kept ready of each template and tier that has been played lately."""
    pool_all: bool = False
    """Keep them of every active template too, played or not."""
    patience: float = 30.0
    """The seconds without a heartbeat after which a match is taken from its worker."""


class State(Record):
    id: str
    account: str | None
    """None is the operator."""
    agent: str
    template: str
    tier: int
    standing: Standing
    phase: Phase
    created_at: float
    title: str | None = None
    briefing: str | None = None
    """It is served once the clock runs, and not before."""
    seconds_left: float | None = None
    submissions_left: int | None = None
    status: Status | None = None
    """How it ended. One that ended while it was being prepared has no row in `Store.match`."""
    score: float | None = None
    problem: str | None = None
    """Why it could not be started."""


class FileInfo(Record):
    path: str
    size: int
    kind: Literal["file", "link"]


class Ran(Record):
    exit_code: int
    output: str
    timed_out: bool = False
    truncated: bool = False
    interrupted: bool = False
    """Its worker was lost or the match ended. What it had changed in the workspace may be gone."""
    seconds: float = 0.0


class Feed(Record):
    events: tuple[Event, ...]
    cursor: int
    """Pass it as `after` to get what follows."""
    ended: bool
    """The match has ended, and no event follows these."""


class Health(Record):
    workers: int
    slots: int
    waiting: int
    """Matches that no worker has taken yet."""
    hosted: int
    prepared: int
