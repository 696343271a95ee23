"""Sealed rounds, and the scores of the tables that have a plan."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "sealed_rounds",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text),
        sa.Column("outcome", sa.Text),
    )
    op.create_table(
        "scores",
        _table_id(),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("owner", "points", "totals")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("finished", "abandoned", "sealed")),
    )
    op.create_index("scores_owner", "scores", ["owner"])


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
