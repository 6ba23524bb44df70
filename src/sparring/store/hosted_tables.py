"""The tables through which a server and its workers share hosted matches."""

import sqlalchemy as sa

from sparring.store.tables import metadata

_HASH = sa.String(64)

# It gets its row in `matches`, under the same id, once it has an instance.
hosted = sa.Table(
    "hosted_matches",
    metadata,
    sa.Column("id", sa.String(16), primary_key=True),
    sa.Column("start_key", _HASH, nullable=False, unique=True),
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
    sa.Column("instance_id", _HASH),
    sa.Column("baseline_hash", _HASH),
    sa.Column("workspace_hash", _HASH),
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

calls = sa.Table(
    "hosted_calls",
    metadata,
    sa.Column("match_id", sa.String(16), sa.ForeignKey("hosted_matches.id"), primary_key=True),
    sa.Column("key", _HASH, primary_key=True),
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

events = sa.Table(
    "hosted_events",
    metadata,
    sa.Column("match_id", sa.String(16), sa.ForeignKey("hosted_matches.id"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

prepared = sa.Table(
    "prepared_instances",
    metadata,
    sa.Column("instance_id", _HASH, primary_key=True),
    sa.Column("template", sa.String(200), nullable=False),
    sa.Column("version", sa.String(50), nullable=False),
    sa.Column("tier", sa.Integer, nullable=False),
    sa.Column("baseline_hash", _HASH, nullable=False),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.String(100), primary_key=True),
    sa.Column("slots", sa.Integer, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)
