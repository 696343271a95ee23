"""How a table with a `player` column takes part when players are merged, exported, imported and deleted."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, Table

from marias.records import Json


@dataclass(frozen=True)
class Personal:
    """A player's id changes when they join another or remove a device, so keep it only in such a column."""

    keep_least: str | None = None
    """If two players' rows would get one key, the row with the least value in this column stays."""
    hidden: tuple[str, ...] = ()
    """Columns that are not exported: secrets, and ids that mean nothing on another server."""
    read: Callable[[Json], Json] | None = None
    """Checks a row from a file, and gives the row to add, less `player`. With None, no row is imported."""
    most: int = 1000
    """An import is refused if it would leave a player with more rows."""
    merge: Callable[[Connection, str, str], None] | None = None
    """Runs before the rows of the first player become the second's."""
    export: Callable[[Connection, str], list[Json]] | None = None
    """In place of the plain rows."""
    forget: Callable[[Connection, str], None] | None = None
    """Runs before the player's rows are deleted."""


PERSONAL: dict[Table, Personal] = {}
