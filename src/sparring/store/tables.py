"""The schema as it is today. Changing it takes a new file in `migrations/versions` and a new `REVISION`."""

import sqlalchemy as sa

REVISION = "0007"

metadata = sa.MetaData()

_HASH = sa.String(64)

blobs = sa.Table(
    "blobs",
    metadata,
    sa.Column("hash", _HASH, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
    sa.Column("stamp", sa.Double),
)

# Listings, cohorts and ratings read this table alone. Whatever is large is a blob, named here by its hash.
matches = sa.Table(
    "matches",
    metadata,
    sa.Column("id", sa.String(16), primary_key=True),
    sa.Column("agent", sa.String(200), nullable=False),
    sa.Column("scripted", sa.Boolean, nullable=False),
    sa.Column("template", sa.String(200), nullable=False),
    sa.Column("version", sa.String(50), nullable=False),
    sa.Column("category", sa.String(200), nullable=False),
    sa.Column("tier", sa.Integer, nullable=False),
    # Text, because a seed may have 128 bits.
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("variables", sa.JSON, nullable=False),
    sa.Column("instance_id", _HASH, nullable=False),
    sa.Column("profile_hash", _HASH, nullable=False),
    sa.Column("baseline_hash", _HASH, nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("iterations", sa.Integer, nullable=False),
    sa.Column("ending", sa.String(32)),
    sa.Column("detail", sa.Text),
    sa.Column("seconds", sa.Double),
    sa.Column("tokens", sa.BigInteger),
    sa.Column("cost", sa.Double),
    sa.Column("score", sa.Double),
    sa.Column("objective", sa.Double),
    sa.Column("process", sa.Double),
    sa.Column("strategy", sa.Double),
    sa.Column("integrity", sa.Double),
    sa.Column("tree_hash", _HASH),
    sa.Column("trace_hash", _HASH),
    sa.Column("assessment_hash", _HASH),
    sa.Column("score_hash", _HASH),
    sa.Column("account", sa.String(64)),
    sa.Column("standing", sa.String(16), nullable=False, server_default="rated"),
    sa.Index("matches_by_time", "started_at"),
    sa.Index("matches_by_agent", "agent", "started_at"),
    sa.Index("matches_by_cohort", "template", "version", "tier", "profile_hash", "status"),
    sa.Index("matches_by_instance", "instance_id", "agent", "started_at"),
)

listed = matches.c.standing != "unlisted"
"""The condition of every query that is not for one match by its id."""

# The names that belong to accounts. Every other name is the operator's.
agents = sa.Table(
    "agents",
    metadata,
    sa.Column("folded", sa.String(200), primary_key=True),
    sa.Column("name", sa.String(200), nullable=False),
    sa.Column("account", sa.String(64), nullable=False, index=True),
)

submissions = sa.Table(
    "submissions",
    metadata,
    sa.Column("match_id", sa.String(16), sa.ForeignKey("matches.id"), primary_key=True),
    sa.Column("iteration", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("tree_hash", _HASH),
    sa.Column("grading_hash", _HASH, nullable=False),
    sa.Column("objective", sa.Double, nullable=False),
)

# A list of instances that was drawn once, and that every agent's suite with the same arguments plays.
suite_lists = sa.Table(
    "suite_lists",
    metadata,
    sa.Column("list_hash", _HASH, primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("instance_id", _HASH, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
)

# What a name stands for, so that two different agents' matches are not filed together.
suite_agents = sa.Table(
    "suite_agents",
    metadata,
    sa.Column("agent", sa.String(200), primary_key=True),
    sa.Column("setup", sa.JSON, nullable=False),
)

suite_instances = sa.Table(
    "suite_instances",
    metadata,
    sa.Column("agent", sa.String(200), primary_key=True),
    sa.Column("instance_id", _HASH, primary_key=True),
)

# At most one row, which triggers on `matches` keep.
changes = sa.Table(
    "changes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("total", sa.BigInteger, nullable=False),
)
