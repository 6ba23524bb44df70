"""Assessments, with their questions, participants, attempts and AI conversations."""

from typing import ClassVar, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from sparring.records import Record
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.hosted import UNFINISHED
from sparring.store.hosted_tables import hosted
from sparring.store.tables import metadata


def _table(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    identity = sa.Column("id", sa.String(16), primary_key=True)
    return sa.Table(name, metadata, identity, *parts, sa.Column("created_at", sa.Double, nullable=False))


def _belongs_to(name: str, table: sa.Table) -> sa.Column[str]:
    return sa.Column(name, sa.String(16), sa.ForeignKey(table.c.id), nullable=False, index=True)


assessments = _table(
    "assessments",
    sa.Column("organizer", sa.String(32), nullable=False, index=True),
    sa.Column("title", sa.String(100), nullable=False),
    sa.Column("settings", sa.Text, nullable=False),
    sa.Column("released", sa.Boolean, nullable=False),
)
questions = _table(
    "assessment_questions",
    _belongs_to("assessment_id", assessments),
    sa.Column("content", sa.Text, nullable=False),
)
participants = _table(
    "assessment_participants",
    _belongs_to("assessment_id", assessments),
    sa.Column("name", sa.String(100), nullable=False),
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("preview", sa.Boolean, nullable=False),
)
attempts = _table(
    "assessment_attempts",
    _belongs_to("participant_id", participants),
    _belongs_to("question_id", questions),
    sa.Column("paper", sa.Text, nullable=False),
    sa.Column("notes", sa.Text, nullable=False),
    sa.UniqueConstraint("participant_id", "question_id", name="one_attempt_each"),
)
turns = _table(
    "assessment_turns",
    _belongs_to("attempt_id", attempts),
    sa.Column("content", sa.Text, nullable=False),
)
trusted = sa.Table("assessment_trusted", metadata, sa.Column("organizer", sa.String(32), primary_key=True))


class Row(Record):
    """Columns of text that hold a record hold it as JSON, which the `assessments` package reads."""

    table: ClassVar[sa.Table]

    id: str
    created_at: float


class AssessmentRow(Row):
    table = assessments

    organizer: str
    title: str
    settings: str
    released: bool


class QuestionRow(Row):
    table = questions

    assessment_id: str
    content: str


class ParticipantRow(Row):
    table = participants

    assessment_id: str
    name: str
    token_hash: str
    preview: bool


class AttemptRow(Row):
    """Its id is its match's. It keeps the question as it stood, whatever is edited afterwards."""

    table = attempts

    participant_id: str
    question_id: str
    paper: str
    notes: str


class TurnRow(Row):
    table = turns

    attempt_id: str
    content: str


R = TypeVar("R", bound=Row)


class AssessmentTables:
    def __init__(self, store: Store) -> None:
        self._engine = store.engine

    def add(self, row: Row) -> bool:
        """False if a row like it is already there, or if what it belongs to is gone."""
        try:
            with transaction(self._engine) as connection:
                connection.execute(row.table.insert().values(row.model_dump()))
        except IntegrityError:
            return False
        return True

    def all(self, kind: type[R], **equal: str | bool) -> list[R]:
        """Oldest first."""
        if any("\0" in str(value) for value in equal.values()):
            return []
        query = kind.table.select().filter_by(**equal).order_by(kind.table.c.created_at, kind.table.c.id)
        with transaction(self._engine) as connection:
            return [kind.model_validate(dict(row)) for row in connection.execute(query).mappings()]

    def one(self, kind: type[R], **equal: str | bool) -> R | None:
        return next(iter(self.all(kind, **equal)), None)

    def change(self, row: Row, **values: str | bool) -> None:
        with transaction(self._engine) as connection:
            connection.execute(row.table.update().filter_by(id=row.id).values(values))

    def remove(self, row: Row) -> None:
        """With all that belongs to it."""
        with transaction(self._engine) as connection:
            _remove(connection, row.table, row.table.c.id == row.id)

    def under_way(self, organizer: str) -> int:
        """How many attempts hold a sandbox, or wait for one."""
        joined = attempts.join(participants).join(assessments).join(hosted, hosted.c.id == attempts.c.id)
        query = sa.select(sa.func.count()).select_from(joined).where(assessments.c.organizer == organizer)
        with transaction(self._engine) as connection:
            return connection.execute(query.where(UNFINISHED)).scalar_one()

    def trusted(self) -> list[str]:
        with transaction(self._engine) as connection:
            return sorted(connection.scalars(trusted.select()))

    def set_trust(self, organizer: str, *, given: bool) -> None:
        with transaction(self._engine) as connection:
            connection.execute(trusted.delete().filter_by(organizer=organizer))
            if given:
                connection.execute(trusted.insert().values(organizer=organizer))


def _remove(connection: sa.Connection, table: sa.Table, which: sa.ColumnElement[bool]) -> None:
    for child in (questions, participants, attempts, turns):
        for key in child.foreign_keys:
            if key.column.table is table:
                _remove(connection, child, key.parent.in_(sa.select(table.c.id).where(which)))
    connection.execute(table.delete().where(which))
