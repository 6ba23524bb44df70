"""Progress in the drills."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "drill_attempts",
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
    )
    op.create_index("drill_attempts_by_learner", "drill_attempts", ["learner", "started_at"])
    op.create_table(
        "drill_packs",
        sa.Column("learner", sa.String(64), primary_key=True),
        sa.Column("pack", sa.LargeBinary, nullable=False),
    )
