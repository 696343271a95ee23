"""A player's seats when players are merged or deleted, and when a device is removed.

The stored states are changed as JSON, since reading thousands of tables would hold up every move.
Each gets a new revision, so that every process reads it again.
"""

import time
from collections.abc import Callable

import orjson
from sqlalchemy import Connection, Select, delete, select, update

from marias.records import Json
from marias.storage.schema import players, reviews, rounds, tables
from marias.tables.errors import TableError

IN_PLAY_SECONDS = 900
NO_NAME = "?"


def merge_seats(connection: Connection, old: str, new: str) -> None:
    """Where both have a seat, `old` gives theirs up, since one player must not see two hands."""

    def hand_over(state: Json, sitter: Json) -> None:
        if all(other.get("keys", [None, None])[1] != new for other in state["sitters"]):
            sitter["keys"][1] = new
        elif _in_play(state):
            raise TableError("same_table")
        else:
            _lock(sitter)

    _change(connection, old, hand_over)
    shared = players.c.table_id.in_(_tables_of(new))
    connection.execute(delete(players).where(players.c.player == old, shared))


def revoke_tokens(connection: Connection, player: str) -> None:
    """The seats then open for the player's cookies alone."""

    def revoke(_: Json, sitter: Json) -> None:
        _lock(sitter)
        sitter["keys"] = [None, player]

    _change(connection, player, revoke)


def forget_seats(connection: Connection, player: str) -> None:
    """A table stays only if somebody else can open a seat at it."""
    unwanted = []

    def forget(state: Json, sitter: Json) -> None:
        _lock(sitter)
        sitter["name"] = NO_NAME
        unwanted.append(not any("keys" in other for other in state["sitters"]))

    for table_id, gone in zip(_change(connection, player, forget), unwanted, strict=True):
        if gone:
            reviewed = select(rounds.c.fingerprint).filter_by(table_id=table_id)
            connection.execute(delete(reviews).where(reviews.c.round.in_(reviewed)))
            connection.execute(delete(tables).filter_by(id=table_id))


def _in_play(state: Json) -> bool:
    finished = state.get("stopped") or len(state["sheet"]) == state["rounds"]
    return not finished and state["updated"] > time.time() - IN_PLAY_SECONDS


def _lock(sitter: Json) -> None:
    del sitter["keys"]
    sitter.pop("transfer", None)


def _tables_of(player: str) -> Select[tuple[str]]:
    seats = players.alias()
    return select(seats.c.table_id).where(seats.c.player == player)


def _change(connection: Connection, player: str, change: Callable[[Json, Json], None]) -> list[str]:
    """`change` is given each state and the player's sitter in it. Returns the tables' ids."""
    query = select(tables.c.id, tables.c.state, players.c.seat).join(players).filter_by(player=player)
    found = connection.execute(query.order_by(tables.c.id).with_for_update()).all()
    for table_id, text, chair in found:
        state = orjson.loads(text)
        change(state, state["sitters"][chair])
        changes = {"revision": tables.c.revision + 1, "state": orjson.dumps(state).decode()}
        connection.execute(update(tables).filter_by(id=table_id).values(changes))
    return [row.id for row in found]
