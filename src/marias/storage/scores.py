"""How the tables with a plan stand. Each row is written together with the move that changes it."""

import json
from typing import NamedTuple

from marias.records import Json
from marias.tables.table import Table


class Score(NamedTuple):
    table: str
    owner: str
    points: list[list[int]]
    """By round, then by chair."""
    totals: list[int]
    finished: bool
    abandoned: bool
    sealed: bool


def progress(table: Table | None) -> tuple[int, bool] | None:
    """It changes with the first deal, and when a round or the evening ends."""
    return (len(table.evening.sheet), table.finished) if table and table.round else None


def score_changed(before: Table | None, after: Table) -> bool:
    return before is None or (progress(before), before.sealed) != (progress(after), after.sealed)


def write_score(table: Table) -> Json:
    points = [result.points for result in table.evening.sheet]
    return {
        "points": json.dumps(points),
        "totals": json.dumps(table.evening.totals),
        "finished": table.finished,
        "abandoned": table.abandoned,
        "sealed": table.sealed,
    }


def read_score(table: str, owner: str, points: str, totals: str, *flags: bool) -> Score:
    return Score(table, owner, json.loads(points), json.loads(totals), *flags)
