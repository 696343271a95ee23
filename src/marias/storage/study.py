"""Kept reviews, shared deals, and a player's past rounds. Every call blocks."""

import hashlib
import json
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from sqlalchemy import exc, insert, select

from marias.records import Json
from marias.rules import Seat
from marias.storage.schema import deals, reviews, rounds
from marias.storage.store import Store
from marias.tables.keys import new_table_id
from marias.tables.table import Table

_PAGE = 100
_EVENINGS = 2000
"""How far back to look, even if most of them have no round that counts."""


class PastRound(NamedTuple):
    table: Table
    seat: Seat
    number: int
    record: Json
    given_away: float | None
    """None without a review."""


def round_key(record: Json) -> str:
    """Of a record as `write_record` gives it. Only who knows all its cards can find its review."""
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:32]


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    def review(self, key: str, seat: Seat) -> Json | None:
        with self._database.reading() as connection:
            kept = connection.scalar(select(reviews.c.review).filter_by(round=key, seat=seat))
        return None if kept is None else dict(json.loads(kept))

    def keep_review(self, key: str, seat: Seat, review: Json) -> None:
        row = {"round": key, "seat": seat, "given_away": review["given_away"], "review": json.dumps(review)}
        # Another process may have kept the same review meanwhile.
        with suppress(exc.IntegrityError), self._database.writing() as connection:
            connection.execute(insert(reviews), row)

    def share(self, record: Json) -> str:
        deal_id = new_table_id()
        with self._database.writing() as connection:
            connection.execute(insert(deals), {"id": deal_id, "record": json.dumps(record)})
        return deal_id

    def deal(self, deal_id: str) -> Json | None:
        with self._database.reading() as connection:
            kept = connection.scalar(select(deals.c.record).filter_by(id=deal_id))
        return None if kept is None else dict(json.loads(kept))

    def past_rounds(self, player: str, limit: int) -> list[PastRound]:
        """The latest first, without practice."""
        found: list[PastRound] = []
        for offset in count(0, _PAGE):
            evenings = self._store.evenings(player, offset, _PAGE)
            for table, seat in evenings:
                if len(found) < limit and table.evening.sheet and not table.options.practice:
                    found += self._rounds_at(table, seat)
            if len(evenings) < _PAGE or len(found) >= limit or offset + _PAGE >= _EVENINGS:
                break
        return found[:limit]

    def _rounds_at(self, table: Table, seat: Seat) -> list[PastRound]:
        # A round may have ended since the table was read.
        played = select(rounds.c.number, rounds.c.record).where(
            rounds.c.table_id == table.id, rounds.c.number <= len(table.evening.sheet)
        )
        with self._database.reading() as connection:
            records = {number: json.loads(record) for number, record in connection.execute(played)}
            keys = {number: round_key(record) for number, record in records.items()}
            kept = select(reviews.c.round, reviews.c.given_away).where(
                reviews.c.seat == seat, reviews.c.round.in_(keys.values())
            )
            given_away = dict(connection.execute(kept).all())
        return [
            PastRound(table, seat, number, records[number], given_away.get(keys[number]))
            for number in sorted(records, reverse=True)
        ]
