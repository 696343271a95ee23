"""Analysis boards."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "boards",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Column("board", sa.Text, nullable=False),
    )
    op.create_index("boards_player", "boards", ["player"])
    op.create_index("boards_expires", "boards", ["expires"])
