"""Kept reviews and shared deals. Every call blocks."""

import json
import time

from sqlalchemy import func, insert, select, tuple_, update

from marias.analysis.review import Review, method
from marias.records.shapes import RecordJson
from marias.rules import Seat
from marias.storage.schema import DAY, deals, reviews
from marias.storage.store import Store, upsert
from marias.tables.errors import TableError
from marias.tables.keys import new_table_id

DEAL_SECONDS = 365 * DAY
"""Since a shared deal was last opened."""


class StudyStore:
    def __init__(self, store: Store) -> None:
        self._database, self._method = store.database, method()

    def review(self, key: str, seat: Seat) -> Review | None:
        """Only one that today's method made."""
        query = select(reviews.c.review).filter_by(round=key, seat=seat, method=self._method)
        return next((json.loads(row.review) for row in self._database.rows(query)), None)

    def keep_review(self, key: str, seat: Seat, review: Review) -> None:
        """Also empties some reviews of other methods. Their `given_away` stays, for the statistics."""
        row = {"method": self._method, "given_away": review["given_away"], "review": json.dumps(review)}
        other_method = (reviews.c.method < self._method) | (reviews.c.method > self._method)  # != scans all
        some = select(reviews.c.round, reviews.c.seat).where(other_method).limit(100)
        empty = update(reviews).where(tuple_(reviews.c.round, reviews.c.seat).in_(some))
        with self._database.writing() as connection:
            connection.execute(empty.values(method=None, review=""))
            upsert(connection, reviews, {"round": key, "seat": seat, **row}, changes=row)

    def share(self, record: RecordJson, limit: int) -> str:
        row = {"id": (deal_id := new_table_id()), "record": json.dumps(record)}
        with self._database.writing() as connection:
            if connection.execute(select(func.count()).select_from(deals)).scalar_one() >= limit:
                raise TableError("too_many_deals")
            connection.execute(insert(deals), row | {"expires": time.time() + DEAL_SECONDS})
        return deal_id

    def deal(self, deal_id: str) -> tuple[RecordJson | None, bool]:
        """The record, and whether it is time to `renew_deal`, which is at most once a day."""
        for row in self._database.rows(select(deals).filter_by(id=deal_id)):
            due = row.expires is not None and row.expires < time.time() + DEAL_SECONDS - DAY
            return json.loads(row.record), due
        return None, False

    def renew_deal(self, deal_id: str) -> None:
        self._database.change(update(deals).filter_by(id=deal_id).values(expires=time.time() + DEAL_SECONDS))
