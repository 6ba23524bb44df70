"""Hosted matches, their workers and prepared instances."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("blobs", sa.Column("stamp", sa.Double))
    op.add_column("matches", sa.Column("account", sa.String(64)))
    op.add_column("matches", sa.Column("standing", sa.String(16), nullable=False, server_default="rated"))
    op.create_table(
        "agents",
        sa.Column("folded", sa.String(200), primary_key=True),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("account", sa.String(64), nullable=False, index=True),
    )
    op.create_table(
        "hosted_matches",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("start_key", sa.String(64), nullable=False, unique=True),
        sa.Column("account", sa.String(64)),
        sa.Column("agent", sa.String(200), nullable=False),
        sa.Column("template", sa.String(200), nullable=False),
        sa.Column("tier", sa.Integer, nullable=False),
        sa.Column("standing", sa.String(16), nullable=False),
        sa.Column("choices", sa.JSON, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("phase", sa.String(16), nullable=False),
        sa.Column("epoch", sa.Integer, nullable=False),
        sa.Column("losses", sa.Integer, nullable=False),
        sa.Column("events", sa.Integer, nullable=False),
        sa.Column("stored_bytes", sa.BigInteger, nullable=False),
        sa.Column("worker", sa.String(100)),
        sa.Column("seen_at", sa.Double),
        sa.Column("instance_id", sa.String(64)),
        sa.Column("baseline_hash", sa.String(64)),
        sa.Column("workspace_hash", sa.String(64)),
        sa.Column("title", sa.Text),
        sa.Column("briefing", sa.Text),
        sa.Column("submissions", sa.Integer),
        sa.Column("deadline", sa.Double),
        sa.Column("paused_at", sa.Double),
        sa.Column("ending", sa.String(32)),
        sa.Column("problem", sa.Text),
        sa.Index("hosted_by_phase", "phase"),
        sa.Index("hosted_by_agent", "agent", "created_at"),
        sa.Index("hosted_by_time", "created_at"),
    )
    op.create_table(
        "hosted_calls",
        sa.Column("match_id", sa.String(16), sa.ForeignKey("hosted_matches.id"), primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("posted_at", sa.Double, nullable=False),
        sa.Column("iterations_before", sa.Integer),
        sa.Column("request", sa.LargeBinary, nullable=False),
        sa.Column("answer", sa.LargeBinary),
        sa.Index(
            "hosted_calls_unanswered",
            "match_id",
            "posted_at",
            sqlite_where=sa.text("answer IS NULL"),
            postgresql_where=sa.text("answer IS NULL"),
        ),
    )
    op.create_table(
        "hosted_events",
        sa.Column("match_id", sa.String(16), sa.ForeignKey("hosted_matches.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "prepared_instances",
        sa.Column("instance_id", sa.String(64), primary_key=True),
        sa.Column("template", sa.String(200), nullable=False),
        sa.Column("version", sa.String(50), nullable=False),
        sa.Column("tier", sa.Integer, nullable=False),
        sa.Column("baseline_hash", sa.String(64), nullable=False),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.String(100), primary_key=True),
        sa.Column("slots", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
