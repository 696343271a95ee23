"""Tournaments, and who has claimed which name in them."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("season", sa.Text),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column(
            "tournament", sa.Text, sa.ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False, index=True),
    )
