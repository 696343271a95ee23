"""After a round: review it in the background, for the player's statistics and for puzzles from mistakes."""

import asyncio
import time
from collections import deque
from functools import partial

from marias.analysis.puzzles import Puzzle
from marias.analysis.statistics import given_away_by_phase, worst_mistakes
from marias.hosting.analyses import Analyses
from marias.hosting.async_store import AsyncStore
from marias.hosting.coordinator import attempt
from marias.hosting.workers import Urgency, Workers
from marias.records import read_record
from marias.rules import Round
from marias.storage.mistakes import keep_mistake
from marias.storage.statistics import Played, keep_study, unstudied_round
from marias.tables.table import Table

WAITING = 100
"""Beyond this, the round that has waited longest is left until its player opens the statistics."""


class FollowUp:
    def __init__(self, workers: Workers, db: AsyncStore, analyses: Analyses) -> None:
        self._workers, self._db, self._analyses = workers, db, analyses
        self._waiting: deque[Played] = deque(maxlen=WAITING)
        self._task: asyncio.Task[None] | None = None

    def after_round(self, table: Table) -> None:
        """A planned table's rounds may have been sealed until now."""
        numbers = range(1, len(table.evening.sheet) + 1)
        for chair, sitter in enumerate(table.sitters):
            if sitter.keys.player and not table.sealed:
                for number in numbers if table.plan else numbers[-1:]:
                    self.add(Played(table.id, number, chair))

    def add(self, played: Played) -> None:
        if played not in self._waiting:
            self._waiting.append(played)
        if self._task is None or self._task.done():
            self._task = self._analyses.tasks.start(self._work())

    async def _work(self) -> None:
        while self._waiting:
            await attempt(partial(self._study, self._waiting.popleft()), "The review after a round")

    async def _study(self, played: Played) -> None:
        database = self._db.store.database
        if not (found := await self._db.read(unstudied_round, database, played)):
            return
        state = read_record(found[0])
        review = await self._analyses.reviewed(state, found[1])
        for index in worst_mistakes(review):
            if puzzle := await self._workers.run(Urgency.BACKGROUND, _puzzle_from, state, index):
                await self._db.write(keep_mistake, database, played, puzzle, time.time())
        await self._db.write(keep_study, database, played, given_away_by_phase(state, review))


def _puzzle_from(state: Round, index: int) -> Puzzle | None:
    """A worker's job. The import is inside, so that the server's own process never loads the kernel."""
    from marias.analysis.puzzle_making import from_mistake

    return from_mistake(state, index)
