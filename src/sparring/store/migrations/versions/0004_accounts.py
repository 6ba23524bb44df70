"""Accounts and their credentials."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("operator", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "account_sessions",
        sa.Column("hash", sa.String(64), primary_key=True),
        _account(),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "account_tokens",
        sa.Column("hash", sa.String(64), primary_key=True),
        _account(),
        sa.Column("id", sa.String(16), nullable=False),
        sa.Column("label", sa.String(100), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )


def _account() -> sa.Column[str]:
    return sa.Column("account", sa.String(32), sa.ForeignKey("accounts.name"), nullable=False, index=True)
