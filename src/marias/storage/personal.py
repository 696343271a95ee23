"""How a table with a `player` column takes part when players are merged, exported, imported and deleted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Table, func, select

from marias.records import Json
from marias.storage.database import Database

_LOCK = 6121


@dataclass(frozen=True)
class Personal:
    """A player's id changes when they join another or remove a device, so keep it only in such a column.

    If a merge would give two rows one key, the joining player's is dropped.
    """

    hidden: tuple[str, ...] = ()
    """Columns that are not exported: secrets, and ids that mean nothing on another server."""
    read: Callable[[Json], Any] | None = None
    """Checks a row from a file, and gives the row to add, less `player`. With None, no row is imported."""
    most: int = 1000
    """An import is refused if it would leave a player with more rows."""
    merge: Callable[[Connection, str, str], None] | None = None
    """Runs before the rows of the first player become the second's."""
    export: Callable[[Connection, str], list[Json]] | None = None
    """In place of the plain rows."""
    restore: Callable[[Connection, str, list[Any]], int] | None = None
    """In place of a plain insert of what `read` gave. Returns how many it added."""
    forget: Callable[[Connection, str], None] | None = None
    """Runs before the player's rows are deleted."""
    section: str | None = None
    """The rows' name in a file, if it is not the table's."""


PERSONAL: dict[Table, Personal] = {}


@contextmanager
def one_at_a_time(database: Database) -> Iterator[Connection]:
    """A transaction for changing who a player is, or their rating. No two overlap, in whichever process."""
    with database.writing() as connection:
        if database.postgres:
            connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
        yield connection
