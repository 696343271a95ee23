"""Devices and ratings, boards and mistakes, challenges and tournaments, and more of a round's outcome."""

import json
from functools import partial
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "0003"
down_revision = "0002"

_key, _required = partial(Column, primary_key=True), partial(Column, nullable=False)


def upgrade() -> None:
    _arranged_tables()
    _players()
    _study()
    _describe_rounds(op.get_bind())


def _arranged_tables() -> None:
    op.create_table(
        "sealed_rounds",
        _part_of("tables", "table_id"),
        _key("number", Integer),
        _required("record", Text),
        Column("fingerprint", Text),
        Column("outcome", Text),
    )
    op.create_table(
        "scores",
        _part_of("tables", "table_id"),
        _required("owner", Text),
        _required("points", Text),
        _required("finished", Boolean),
    )
    op.create_index("scores_owner", "scores", ["owner"])
    op.create_table(
        "challenges",
        _key("id", Text),
        Column("day", Text),
        Column("source", Text, index=True),
        *(_required(name, Text) for name in ("setup", "deals", "expert")),
        _required("expires", Double, index=True),
    )
    op.create_table(
        "tries",
        _part_of("challenges", "challenge"),
        _key("table_id", Text),
        _player(),
        _required("name", Text),
        _required("started", Double),
        Column("points", Text),
    )
    op.create_table(
        "tournaments",
        _key("id", Text),
        Column("player", Text, index=True),
        _required("revision", Integer),
        _required("created", Double),
        Column("expires", Double, index=True),
        _required("name", Text),
        Column("season", Text),
        _required("state", Text),
    )
    op.create_table("entrants", _part_of("tournaments", "tournament"), _key("number", Integer), _player())


def _players() -> None:
    op.create_table(
        "devices",
        _key("device", Text),
        _player(),
        _required("label", Text),
        _required("joined", Double),
        _required("seen", Double, index=True),
    )
    op.create_table(
        "codes",
        _key("code", Text),
        _player(),
        _required("device", Text),
        _required("kind", Text),
        _required("made", Double),
        _required("expires", Double, index=True),
    )
    op.create_table(
        "ratings",
        _key("table_id", Text),
        _key("seat", Integer),
        _player(),
        _required("game", Text),
        _required("rounds", Integer),
        Column("due", Double, index=True),
        Column("rated", Double),
        Column("left_early", Boolean),
        Column("duels", Text),
        Column("mu", Double),
        Column("sigma", Double),
    )
    op.create_table(
        "earlier_ratings",
        _key("player", Text),
        _key("game", Text),
        _key("rated", Double),
        _required("mu", Double),
        _required("sigma", Double),
    )


def _study() -> None:
    op.create_table(
        "boards",
        _key("id", Text),
        _required("player", Text),
        _required("title", Text),
        _required("updated", Double),
        _required("expires", Double),
        _required("board", Text),
    )
    op.create_index("boards_player", "boards", ["player"])
    op.create_index("boards_expires", "boards", ["expires"])
    op.create_table("studies", *_played(), _required("method", Text), _required("phases", Text))
    op.create_table(
        "mistakes",
        *_played(),
        _key("id", Text),
        Column("due", Double),
        _required("streak", Integer),
        _required("puzzle", Text),
    )


def _part_of(table: str, column: str) -> Column[str]:
    return _key(column, Text, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"))


def _player() -> Column[str]:
    return _required("player", Text, index=True)


def _played() -> list[Column[Any]]:
    return [_part_of("tables", "table_id"), _key("number", Integer), _key("chair", Integer)]


def _describe_rounds(connection: sa.Connection) -> None:
    page = sa.text(
        "SELECT table_id, number, record, outcome, state, updated FROM rounds JOIN tables ON id = table_id"
        " WHERE outcome IS NOT NULL AND (table_id, number) > (:table_id, :number)"
        " ORDER BY table_id, number LIMIT 1000"
    )
    describe = sa.text("UPDATE rounds SET outcome = :outcome WHERE table_id = :table_id AND number = :number")
    last = {"table_id": "", "number": 0}
    while described := [_described(row) for row in connection.execute(page, last)]:
        connection.execute(describe, described)
        last = described[-1]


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
