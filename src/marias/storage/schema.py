"""The schema as the last migration leaves it."""

from functools import partial

import sqlalchemy as sa
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Text

DAY = 24 * 3600
"""Times are stored in seconds."""

metadata = sa.MetaData()
_key, _required = partial(Column, primary_key=True), partial(Column, nullable=False)


def _table_id() -> Column[str]:
    return _key("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"))


# Each table as it stands. `due` is when any process should make a late bot's move or the clock's.
tables = sa.Table(
    "tables",
    metadata,
    _key("id", Text),
    _required("revision", Integer),
    _required("updated", Double),
    Column("due", Double),
    Column("expires", Double),
    _required("state", Text),
)
for _column in (tables.c.due, tables.c.expires):
    Index(
        f"tables_{_column.name}",
        _column,
        sqlite_where=_column.is_not(None),
        postgresql_where=_column.is_not(None),
    )

moves = sa.Table(
    "moves",
    metadata,
    _table_id(),
    _key("version", Integer),
    _required("seat", Integer),
    Column("command_id", Text),
    _required("action", Text),
    Index("moves_command", "table_id", "seat", "command_id", unique=True),
    sqlite_with_rowid=False,
)


def _rounds(name: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        _table_id(),
        _key("number", Integer),
        _required("record", Text),
        Column("fingerprint", Text),  # of the record, to find its reviews
        Column("outcome", Text),  # JSON for the statistics; null for practice
    )


# Only rounds that are over and not sealed, so that nothing read from `rounds` can show a secret card.
rounds, sealed_rounds = _rounds("rounds"), _rounds("sealed_rounds")

# For each table that has a plan. `points` is JSON, by round and then by chair.
scores = sa.Table(
    "scores",
    metadata,
    _table_id(),
    _required("owner", Text),
    _required("points", Text),
    _required("finished", Boolean),
    Index("scores_owner", "owner"),
)

# Which browser's list of evenings a chair is on.
players = sa.Table(
    "players",
    metadata,
    _table_id(),
    _key("seat", Integer),
    _required("player", Text),
    _required("listed", Boolean),
)
Index("players_player", players.c.player)

servers = sa.Table("servers", metadata, _key("id", Text), _required("seen", Double))

# `round` is the record's fingerprint. A review is served only to the method that made it.
reviews = sa.Table(
    "reviews",
    metadata,
    _key("round", Text),
    _key("seat", Integer),
    _required("given_away", Double),
    _required("review", Text),
    Column("method", Text, server_default="unknown"),  # null once an outdated review is emptied
    Index("reviews_method", "method"),
)

# Deals that were shared as a link. Those of the first schema never expire.
deals = sa.Table("deals", metadata, _key("id", Text), _required("record", Text), Column("expires", Double))
Index("deals_expires", deals.c.expires)

# Settings, progress and paper sheets.
profiles = sa.Table(
    "profiles", metadata, _key("player", Text), _required("expires", Double), _required("profile", Text)
)
Index("profiles_expires", profiles.c.expires)
