"""Daily deals and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("day", sa.Text),
        sa.Column("source", sa.Text, index=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("deals", sa.Text, nullable=False),
        sa.Column("expert", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "tries",
        sa.Column("challenge", sa.Text, sa.ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("started", sa.Double, nullable=False),
        sa.Column("points", sa.Text),
    )
