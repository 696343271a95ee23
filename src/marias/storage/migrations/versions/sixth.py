"""What a round's review found for a player, and each round's contract and points for the statistics."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "studies",
        *_played(),
        sa.Column("method", sa.Text, nullable=False),
        sa.Column("phases", sa.Text, nullable=False),
    )
    op.create_table(
        "mistakes",
        *_played(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("due", sa.Double),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
    )
    page = sa.text(
        "SELECT table_id, number, record, outcome, state, updated FROM rounds JOIN tables ON id = table_id"
        " WHERE outcome IS NOT NULL AND (table_id, number) > (:table_id, :number)"
        " ORDER BY table_id, number LIMIT 1000"
    )
    describe = sa.text("UPDATE rounds SET outcome = :outcome WHERE table_id = :table_id AND number = :number")
    connection, last = op.get_bind(), {"table_id": "", "number": 0}
    while described := [_described(row) for row in connection.execute(page, last)]:
        connection.execute(describe, described)
        last = described[-1]


def _played() -> list[sa.Column[Any]]:
    return [
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("chair", sa.Integer, primary_key=True),
    ]


def _described(row: Any) -> dict[str, Any]:
    """This calls no code of the product, which will change while the old rows do not."""
    outcome, actions = json.loads(row.outcome), json.loads(row.record)["actions"]
    line = json.loads(row.state)["sheet"][row.number - 1]
    contract = "fold" if "fold" in actions else "game"
    for verb, *words in map(str.split, actions):
        if verb == "announce":
            contract = ".".join(filter(str.islower, words))  # the others are suits
    points = next(field for field in line if isinstance(field, list))
    added = {"game": "rulebook", "seating": [0, 1, 2], "contract": contract, "points": points}
    outcome = added | {"ended": row.updated} | outcome
    return {"table_id": row.table_id, "number": row.number, "outcome": json.dumps(outcome)}
