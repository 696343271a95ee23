"""Tournaments, each as the JSON in its row. Only add fields, each with a default. Every call blocks."""

from dataclasses import replace
from functools import cache

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import Column, Connection, Double, ForeignKey, Integer, Text, delete, insert, select, update

from marias.clubs.errors import ClubError
from marias.clubs.standings import standings
from marias.clubs.tournament import Tournament
from marias.records import Json
from marias.storage.database import Database
from marias.storage.errors import ConflictError
from marias.storage.personal import PERSONAL, Personal
from marias.storage.schema import DAY, metadata
from marias.tables.seating import name_key

MAX_BYTES = 4_000_000
MAX_LISTED = 100
"""Of one player's tournaments, and of a season's."""
UNPLAYED_SECONDS = 90 * DAY

# `player` is the organiser, and null once they have deleted their data.
tournaments = sa.Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("revision", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("expires", Double, index=True),
    Column("name", Text, nullable=False),
    Column("season", Text),  # null until the tournament is finished
    Column("state", Text, nullable=False),
)

# Which player has claimed which name.
entrants = sa.Table(
    "entrants",
    metadata,
    Column("tournament", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
)


@cache
def _json() -> TypeAdapter[Tournament]:
    return TypeAdapter(Tournament)


def load(database: Database, tournament_id: str, known: Tournament | None = None) -> Tournament | None:
    """The players are always read afresh, since their ids change without a new revision."""
    state = sa.case((tournaments.c.revision != (known.revision if known else 0), tournaments.c.state))
    with database.reading() as connection:
        for organiser, text in connection.execute(
            select(tournaments.c.player, state).filter_by(id=tournament_id)
        ).all():
            claims = select(entrants.c.number, entrants.c.player).filter_by(tournament=tournament_id)
            found = known if known and text is None else _json().validate_json(text)
            return replace(found, organiser=organiser, players=dict(map(tuple, connection.execute(claims))))
    return None


def save(database: Database, before: Tournament | None, after: Tournament, now: float) -> None:
    """Raises `ConflictError` if another process was first."""
    state = _json().dump_json(after, exclude={"organiser", "players"}).decode()
    if len(state) > MAX_BYTES:
        raise ClubError("tournament_full", limit=MAX_BYTES)
    row = {
        "revision": after.revision,
        "expires": None if after.started else now + UNPLAYED_SECONDS,
        "name": after.terms.name,
        "season": name_key(after.terms.season) if after.finished else None,
        "state": state,
    }
    old, new = set(before.players.items() if before else ()), set(after.players.items())
    with database.writing() as connection:
        if before is None:
            connection.execute(
                insert(tournaments).values(id=after.id, player=after.organiser, created=after.created, **row)
            )
        elif not connection.execute(
            update(tournaments).filter_by(id=after.id, revision=before.revision).values(row)
        ).rowcount:
            raise ConflictError
        for number, _ in old - new:
            connection.execute(delete(entrants).filter_by(tournament=after.id, number=number))
        for number, player in new - old:
            connection.execute(insert(entrants).values(tournament=after.id, number=number, player=player))


def remove(database: Database, tournament_id: str) -> None:
    database.change(delete(tournaments).filter_by(id=tournament_id))


def expire(database: Database, now: float) -> None:
    database.change(delete(tournaments).where(tournaments.c.expires <= now))


def listed(database: Database, player: str) -> list[Json]:
    """Those that this player organises or plays in, the latest first."""
    columns = tournaments.c
    entered = select(entrants.c.tournament).filter_by(player=player)
    own = sa.union(entered, select(columns.id).filter_by(player=player))
    query = select(columns.id, columns.name, columns.created, columns.player, columns.season)
    rows = database.rows(query.where(columns.id.in_(own)).order_by(columns.created.desc()).limit(MAX_LISTED))
    return [
        {
            "id": key,
            "name": name,
            "created": created,
            "organiser": by == player,
            "finished": season is not None,
        }
        for key, name, created, by, season in rows
    ]


def season_of(database: Database, tournament: Tournament) -> list[Tournament]:
    """The same organiser's finished tournaments that name the same season, the earliest first."""
    if not (tournament.organiser and tournament.terms.season):
        return []
    query = select(tournaments.c.state).filter_by(
        player=tournament.organiser, season=name_key(tournament.terms.season)
    )
    rows = database.rows(query.order_by(tournaments.c.created.desc()).limit(MAX_LISTED))
    return [_json().validate_json(row.state) for row in reversed(rows)]


def _export(connection: Connection, player: str) -> list[Json]:
    """Without the invitation and the deals."""
    states = connection.scalars(select(tournaments.c.state).filter_by(player=player))
    return [
        {
            "name": one.terms.name,
            "created": one.created,
            "standings": [
                row._asdict() | {"entrant": one.entrants[row.entrant].name} for row in standings(one)
            ],
        }
        for one in map(_json().validate_json, states)
    ]


def _forget(connection: Connection, player: str) -> None:
    """The players' results outlive the organiser's data."""
    played = update(tournaments).filter_by(player=player, expires=None)
    connection.execute(played.values(player=None))


PERSONAL[tournaments] = Personal(export=_export, forget=_forget)
PERSONAL[entrants] = Personal()
