"""Hints and reviews under way. They share the bots' workers, and must not keep a table waiting."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from marias.analysis.review import Decision, Judged, Review, decisions_of, with_open_cards, write_review
from marias.analysis.verdicts import Hint
from marias.hosting import jobs, metrics
from marias.hosting.allowances import Allowance
from marias.hosting.async_store import AsyncStore
from marias.hosting.settings import Limits
from marias.hosting.tasks import Tasks
from marias.hosting.workers import Urgency, Workers
from marias.records import write_record
from marias.rules import Game, Round, Seat, View
from marias.search.games import has_evaluator
from marias.storage import UnavailableError
from marias.storage.store import round_key
from marias.storage.study import StudyStore
from marias.tables.errors import TableError

log = logging.getLogger(__name__)

T = TypeVar("T")

MANY_HINTS = 6
"""With this many hints under way for each worker, a further one is a quick one."""
_SHARES = (1, 1 / 4, 1 / 10)
"""Of its usual deals that a hint samples: usually, behind `MANY_HINTS`, and behind twice as many."""
_MOST_HINTS = 200
"""Under way for each worker. A further one is refused."""
_STEPS = 3
"""Decisions of a review that queue together. One by one, each would wait out the whole queue."""
_RETRY_SECONDS = 5
_LINGER_SECONDS = 30
"""An ended review stays in memory this long: for a poll that missed its commit, or to report a failure."""


@dataclass
class _Progress:
    rules: Game
    decisions: list[Decision]
    asked_for: bool = False
    """Somebody waits to read it. If not, it is made in the background."""
    values: list[int | None] = field(default_factory=list)
    judged: list[Judged] = field(default_factory=list)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    failure: str | None = None

    def review(self, done: bool) -> Review:
        return write_review(self.rules, self.judged, self.values, len(self.decisions), done)


class Analyses:
    def __init__(self, workers: Workers, db: AsyncStore, study: StudyStore, limits: Limits) -> None:
        self._workers, self._db, self._study, self._most_reviews = workers, db, study, limits.reviews_at_once
        self._new_hints = Allowance(limits.hints_an_hour)
        self._new_reviews = Allowance(limits.reviews_an_hour)
        # However many reviews are under way, only this many of their steps compete with hints and bots.
        self._reviewing = asyncio.Semaphore(_STEPS * workers.count)
        self._in_background = asyncio.Lock()
        self._hints: dict[Hashable, asyncio.Task[Any]] = {}
        self._progress: dict[tuple[str, Seat], _Progress] = {}
        self.tasks = Tasks()

    async def hint(self, seen: View, client: str) -> tuple[Hint, bool]:
        """The hint, and whether it was shortened."""
        _require_evaluator(seen.rules)
        share = _SHARES[min(len(self._hints) // (MANY_HINTS * self._workers.count), 2)]
        return await self._once(seen, client, partial(self._hint, seen, share))

    async def run(self, job: Callable[..., T], *arguments: Hashable, client: str) -> T:
        """Any job that a person waits for. It is as urgent as a hint, and counts as one."""
        work = partial(self._workers.run, Urgency.HINT, job, *arguments)
        return await self._once((job, arguments), client, work)

    async def review(self, state: Round, seat: Seat, client: str) -> Review:
        """The review as far as it has come. Starts it if need be."""
        key = round_key(write_record(state))
        if kept := await self._kept(state, key, seat):
            return kept
        if not (progress := self._progress.get((key, seat))):
            waiting = sum(one.asked_for and not one.ended.is_set() for one in self._progress.values())
            if waiting >= self._most_reviews:
                raise TableError("too_many_requests", seconds=_RETRY_SECONDS)
            self._new_reviews.spend(client)
            progress = self._start(state, key, seat)
        progress.asked_for = True
        return self._so_far(key, seat, progress)

    async def reviewed(self, state: Round, seat: Seat) -> Review:
        """The whole review, for statistics. Such reviews are made one at a time, behind all other work."""
        key = round_key(write_record(state))
        async with self._in_background:
            if kept := await self._kept(state, key, seat):
                return kept
            progress = self._progress.get((key, seat)) or self._start(state, key, seat)
            await progress.ended.wait()
        return self._so_far(key, seat, progress)

    async def _once(self, key: Hashable, client: str, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Asking again while it is worked out adds no work."""
        if key not in self._hints:
            if len(self._hints) >= _MOST_HINTS * self._workers.count:
                raise TableError("too_many_requests", seconds=_RETRY_SECONDS)
            self._new_hints.spend(client)
            self._hints[key] = self.tasks.start(work())
            self._hints[key].add_done_callback(lambda _: self._hints.pop(key))
        task: asyncio.Task[T] = self._hints[key]
        return await asyncio.shield(task)

    async def _hint(self, seen: View, share: float) -> tuple[Hint, bool]:
        metrics.QUICK_SEARCHES.labels("hint").inc(share < 1)
        return await self._workers.run(Urgency.HINT, jobs.hint, seen, share), share < 1

    async def _kept(self, state: Round, key: str, seat: Seat) -> Review | None:
        _require_evaluator(state.rules)
        return None if (key, seat) in self._progress else await self._db.read(self._study.review, key, seat)

    def _so_far(self, key: str, seat: Seat, progress: _Progress) -> Review:
        if progress.failure:
            self._forget(key, seat, progress)  # so that the next request starts afresh
            raise TableError(progress.failure)
        return progress.review(done=progress.ended.is_set())

    def _forget(self, key: str, seat: Seat, progress: _Progress) -> None:
        if self._progress.get((key, seat)) is progress:
            del self._progress[key, seat]

    def _start(self, state: Round, key: str, seat: Seat) -> _Progress:
        self._progress[key, seat] = progress = _Progress(state.rules, decisions_of(state, seat))
        self.tasks.start(self._work(state, key, seat, progress))
        return progress

    async def _work(self, state: Round, key: str, seat: Seat, progress: _Progress) -> None:
        try:
            progress.values = await self._step(progress, jobs.open_values, state)
            while left := progress.decisions[len(progress.judged) :]:
                some = left[: _STEPS if progress.asked_for else 1]
                verdicts = await asyncio.gather(*(self._step(progress, jobs.judge, one) for one in some))
                for decision, verdict in zip(some, verdicts, strict=True):
                    progress.judged.append(with_open_cards(decision, verdict, progress.values))
            await self._db.write(self._study.keep_review, key, seat, progress.review(done=True))
        except UnavailableError:
            progress.failure = "database_unavailable"
        except TableError as error:
            progress.failure = error.reason
        except Exception:
            log.exception("A review failed.")
            progress.failure = "server_fault"
        progress.ended.set()
        await asyncio.sleep(_LINGER_SECONDS)
        self._forget(key, seat, progress)

    async def _step(self, progress: _Progress, job: Callable[..., T], argument: object) -> T:
        if not progress.asked_for:
            return await self._workers.run(Urgency.BACKGROUND, job, argument)
        async with self._reviewing:
            return await self._workers.run(Urgency.REVIEW, job, argument)


def _require_evaluator(rules: Game) -> None:
    if not has_evaluator(rules):
        raise TableError("no_analysis", game=rules.game)
