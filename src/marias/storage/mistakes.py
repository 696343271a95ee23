"""A player's own mistakes as puzzles, and when each comes back. Every call blocks."""

import json
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import Column, Double, Integer, Text, select, update

from marias.analysis.puzzles import Puzzle
from marias.storage.database import Database
from marias.storage.schema import DAY, metadata, players
from marias.storage.statistics import Played, played_columns
from marias.storage.store import upsert

PAUSES = (1, 3, 7, 21)
"""In days, after each right answer in a row. One more, and the mistake is mastered."""
_EARLY = DAY / 4
"""A puzzle is due this much sooner, so that one from late last night is there this evening."""
MOST = 100

# `due` is null once the mistake is mastered.
mistakes = sa.Table(
    "mistakes",
    metadata,
    *played_columns(),
    Column("id", Text, primary_key=True),
    Column("due", Double),
    Column("streak", Integer, nullable=False),
    Column("puzzle", Text, nullable=False),
)
_LISTED = select(mistakes).join(
    players,
    (players.c.table_id == mistakes.c.table_id) & (players.c.seat == mistakes.c.chair) & players.c.listed,
)


class Mistake(NamedTuple):
    played: Played
    puzzle: Puzzle
    due: float | None
    streak: int


def keep_mistake(database: Database, played: Played, puzzle: Puzzle, now: float) -> None:
    """One that is found again keeps its schedule."""
    row = {"id": puzzle.id, "due": now, "streak": 0, "puzzle": json.dumps(puzzle.data)}
    with database.writing() as connection:
        upsert(connection, mistakes, played._asdict() | row, changes={"puzzle": row["puzzle"]})


def mistakes_of(database: Database, player: str, puzzle_id: str | None = None) -> list[Mistake]:
    """The one with this id, or those that are not mastered. Repetitions come before a backlog of new ones."""
    wanted = mistakes.c.due.is_not(None) if puzzle_id is None else mistakes.c.id == puzzle_id
    query = _LISTED.where(players.c.player == player, wanted)
    rows = database.rows(query.order_by(mistakes.c.streak.desc(), mistakes.c.due.desc()).limit(MOST))
    return [
        Mistake(
            Played(row.table_id, row.number, row.chair), Puzzle(json.loads(row.puzzle)), row.due, row.streak
        )
        for row in rows
    ]


def note_answer(database: Database, mistake: Mistake, correct: bool, now: float) -> Mistake:
    """Only the first answer once it is due counts, so trying again or ahead of time changes nothing."""
    if mistake.due is None or mistake.due > now:
        return mistake
    streak = mistake.streak + 1 if correct else 0
    due = now + PAUSES[max(0, streak - 1)] * DAY - _EARLY if streak <= len(PAUSES) else None
    own = update(mistakes).filter_by(**mistake.played._asdict(), id=mistake.puzzle.id, due=mistake.due)
    database.change(own.values(due=due, streak=streak))
    return mistake._replace(due=due, streak=streak)
