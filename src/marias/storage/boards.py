"""The analysis boards that players keep. Every call blocks."""

import json
import time

import sqlalchemy as sa
from typing_extensions import TypedDict

from marias.analysis.board.documents import Document
from marias.records import Json
from marias.storage.database import Database
from marias.storage.personal import PERSONAL, Personal
from marias.storage.schema import DAY, metadata
from marias.tables.errors import TableError
from marias.tables.keys import new_table_id
from marias.tables.snapshots import timestamp

MOST_A_PLAYER = 200
MOST_IN_ALL = 50_000
_MOST_CHARACTERS = 131_072
_LIFETIME = 402 * DAY
"""Since a board was last opened."""

boards = sa.Table(
    "boards",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("board", sa.Text, nullable=False),
    sa.Index("boards_player", "player"),
    sa.Index("boards_expires", "expires"),
)


class ListedBoard(TypedDict):
    id: str
    title: str
    updated: str


def _row(document: Document) -> Json:
    now = time.time()
    return {
        "title": document.title,
        "board": document.model_dump_json(),
        "updated": now,
        "expires": now + _LIFETIME,
    }


def _imported(row: Json) -> Json:
    if len(text := str(row.get("board"))) > _MOST_CHARACTERS:
        raise ValueError(f"a board has at most {_MOST_CHARACTERS} characters")
    return {"id": new_table_id(), **_row(Document.model_validate_json(text).checked())}


def _add(connection: sa.Connection, player: str, rows: list[Json]) -> int:
    counted = sa.select(sa.func.count()).select_from(boards)
    connection.execute(sa.delete(boards).where(boards.c.expires < time.time()))
    if connection.execute(counted.filter_by(player=player)).scalar_one() + len(rows) > MOST_A_PLAYER:
        raise TableError("too_many_own_boards", limit=MOST_A_PLAYER)
    if connection.execute(counted).scalar_one() + len(rows) > MOST_IN_ALL:
        raise TableError("too_many_boards")
    connection.execute(sa.insert(boards), [row | {"player": player} for row in rows])
    return len(rows)


PERSONAL[boards] = Personal(
    hidden=("id", "updated", "expires"), read=_imported, restore=_add, most=MOST_A_PLAYER
)


def add_board(database: Database, player: str, document: Document) -> str:
    with database.writing() as connection:
        _add(connection, player, [{"id": (board_id := new_table_id()), **_row(document)}])
    return board_id


def change_board(database: Database, player: str, board_id: str, document: Document) -> None:
    if not database.change(sa.update(boards).filter_by(id=board_id, player=player).values(_row(document))):
        raise TableError("no_such_board")


def delete_board(database: Database, player: str, board_id: str) -> None:
    database.change(sa.delete(boards).filter_by(id=board_id, player=player))


def read_board(database: Database, board_id: str) -> tuple[Json, str, bool]:
    """The document, its owner, and whether it is time to `renew_board`, which is at most once a day."""
    for row in database.rows(sa.select(boards).filter_by(id=board_id)):
        return json.loads(row.board), row.player, row.expires < time.time() + _LIFETIME - DAY
    raise TableError("no_such_board")


def renew_board(database: Database, board_id: str) -> None:
    database.change(sa.update(boards).filter_by(id=board_id).values(expires=time.time() + _LIFETIME))


def list_boards(database: Database, player: str) -> list[ListedBoard]:
    query = sa.select(boards.c.id, boards.c.title, boards.c.updated).filter_by(player=player)
    rows = database.rows(query.order_by(boards.c.updated.desc()))
    return [{"id": row.id, "title": row.title, "updated": timestamp(row.updated)} for row in rows]
