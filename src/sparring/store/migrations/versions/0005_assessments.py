"""Assessments and their participants."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _id() -> sa.Column[str]:
    return sa.Column("id", sa.String(16), primary_key=True)


def _belongs_to(name: str, table: str) -> sa.Column[str]:
    return sa.Column(name, sa.String(16), sa.ForeignKey(f"{table}.id"), nullable=False, index=True)


def _created_at() -> sa.Column[float]:
    return sa.Column("created_at", sa.Double, nullable=False)


def upgrade() -> None:
    op.create_table(
        "assessments",
        _id(),
        sa.Column("organizer", sa.String(32), nullable=False, index=True),
        sa.Column("title", sa.String(100), nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("released", sa.Boolean, nullable=False),
        _created_at(),
    )
    op.create_table(
        "assessment_questions",
        _id(),
        _belongs_to("assessment_id", "assessments"),
        sa.Column("content", sa.Text, nullable=False),
        _created_at(),
    )
    op.create_table(
        "assessment_participants",
        _id(),
        _belongs_to("assessment_id", "assessments"),
        sa.Column("name", sa.String(100), nullable=False),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("preview", sa.Boolean, nullable=False),
        _created_at(),
    )
    op.create_table(
        "assessment_attempts",
        _id(),
        _belongs_to("participant_id", "assessment_participants"),
        _belongs_to("question_id", "assessment_questions"),
        sa.Column("paper", sa.Text, nullable=False),
        sa.Column("notes", sa.Text, nullable=False),
        _created_at(),
        sa.UniqueConstraint("participant_id", "question_id", name="one_attempt_each"),
    )
    op.create_table(
        "assessment_turns",
        _id(),
        _belongs_to("attempt_id", "assessment_attempts"),
        sa.Column("content", sa.Text, nullable=False),
        _created_at(),
    )
    op.create_table("assessment_trusted", sa.Column("organizer", sa.String(32), primary_key=True))
