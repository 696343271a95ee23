"""A player's evenings in their file. Only rounds that lie open go in, and an import replays each."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field
from sqlalchemy import Connection, exists, func, insert, select, update

from marias.records import Json, read_record, read_rules
from marias.records.shuffles import Shuffle, check_shuffle
from marias.rules import Evening, Game
from marias.storage.database import Database
from marias.storage.personal import PERSONAL, Personal
from marias.storage.schema import moves, players, rounds, tables
from marias.storage.seats import forget_seats, merge_seats
from marias.storage.store import round_row, table_row
from marias.tables.keys import Keys, new_table_id
from marias.tables.play import with_round
from marias.tables.seating import bot_sitter, tidy_name
from marias.tables.table import Options, Sitter, Table

Moment = Annotated[float, Field(ge=0, le=1e11)]


class _Seat(BaseModel, strict=True):
    name: str | None = None
    bot: str | None = None
    program: bool = False


class _Round(BaseModel, strict=True):
    record: Json
    ended: Moment | None = None
    practice: bool = False


class _Evening(BaseModel, strict=True):
    updated: Moment
    seat: int = Field(ge=0, le=3)
    listed: bool = True
    seats: list[_Seat] = Field(min_length=3, max_length=4)
    rules: Json
    rounds: int = Field(ge=1, le=99)
    first_dealer: int = Field(ge=0, le=3)
    clock: int | None = Field(None, ge=5, le=600)
    hints: bool = False
    practice: bool = False
    stake: float | None = Field(None, ge=0.01, le=10_000)
    played: list[_Round] = Field(min_length=1, max_length=99, fail_fast=True)


class _Checked(NamedTuple):
    table: Table
    rounds: list[Json]
    listed: bool


def count_evenings(database: Database, player: str) -> int:
    return int(
        database.rows(select(func.count()).select_from(players).filter_by(player=player, listed=True))[0][0]
    )


def _export(connection: Connection, player: str) -> list[Json]:
    played = defaultdict(list)
    own_rounds = (
        select(rounds).join(players, players.c.table_id == rounds.c.table_id).filter_by(player=player)
    )
    for row in connection.execute(own_rounds.order_by(rounds.c.number)):
        ended = json.loads(row.outcome or "{}").get("ended")
        played[row.table_id].append(
            {"record": json.loads(row.record), "ended": ended, "practice": not row.outcome}
        )
    own = select(tables, players.c.seat, players.c.listed).join(players).filter_by(player=player)
    evenings = []
    for row in connection.execute(own.order_by(tables.c.updated, tables.c.id)):
        if row.id in played:
            state = json.loads(row.state)
            # The model keeps only its own fields, so no key, seed or hidden card gets through.
            fields = state | state["options"] | {"seats": state["sitters"], "played": played[row.id]}
            fields |= {"rounds": len(played[row.id])} if state.get("stopped") else {}
            evenings.append(_Evening(**fields, seat=row.seat, listed=row.listed).model_dump())
    return evenings


def _read(row: Json) -> _Checked:
    """A new table, between two rounds or at its end. Bots stand in for the other people."""
    kept = _Evening.model_validate(row)
    rules, chairs = read_rules(kept.rules), len(kept.seats)
    if max(kept.seat, kept.first_dealer) >= chairs or kept.seats[kept.seat].name is None:
        raise ValueError("it names a seat that is not there, or a bot's")
    sitters = tuple(_sitter(seat, rules, own=chair == kept.seat) for chair, seat in enumerate(kept.seats))
    options = Options(rules, kept.clock, kept.hints, kept.practice, kept.stake)
    evening = Evening(kept.rounds, kept.first_dealer, chairs=chairs)
    practice = tuple(
        number for number, one in enumerate(kept.played, 1) if one.practice and not kept.practice
    )
    table, rows = Table(new_table_id(), options, sitters, kept.seat, evening, 0, 0, taken_back=practice), []
    for number, one in enumerate(kept.played, 1):
        state = read_record(one.record)
        if not state.result or (state.rules, state.dealer) != (rules, table.evening.dealing_seat):
            raise ValueError(f"round {number} is not a finished round of this evening")
        proof = check_shuffle(one.record, state)
        table = replace(
            table, deal_number=number, shuffle=Shuffle(proof["seed"], tuple(proof["cuts"])) if proof else None
        )
        table = with_round(table, state, number, one.ended or kept.updated)
        rows.append(round_row(table))
        if len(rows[-1]["record"]) > 10_000:
            raise ValueError(f"round {number} is too long")
    return _Checked(replace(table, updated=kept.updated), rows, kept.listed)


def _sitter(seat: _Seat, rules: Game, own: bool) -> Sitter:
    if seat.name is None:
        return bot_sitter(seat.bot, rules)
    # Until the player has arrived, no clock runs.
    return Sitter(tidy_name(seat.name), arrived=False, stand_in=not own, program=seat.program)


def _restore(connection: Connection, player: str, evenings: list[_Checked]) -> int:
    """An evening that the player has already is skipped, unless the file has more of it."""
    own = select(rounds.c.table_id, rounds.c.fingerprint).join(
        players, players.c.table_id == rounds.c.table_id
    )
    firsts = rounds.c.fingerprint.in_([one.rounds[0]["fingerprint"] for one in evenings])
    alike = connection.scalars(own.where(players.c.player == player, rounds.c.number == 1, firsts)).all()
    known = defaultdict(list)
    for row in connection.execute(
        own.where(players.c.player == player, rounds.c.table_id.in_(alike)).order_by(rounds.c.number)
    ):
        known[row.table_id].append(row.fingerprint)
    added = 0
    for table, rows, listed in evenings:
        keys = [row["fingerprint"] for row in rows]
        if any(other[: len(keys)] == keys for other in known.values()):
            continue
        shorter = [table_id for table_id, other in known.items() if keys[: len(other)] == other]
        connection.execute(
            update(players)
            .filter_by(player=player)
            .where(players.c.table_id.in_(shorter))
            .values(listed=False)
        )
        seated = table.with_sitter(table.host, keys=Keys(player=player))
        connection.execute(insert(tables), {"id": table.id, **table_row(seated)})
        connection.execute(insert(rounds), rows)
        connection.execute(
            insert(players), {"table_id": table.id, "seat": table.host, "player": player, "listed": listed}
        )
        added += 1
    return added


def _merge(connection: Connection, old: str, new: str) -> None:
    """If one has opened the other's file, the copies come off the list. A copy has no moves stored."""
    merge_seats(connection, old, new)
    both, first = players.c.player.in_([old, new]), rounds.c.number == 1
    length = select(func.count()).select_from(rounds.alias()).filter_by(table_id=players.c.table_id)
    original = exists().where(moves.c.table_id == players.c.table_id)
    query = select(players.c.table_id, rounds.c.fingerprint, original).where(both, players.c.listed, first)
    query = query.join(rounds, rounds.c.table_id == players.c.table_id)
    seen = set()
    for table_id, key, is_original in connection.execute(
        query.order_by(length.scalar_subquery().desc(), original.desc())
    ).all():
        if key in seen and not is_original:
            connection.execute(update(players).filter_by(table_id=table_id).where(both).values(listed=False))
        seen.add(key)


PERSONAL[players] = Personal(
    section="evenings",
    merge=_merge,
    forget=forget_seats,
    export=_export,
    read=_read,
    restore=_restore,
    most=10_000,
)
