"""A count of the changes to ended matches. Triggers keep it, so that no writer can forget to."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_ROWS = {"INSERT": "NEW", "UPDATE": "NEW", "DELETE": "OLD"}
_RAISE = "INSERT INTO changes VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET total = changes.total + 1;"


def upgrade() -> None:
    op.create_table(
        "changes",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("total", sa.BigInteger, nullable=False),
    )
    if op.get_bind().dialect.name == "sqlite":
        _for_each_row()
    else:
        _for_each_statement()


def _for_each_row() -> None:
    for action, row in _ROWS.items():
        op.execute(
            f"CREATE TRIGGER count_{action.lower()} AFTER {action} ON matches "
            f"WHEN {row}.status <> 'live' BEGIN {_RAISE} END"
        )


def _for_each_statement() -> None:
    op.execute(
        "CREATE FUNCTION count_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        f"IF EXISTS (SELECT FROM touched WHERE status <> 'live') THEN {_RAISE} END IF; RETURN NULL; END $$"
    )
    for action, rows in _ROWS.items():
        op.execute(
            f"CREATE TRIGGER count_{action.lower()} AFTER {action} ON matches "
            f"REFERENCING {rows} TABLE AS touched FOR EACH STATEMENT EXECUTE FUNCTION count_change()"
        )
