"""A player's past rounds, with what their reviews found. Every call blocks."""

from typing import Any, Literal, NamedTuple

import orjson
import sqlalchemy as sa
from sqlalchemy import Column, Integer, Text, select
from typing_extensions import TypedDict

from marias.analysis.review import method
from marias.records import Json
from marias.rules import GAMES, Chair, Seat
from marias.search.games import has_evaluator
from marias.storage.database import Database
from marias.storage.schema import metadata, players, reviews, rounds, tables
from marias.storage.store import upsert
from marias.tables.snapshots import timestamp


class Played(NamedTuple):
    """One person's part in a round. It names the chair, so it follows whoever has that on their list."""

    table_id: str
    number: int
    chair: Chair


def played_columns() -> list[Column[Any]]:
    return [
        Column("table_id", Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("chair", Integer, primary_key=True),
    ]


# `phases` is JSON: what was given away in each phase, by the review that `method` made.
studies = sa.Table(
    "studies",
    metadata,
    *played_columns(),
    Column("method", Text, nullable=False),
    Column("phases", Text, nullable=False),
)


class PastRound(TypedDict):
    table: str
    number: int
    chair: Chair
    seat: Seat
    updated: str
    ended: str
    game: str
    scoring: str
    contract: str
    role: Literal["declarer", "defender"]
    won: bool
    points: int
    given_away: float | None
    phases: dict[str, float] | None
    needs_review: bool


def past_rounds(database: Database, player: str, limit: int) -> list[PastRound]:
    """The latest first, without practice and without the rounds that the player sat out."""
    studied = sa.and_(
        studies.c.table_id == rounds.c.table_id,
        studies.c.number == rounds.c.number,
        studies.c.chair == players.c.seat,
    )
    rows = database.rows(
        select(tables.c.id, rounds.c.number, players.c.seat, tables.c.updated, rounds.c.outcome)
        .add_columns(rounds.c.fingerprint, studies.c.method, studies.c.phases)
        .select_from(players.join(tables).join(rounds).outerjoin(studies, studied))
        .where(players.c.player == player, players.c.listed, rounds.c.outcome.is_not(None))
        .order_by(tables.c.updated.desc(), tables.c.id, rounds.c.number.desc())
        .limit(limit)
    )
    # A review that has not been split into phases yet still has its sum.
    unstudied = reviews.c.round.in_([row.fingerprint for row in rows if row.phases is None])
    found = database.rows(select(reviews.c.round, reviews.c.seat, reviews.c.given_away).where(unstudied))
    sums = {(key, seat): given_away for key, seat, given_away in found}
    reviewable = {game: has_evaluator(rules) for game, rules in GAMES.items()}
    past: list[PastRound] = []
    for table, number, chair, updated, text, key, made_by, split in rows:
        if chair not in (outcome := orjson.loads(text))["seating"]:
            continue
        seat, phases = outcome["seating"].index(chair), split and orjson.loads(split)
        given_away = sums.get((key, seat)) if phases is None else round(sum(phases.values()), 2)
        past.append(
            {
                "table": table,
                "number": number,
                "chair": chair,
                "seat": seat,
                "updated": timestamp(updated),
                "ended": timestamp(outcome["ended"]),
                "game": outcome["game"],
                "scoring": outcome["scoring"],
                "contract": outcome["contract"],
                "role": outcome["seats"][seat]["role"],
                "won": outcome["seats"][seat]["won"],
                "points": outcome["points"][chair],
                "given_away": given_away,
                "phases": phases,
                "needs_review": reviewable[outcome["game"]] and made_by != method(),
            }
        )
    return past


def unstudied_round(database: Database, played: Played) -> tuple[Json, Seat] | None:
    """The record and the player's seat, unless the round is studied, practice, sealed or sat out."""
    if database.rows(select(studies.c.method).filter_by(**played._asdict(), method=method())):
        return None
    query = select(rounds.c.record, rounds.c.outcome).filter_by(
        table_id=played.table_id, number=played.number
    )
    for record, outcome in database.rows(query.where(rounds.c.outcome.is_not(None))):
        if played.chair in (seating := orjson.loads(outcome)["seating"]):
            return orjson.loads(record), seating.index(played.chair)
    return None


def keep_study(database: Database, played: Played, phases: dict[str, float]) -> None:
    row = {"method": method(), "phases": orjson.dumps(phases).decode()}
    with database.writing() as connection:
        upsert(connection, studies, played._asdict() | row, changes=row)
