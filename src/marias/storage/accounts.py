"""Merging, deleting, exporting and importing all that is stored for a player, as each table declares it."""

import json
from typing import Any

from sqlalchemy import Connection, Table, UniqueConstraint, delete, exists, select, update

from marias.records import Json
from marias.storage.database import Database
from marias.storage.personal import PERSONAL
from marias.storage.schema import players
from marias.storage.store import inserting


def merge(connection: Connection, old: str, new: str) -> None:
    for table, personal in PERSONAL.items():
        if personal.merge:
            personal.merge(connection, old, new)
        for key in _keys_with_player(table):
            twin = table.alias()
            same = [twin.c[name] == table.c[name] for name in key if name != "player"]
            taken = exists().where(twin.c.player == new, *same)
            connection.execute(delete(table).where(table.c.player == old, taken))
        connection.execute(update(table).filter_by(player=old).values(player=new))


def forget(connection: Connection, player: str) -> None:
    # The seats go last, since other rows may refer to their tables.
    for table in sorted(PERSONAL, key=lambda table: table is players):
        if before := PERSONAL[table].forget:
            before(connection, player)
        connection.execute(delete(table).filter_by(player=player))


def sections() -> dict[str, Table]:
    """By their names in a file."""
    return {personal.section or table.name: table for table, personal in PERSONAL.items()}


def export(database: Database, player: str) -> dict[str, list[Json]]:
    with database.reading() as connection:
        found = {name: _exported(connection, table, player) for name, table in sections().items()}
    return {name: rows for name, rows in sorted(found.items()) if rows}


def unknown_rows(known: list[Json], rows: list[Json]) -> dict[int, Json]:
    """Those of a file's rows that are not among the known ones, by their number from 1."""
    texts = {json.dumps(row, sort_keys=True) for row in known}
    return {number: row for number, row in enumerate(rows, 1) if json.dumps(row, sort_keys=True) not in texts}


def restore(database: Database, table: Table, player: str, rows: list[Any]) -> int:
    """Adds rows that the table's `read` gave, and returns how many. One whose key is taken is skipped."""
    with database.writing() as connection:
        if own_way := PERSONAL[table].restore:
            return own_way(connection, player, rows)
        return add_missing(connection, table, [row | {"player": player} for row in rows])


def add_missing(connection: Connection, table: Table, rows: list[Json]) -> int:
    statement = inserting(connection, table).on_conflict_do_nothing().returning(table.c.player)
    return sum(len(connection.execute(statement, row).all()) for row in rows)


def _exported(connection: Connection, table: Table, player: str) -> list[Json]:
    personal = PERSONAL[table]
    if personal.export:
        return personal.export(connection, player)
    shown = [column for column in table.c if column.name not in ("player", *personal.hidden)]
    query = select(*shown).where(table.c.player == player).order_by(*table.primary_key)
    return [{str(name): value for name, value in row.items()} for row in connection.execute(query).mappings()]


def _keys_with_player(table: Table) -> list[list[str]]:
    constraints = [one for one in table.constraints if isinstance(one, UniqueConstraint)]
    indexes = [index.columns for index in table.indexes if index.unique]
    keys = [table.primary_key.columns, *(one.columns for one in constraints), *indexes]
    return [key.keys() for key in keys if "player" in key]
