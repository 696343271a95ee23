"""Rated evenings: each is entered with its first deal, and rated when it ends or is overdue."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    Integer,
    Text,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy import Table as SqlTable

from marias.clubs.ratings import Duel, Finish, Rating, after, anchor, duels
from marias.records import Json
from marias.rules import GAMES, Chair
from marias.storage.accounts import add_missing
from marias.storage.database import Database
from marias.storage.personal import PERSONAL, Personal, one_at_a_time
from marias.storage.schema import DAY, metadata, moves, tables
from marias.storage.states import read_state
from marias.tables.table import Table

FINISH_SECONDS = 3 * DAY
"""From the first deal. An evening that takes longer counts as left."""
OWN_MOVES = 0.75
"""A person who made a smaller share of their chair's moves has left, even if they came back."""

# `player` is who sat there at the first deal, so giving the seat away changes nothing.
# `due` is null once the evening is rated. `duels` keeps the opponents' ratings of that day, for merging.
ratings = SqlTable(
    "ratings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("due", Double, index=True),
    Column("rated", Double),
    Column("left_early", Boolean),
    Column("duels", Text),
    Column("mu", Double),
    Column("sigma", Double),
)

# What a file says of a rating on another server. It is shown, and never counted.
earlier_ratings = SqlTable(
    "earlier_ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rated", Double, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)


def is_rated(table: Table) -> bool:
    """Nothing that happens after the first deal can change this."""
    options = table.options
    anchored = all(anchor(options.rules.game, sitter.bot) for sitter in table.sitters if sitter.bot)
    anchored &= not any(sitter.program for sitter in table.sitters)
    aided = options.hints or options.practice or table.plan is not None
    return anchored and not aided and table.evening.rounds >= len(table.sitters)


def note_evening(connection: Connection, before: Table | None, table: Table) -> None:
    """Call this in the transaction that stores the table."""
    if table.round and not (before and before.round) and is_rated(table):
        entry = {"table_id": table.id, "game": table.options.rules.game, "rounds": table.evening.rounds}
        for chair, sitter in enumerate(table.sitters):
            if player := sitter.keys.player:
                row = {**entry, "seat": chair, "player": player, "due": table.updated + FINISH_SECONDS}
                connection.execute(insert(ratings), row)
    elif table.finished and not (before and before.finished) and is_rated(table):
        waiting = update(ratings).where(ratings.c.table_id == table.id, ratings.c.due.is_not(None))
        connection.execute(waiting.values(due=table.updated))


def any_due(database: Database, now: float) -> bool:
    return bool(database.rows(select(ratings.c.seat).where(ratings.c.due <= now).limit(1)))


def rate_due(database: Database, now: float) -> None:
    """Rates some of the evenings that have ended or are overdue, the oldest first."""
    due = select(ratings.c.table_id).where(ratings.c.due <= now).order_by(ratings.c.due).limit(60)
    with one_at_a_time(database) as connection:
        for table_id in dict.fromkeys(connection.scalars(due)):
            _rate(connection, table_id)


def deadlines(database: Database, player: str) -> dict[str, float]:
    """By table, for the player's evenings that are still to be rated."""
    query = (
        select(ratings.c.table_id, ratings.c.due).filter_by(player=player).where(ratings.c.due.is_not(None))
    )
    return {row.table_id: row.due for row in database.rows(query)}


def course(database: Database, player: str) -> tuple[Sequence[Any], Sequence[Any]]:
    """The player's rows of both tables, the oldest first. Those that are still open have a `due`."""
    here = select(ratings).filter_by(player=player).order_by(*_IN_ORDER)
    earlier = select(earlier_ratings).filter_by(player=player).order_by(earlier_ratings.c.rated)
    return database.rows(here), database.rows(earlier)


_IN_ORDER = (ratings.c.rated, ratings.c.table_id, ratings.c.seat)


def _rate(connection: Connection, table_id: str) -> None:
    entered = {row.seat: row for row in connection.execute(select(ratings).filter_by(table_id=table_id))}
    stored = connection.execute(select(tables).filter_by(id=table_id)).first()
    players = {chair: row.player for chair, row in entered.items()}
    finishes = (
        _finishes(connection, read_state(table_id, stored.revision, stored.state), players) if stored else {}
    )
    for chair, row in entered.items():
        own = (ratings.c.table_id == table_id) & (ratings.c.seat == chair)
        if not (finish := finishes.get(chair)):
            connection.execute(delete(ratings).where(own))
            continue
        played = duels(finish, [other for seat, other in finishes.items() if seat != chair])
        rating = after(_latest(connection, row.player, row.game), played, row.rounds)
        # A slow commit or another host's clock must not put this before a rating that it builds on.
        last = connection.scalar(select(func.max(ratings.c.rated)).filter_by(player=row.player)) or 0
        result = {"rated": max(row.due, last + 1e-3), "left_early": finish.left}
        result |= {"duels": json.dumps(played, default=tuple), **rating._asdict()}
        connection.execute(update(ratings).where(own).values(due=None, **result))


def _finishes(connection: Connection, table: Table, players: dict[Chair, str]) -> dict[Chair, Finish]:
    """Of the bots, and of the people who took part."""
    counts = select(moves.c.seat, func.count(moves.c.command_id), func.count()).filter_by(table_id=table.id)
    shares = {chair: own / made for chair, own, made in connection.execute(counts.group_by(moves.c.seat))}
    game, alone, finishes = table.options.rules.game, table.people == 1, {}
    for chair, (sitter, points) in enumerate(zip(table.sitters, table.evening.totals, strict=True)):
        if sitter.bot:
            finishes[chair] = Finish(anchor(game, sitter.bot) or Rating(), points)
        elif alone or (sitter.arrived and shares.get(chair)):
            missing = not table.finished and (alone or sitter.stand_in or chair in table.awaited)
            rating = _latest(connection, players[chair], game) if chair in players else Rating()
            finishes[chair] = Finish(rating, points, missing or shares.get(chair, 0) < OWN_MOVES)
    return finishes


def _latest(connection: Connection, player: str, game: str) -> Rating:
    query = select(ratings.c.mu, ratings.c.sigma).filter_by(player=player, game=game, due=None)
    return Rating(*connection.execute(query.order_by(*(c.desc() for c in _IN_ORDER)).limit(1)).first() or ())


def _merge(connection: Connection, old: str, new: str) -> None:
    """Works the ratings out again from both players' evenings, in the order in which they were played."""
    query = select(ratings).where(ratings.c.player.in_([old, new]), ratings.c.due.is_(None))
    rows = connection.execute(query.order_by(*_IN_ORDER)).all()
    shared = {row.game for row in rows if row.player == old} & {row.game for row in rows if row.player == new}
    for game in shared:
        rating = Rating()
        for row in (row for row in rows if row.game == game):
            rating = after(rating, [Duel(Rating(*by), won) for by, won in json.loads(row.duels)], row.rounds)
            own = update(ratings).filter_by(table_id=row.table_id, seat=row.seat)
            connection.execute(own.values(rating._asdict()))


class _Earlier(BaseModel, strict=True):
    game: str = Field(pattern=f"^({'|'.join(GAMES)})$")
    rated: float = Field(ge=0, le=1e11)
    mu: float = Field(ge=-10_000, le=10_000)
    sigma: float = Field(ge=0, le=10_000)


def _export(connection: Connection, player: str) -> list[Json]:
    both = (
        select(*rows.c[tuple(_Earlier.model_fields)]).filter_by(player=player).where(rows.c.mu.is_not(None))
        for rows in (earlier_ratings, ratings)
    )
    found = [_Earlier(**row._asdict()).model_dump() for query in both for row in connection.execute(query)]
    return sorted(found, key=lambda row: (row["rated"], row["game"]))


PERSONAL[ratings] = Personal(
    merge=_merge,
    export=_export,
    read=lambda row: _Earlier.model_validate(row).model_dump(),
    restore=lambda connection, player, rows: add_missing(
        connection, earlier_ratings, [row | {"player": player} for row in rows]
    ),
    most=20_000,
)
PERSONAL[earlier_ratings] = Personal(export=lambda *_: [])
