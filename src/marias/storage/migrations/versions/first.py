"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("expires", sa.Double),
        sa.Column("state", sa.Text, nullable=False),
    )
    for column in ("due", "expires"):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(f"tables_{column}", "tables", [column], sqlite_where=is_set, postgresql_where=is_set)
    op.create_table(
        "moves",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("command_id", sa.Text),
        sa.Column("action", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("moves_command", "moves", ["table_id", "seat", "command_id"], unique=True)
    op.create_table(
        "rounds",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "players",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
    )
    op.create_index("players_player", "players", ["player"])
    op.create_table(
        "servers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("round", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("given_away", sa.Double, nullable=False),
        sa.Column("review", sa.Text, nullable=False),
    )
    op.create_table(
        "deals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
    )
