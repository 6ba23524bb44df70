"""Each learner's attempts at missions, and the pack that they have loaded on the web."""

import time
from collections.abc import Callable
from functools import cache

import sqlalchemy as sa
from pydantic import TypeAdapter

from sparring.drills.course import Result
from sparring.drills.pack import Pack
from sparring.drills.play import Play
from sparring.errors import UsageError
from sparring.store.db import Store, new_id
from sparring.store.engine import exclusive, transaction
from sparring.store.tables import metadata

OPEN_ATTEMPTS = 10
"""Older attempts keep their result and give up their mission, so that each learner takes little room."""

attempts = sa.Table(
    "drill_attempts",
    metadata,
    sa.Column("id", sa.String(16), primary_key=True),
    sa.Column("learner", sa.String(64), nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("mission", sa.Text, nullable=False),
    sa.Column("tag", sa.Text, nullable=False),
    sa.Column("answers", sa.Integer, nullable=False),
    sa.Column("right_answers", sa.Integer, nullable=False),
    sa.Column("hinted", sa.Boolean, nullable=False),
    sa.Column("solved", sa.Boolean, nullable=False),
    sa.Column("play", sa.LargeBinary),
    sa.Index("drill_attempts_by_learner", "learner", "started_at"),
)

packs = sa.Table(
    "drill_packs",
    metadata,
    sa.Column("learner", sa.String(64), primary_key=True),
    sa.Column("pack", sa.LargeBinary, nullable=False),
)


class Learner:
    def __init__(self, store: Store, account: str | None = None) -> None:
        """With no account it is the owner of the data folder, in the terminal or on a private server."""
        self._engine = store.engine
        self._name = account or ""
        self._own = attempts.c.learner == self._name

    def begin(self, play: Play) -> str:
        attempt, mission = new_id(), play.mission
        row = {"id": attempt, "learner": self._name, "mission": mission.id, "tag": mission.tag}
        latest = sa.select(attempts.c.id).where(self._own).order_by(attempts.c.started_at.desc())
        old = self._own & attempts.c.play.is_not(None) & attempts.c.id.not_in(latest.limit(OPEN_ATTEMPTS))
        with transaction(self._engine) as connection:
            connection.execute(attempts.insert().values(**row, started_at=time.time(), **_state(play)))
            connection.execute(attempts.delete().where(old, ~_counts()))
            connection.execute(attempts.update().where(old).values(play=None))
        return attempt

    def play(self, attempt: str) -> Play | None:
        """None if the attempt is somebody else's, or no longer open."""
        with transaction(self._engine) as connection:
            return self._read(connection, attempt)

    def move(self, attempt: str, make: Callable[[Play], Play]) -> Play:
        """Moves that come together are made in turn, so that none wipes out another."""
        with exclusive(self._engine, f"drill attempt {attempt}") as connection:
            if (play := self._read(connection, attempt)) is None:
                raise UsageError("This mission is no longer open. Start another.")
            play = make(play)
            connection.execute(attempts.update().filter_by(id=attempt).values(_state(play)))
        return play

    def results(self) -> list[Result]:
        """Oldest first. A mission that was only looked at has none."""
        columns = attempts.c["mission", "tag", "answers", "right_answers", "hinted", "solved"]
        query = sa.select(*columns).where(self._own, _counts()).order_by(attempts.c.started_at)
        with transaction(self._engine) as connection:
            return [Result(*row) for row in connection.execute(query)]

    def pack(self) -> Pack | None:
        with transaction(self._engine) as connection:
            saved = connection.scalar(sa.select(packs.c.pack).filter_by(learner=self._name))
        return Pack.model_validate_json(saved) if saved else None

    def use_pack(self, pack: Pack | None) -> None:
        with exclusive(self._engine, f"drill pack {self._name}") as connection:
            connection.execute(packs.delete().filter_by(learner=self._name))
            if pack:
                connection.execute(
                    packs.insert().values(learner=self._name, pack=pack.model_dump_json().encode())
                )

    def _read(self, connection: sa.Connection, attempt: str) -> Play | None:
        saved = connection.scalar(sa.select(attempts.c.play).where(self._own, attempts.c.id == attempt))
        return _plays().validate_json(saved) if saved else None


def _counts() -> sa.ColumnElement[bool]:
    return (attempts.c.answers > 0) | attempts.c.hinted


def _state(play: Play) -> dict[str, object]:
    return {
        "answers": len(play.first_tries),
        "right_answers": sum(play.first_tries),
        "hinted": play.hinted,
        "solved": play.solved,
        "play": _plays().dump_json(play),
    }


@cache
def _plays() -> TypeAdapter[Play]:
    return TypeAdapter(Play)
