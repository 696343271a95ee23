"""The bots' moves: searched in a worker, never missing, and at a pace that tells nothing."""

import asyncio
import logging
import time
from collections import defaultdict, deque
from random import Random, SystemRandom

from marias.bots import DEFAULT_LEVEL, SEARCHING, bot, is_ready, prepare, prepare_in_background
from marias.rules import Action, IllegalActionError, Phase, View
from marias.server import metrics
from marias.server.workers import Workers

log = logging.getLogger(__name__)

FALLBACK = "beginner"
PACE_SECONDS = defaultdict(lambda: 0.6, expert=1.2)
WARM_UP_WAIT_SECONDS = 4
"""Enough to load a compiled kernel. A first start has to compile it, and nobody should wait for that."""


class Bots:
    def __init__(self, workers: Workers, pacing: bool) -> None:
        self._workers, self._pacing = workers, pacing
        self._warming: asyncio.Task[None] | None = None
        self._patient_until = 0.0
        self._recent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=100))

    def warm_up(self) -> asyncio.Task[None]:
        if self._warming is None:
            self._warming = asyncio.create_task(self._warm_workers())
            self._patient_until = time.monotonic() + WARM_UP_WAIT_SECONDS
        return self._warming

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()

    async def move(self, level: str | None, seen: View) -> Action:
        """With no level, the move is for someone whose clock has run out, and comes at once."""
        began = time.monotonic()
        action = await self._choose(level or DEFAULT_LEVEL, seen)
        if level and self._pacing:
            # A forced card is found at once. So each answer takes as long as the level's slowest lately.
            await asyncio.sleep(began + max([PACE_SECONDS[level], *self._recent[level]]) - time.monotonic())
        return action

    async def _choose(self, level: str, seen: View) -> Action:
        try:
            if level not in SEARCHING:
                return _think(level, seen)[0]
            # Forced cards queue too, or under load they would stand out.
            if await self._warm() and (thought := await self._workers.run(_think_if_warm, level, seen)):
                action, seconds = thought
                metrics.BOT_SECONDS.labels(level).observe(seconds)
                if seen.phase == Phase.PLAYING:
                    self._recent[level].append(min(seconds, 3))
                return action
            metrics.BOT_FALLBACKS.labels("cold").inc()
        except Exception:
            metrics.BOT_FALLBACKS.labels("failed").inc()
            log.exception("The %s bot failed, and the %s bot makes its move.", level, FALLBACK)
        return _think(FALLBACK, seen)[0]

    async def _warm(self) -> bool:
        if not (warming := self.warm_up()).done():
            await asyncio.wait([warming], timeout=max(0, self._patient_until - time.monotonic()))
        return warming.done()

    async def _warm_workers(self) -> None:
        try:
            # The first compiles if need be, and the others load what it has cached.
            await self._workers.run(_prepare, seconds=None)
            await asyncio.gather(
                *(self._workers.run(_prepare, seconds=None) for _ in range(self._workers.count))
            )
        except Exception:
            log.exception("The bots could not warm up.")


def _think(level: str, seen: View) -> tuple[Action, float]:
    choose = bot(level)
    began = time.monotonic()
    action = choose(seen, Random(SystemRandom().getrandbits(128)))
    if reason := seen.refusal(action):
        raise IllegalActionError(action, reason)
    return action, time.monotonic() - began


def _think_if_warm(level: str, seen: View) -> tuple[Action, float] | None:
    """A worker that replaces a dead one starts cold."""
    prepare_in_background(level)
    return _think(level, seen) if is_ready(level) else None


def _prepare() -> None:
    for level in SEARCHING:
        prepare(level)
