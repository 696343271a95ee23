"""Challenges, the tries at them, and the expert's rounds. Every call blocks."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import Column, Connection, Double, Text, delete, func, insert, select, update

from marias.records import Json, read_rules, write_rules
from marias.records.shapes import RecordJson
from marias.storage.database import Database
from marias.storage.personal import PERSONAL, Personal
from marias.storage.schema import DAY, metadata, players, scores
from marias.storage.store import upsert
from marias.tables.challenges import Challenge
from marias.tables.errors import TableError
from marias.tables.keys import new_table_id
from marias.tables.plans import read_deals

CHALLENGE_SECONDS = 400 * DAY
"""Since the last try began."""

challenges = sa.Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("day", Text),
    Column("source", Text, index=True),
    Column("setup", Text, nullable=False),
    Column("deals", Text, nullable=False),
    Column("expert", Text, nullable=False),  # the records of its rounds so far
    Column("expires", Double, nullable=False, index=True),
)

# Two devices that become one player may each bring a try. The one that was started first counts.
tries = sa.Table(
    "tries",
    metadata,
    Column("challenge", Text, sa.ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("started", Double, nullable=False),
    Column("points", Text),  # only the challenger's: the others' are in `scores`
)
# A try is never imported, since a file could claim any result.
PERSONAL[tries] = Personal(hidden=("table_id",))

_earlier = tries.alias()
_FIRST_TRIES = (
    select(tries, challenges.c.day, challenges.c.setup, scores.c.points.label("scored"), scores.c.finished)
    .select_from(tries.join(challenges).outerjoin(scores, scores.c.table_id == tries.c.table_id))
    .where(
        ~sa.exists().where(
            _earlier.c.player == tries.c.player,
            _earlier.c.challenge == tries.c.challenge,
            sa.tuple_(_earlier.c.started, _earlier.c.table_id) < sa.tuple_(tries.c.started, tries.c.table_id),
        )
    )
)


class Try(NamedTuple):
    challenge: str
    game: str
    day: str | None
    table: str
    player: str
    name: str
    started: float
    points: list[int]
    """By round, so far."""
    finished: bool
    challenger: bool
    """It is the evening that the deals come from."""


def read_challenge(database: Database, key: str) -> Challenge | None:
    for row in database.rows(select(challenges).filter_by(id=key)):
        rules, bots, rounds, first_dealer = json.loads(row.setup)
        deals = read_deals(row.deals)
        return Challenge(
            key, read_rules(rules), tuple(bots), rounds, first_dealer, deals, row.day, row.source
        )
    return None


def add_day(database: Database, challenge: Challenge, now: float) -> None:
    with database.writing() as connection:
        _add(connection, challenge, now)


def add_evening(database: Database, challenge: Challenge, challenger: Json, limit: int, now: float) -> None:
    """`challenger` has the `player`, `name`, `started` and `points` of whoever played the evening."""
    row = challenger | {"challenge": challenge.id, "table_id": challenge.source}
    row["points"] = json.dumps(row["points"])
    with database.writing() as connection:
        _add(connection, challenge, now)
        if connection.execute(select(func.count(challenges.c.source))).scalar_one() > limit:
            raise TableError("too_many_deals")
        upsert(connection, tries, row, changes={"player": row["player"]})


def _add(connection: Connection, challenge: Challenge, now: float) -> None:
    """One that is there already keeps its deals."""
    setup = json.dumps(
        [write_rules(challenge.rules), challenge.bots, challenge.rounds, challenge.first_dealer]
    )
    renewal = {"expires": now + CHALLENGE_SECONDS}
    row = {"id": challenge.id, "day": challenge.day, "source": challenge.source, "setup": setup, **renewal}
    upsert(connection, challenges, row | {"deals": json.dumps(challenge.deals), "expert": "[]"}, renewal)
    old = select(challenges.c.id).where(challenges.c.expires <= now).limit(20)
    connection.execute(delete(challenges).where(challenges.c.id.in_(old)))


def begin_try(database: Database, challenge: Challenge, player: str, name: str, now: float) -> Try:
    """The player's first try, which is a new one only if there was none."""
    own = _FIRST_TRIES.where(tries.c.challenge == challenge.id, tries.c.player == player)
    with database.writing() as connection:
        _add(connection, challenge, now)  # this locks its row, so that two requests make one try
        if not connection.execute(own).first():
            if any(connection.execute(_knowledge(challenge, player)).one()):
                raise TableError("deals_known")
            row = {"challenge": challenge.id, "table_id": new_table_id(), "player": player, "name": name}
            connection.execute(insert(tries), row | {"started": now})
        return _read_try(connection.execute(own).one())


def knowledge(database: Database, challenge: Challenge, player: str) -> tuple[bool, bool]:
    """Whether the player sat at the evening that the deals come from, and has tried them from any chair."""
    sat, tried = database.rows(_knowledge(challenge, player))[0]
    return bool(sat), bool(tried)


def _knowledge(challenge: Challenge, player: str) -> sa.Executable:
    source = challenge.source or ""
    sat = select(players).filter_by(table_id=source, player=player)
    tried = select(tries).filter_by(player=player).join(challenges).filter_by(source=source)
    return select(sat.exists(), tried.exists())


def tries_at(database: Database, key: str) -> list[Try]:
    """Each player's first, the earliest first."""
    query = _FIRST_TRIES.where(tries.c.challenge == key).order_by(tries.c.started)
    return list(map(_read_try, database.rows(query)))


def tries_of(database: Database, player: str) -> list[Try]:
    """The first at each challenge, the latest first."""
    query = _FIRST_TRIES.where(tries.c.player == player).order_by(tries.c.started.desc()).limit(2000)
    return list(map(_read_try, database.rows(query)))


def _read_try(row: Any) -> Try:
    rules, bots, *_ = json.loads(row.setup)
    challenger, chair = row.points is not None, bots.index(None)
    points = (
        json.loads(row.points) if challenger else [line[chair] for line in json.loads(row.scored or "[]")]
    )
    where = (row.challenge, read_rules(rules).game, row.day, row.table_id)
    return Try(
        *where, row.player, row.name, row.started, points, challenger or bool(row.finished), challenger
    )


def expert_records(database: Database, key: str) -> list[RecordJson]:
    rows = database.rows(select(challenges.c.expert).filter_by(id=key))
    return [record for row in rows for record in json.loads(row.expert)]


def add_expert_record(database: Database, key: str, after: Sequence[RecordJson], record: RecordJson) -> None:
    """Nothing happens if another process has added this round already."""
    unchanged = update(challenges).filter_by(id=key, expert=json.dumps(after))
    database.change(unchanged.values(expert=json.dumps([*after, record])))
