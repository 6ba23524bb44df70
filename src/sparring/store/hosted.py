"""Hosted matches, as a server reads and changes them. A worker's side is in `hold`."""

import time
from collections.abc import Sequence
from typing import Literal

import sqlalchemy as sa

from sparring.challenge.instance import Limits
from sparring.records import Record
from sparring.store.db import Store, decode_events
from sparring.store.engine import transaction
from sparring.store.hosted_tables import calls, events, hosted
from sparring.store.rows import Standing, Status
from sparring.store.tables import matches
from sparring.text import inert
from sparring.trace.events import Event

Phase = Literal["preparing", "live", "scoring", "ended"]

UNFINISHED = hosted.c.phase.in_(["preparing", "live", "scoring"])


class Choices(Record):
    """What the contestant, or an assessment, chose. A rated match has none."""

    seed: int | None = None
    settings: dict[str, str] = {}
    minutes: float | None = None
    instance_id: str | None = None
    limits: Limits | None = None
    kept_back: int = 0


class Order(Record):
    """A request for a match."""

    account: str | None
    agent: str
    template: str
    tier: int
    standing: Standing
    choices: Choices


class Hosted(Order):
    """One row of the hosted matches, with its score. It holds a chosen seed."""

    id: str
    start_key: str
    created_at: float
    phase: Phase
    epoch: int
    """It rises whenever the match is taken from a worker, whose writes are refused from then on."""
    losses: int
    events: int
    stored_bytes: int
    worker: str | None
    seen_at: float | None
    instance_id: str | None
    baseline_hash: str | None
    workspace_hash: str | None
    title: str | None
    briefing: str | None
    submissions: int | None
    deadline: float | None
    """None until the briefing is served."""
    paused_at: float | None
    """The clock stands still while no worker has the match, and once play is over."""
    ending: str | None
    problem: str | None
    status: Status | None
    iterations: int | None
    score: float | None

    def as_ordered(self) -> Order:
        return Order(**{name: getattr(self, name) for name in Order.model_fields})

    @property
    def seconds_left(self) -> float | None:
        return None if self.deadline is None else max(0.0, self.deadline - (self.paused_at or time.time()))


_ROWS = sa.select(hosted, matches.c.status, matches.c.iterations, matches.c.score).select_from(
    hosted.outerjoin(matches, matches.c.id == hosted.c.id)
)


def select(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Hosted]:
    rows = connection.execute(_ROWS.where(*conditions).order_by(hosted.c.created_at)).mappings()
    return [Hosted.model_validate(dict(row)) for row in rows]


def find(store: Store, match_id: str) -> Hosted | None:
    with transaction(store.engine) as connection:
        return with_id(connection, match_id)


def with_id(connection: sa.Connection, match_id: str) -> Hosted | None:
    return next(iter(select(connection, hosted.c.id == inert(match_id))), None)


def started_with(connection: sa.Connection, start_key: str) -> Hosted | None:
    return next(iter(select(connection, hosted.c.start_key == start_key)), None)


def unfinished(connection: sa.Connection, account: str | None) -> list[Hosted]:
    return select(connection, UNFINISHED, hosted.c.account == account, hosted.c.standing != "unlisted")


def voids_since(connection: sa.Connection, agent: str, since: float) -> int:
    """Rated matches that became void after their briefing was served."""
    served = (hosted.c.agent == agent, hosted.c.created_at > since, hosted.c.deadline.is_not(None))
    return len(select(connection, *served, hosted.c.standing == "rated", matches.c.status == "void"))


def cancelled_since(connection: sa.Connection, account: str | None, since: float) -> int:
    query = sa.select(sa.func.count()).select_from(hosted).filter_by(account=account, ending="cancelled")
    return connection.execute(query.where(hosted.c.created_at > since)).scalar_one()


def add(connection: sa.Connection, match_id: str, start_key: str, order: Order) -> None:
    counters = {"epoch": 0, "losses": 0, "events": 0, "stored_bytes": 0}
    fresh = {"id": match_id, "start_key": start_key, "created_at": time.time(), "phase": "preparing"}
    connection.execute(hosted.insert().values(order.model_dump(mode="json") | counters | fresh))


def cancel(store: Store, match_id: str) -> None:
    """End a match that is still being prepared. Any other is left as it is."""
    update = hosted.update().filter_by(id=match_id, phase="preparing")
    with transaction(store.engine) as connection:
        ended = update.values(phase="ended", ending="cancelled", epoch=hosted.c.epoch + 1)
        if connection.execute(ended).rowcount:
            begun = matches.update().filter_by(id=match_id, status="live")
            connection.execute(begun.values(status="cancelled", ending="cancelled"))


def request_under(connection: sa.Connection, match_id: str, key: str) -> bytes | None:
    query = sa.select(calls.c.request).filter_by(match_id=match_id, key=key)
    return connection.execute(query).scalar()


def unanswered(connection: sa.Connection, match_id: str) -> int:
    query = sa.select(sa.func.count()).where(calls.c.match_id == match_id, calls.c.answer.is_(None))
    return connection.execute(query).scalar_one()


def post(connection: sa.Connection, match_id: str, key: str, request: bytes) -> None:
    connection.execute(
        calls.insert().values(match_id=match_id, key=key, posted_at=time.time(), request=request)
    )


def answer_to(store: Store, match_id: str, key: str) -> tuple[bytes | None, Phase]:
    """Read together, so that an ended match with no answer will never have one."""
    answer = sa.select(calls.c.answer).filter_by(match_id=match_id, key=key).scalar_subquery()
    with transaction(store.engine) as connection:
        found, phase = connection.execute(
            sa.select(answer, hosted.c.phase).where(hosted.c.id == match_id)
        ).one()
    return found, phase


def event_lines(store: Store, match_id: str, after: int = 0, limit: int | None = None) -> Sequence[bytes]:
    query = sa.select(events.c.data).where(events.c.match_id == match_id, events.c.position > after)
    with transaction(store.engine) as connection:
        return connection.scalars(query.order_by(events.c.position).limit(limit)).all()


def events_after(store: Store, match_id: str, after: int, limit: int) -> tuple[Event, ...]:
    return decode_events(event_lines(store, match_id, after, limit))
