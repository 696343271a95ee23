"""Bots' moves, each delayed so that the time it takes does not show whether the bot had a choice."""

import asyncio
import logging
import time
from collections import defaultdict, deque
from random import Random, SystemRandom

from marias.bots import SEARCHING, bot
from marias.hosting import metrics
from marias.hosting.workers import Urgency, Workers
from marias.rules import Action, IllegalActionError, View
from marias.tables.dealing import bot_rng
from marias.tables.errors import TableError
from marias.tables.table import Deals

log = logging.getLogger(__name__)

PACE_SECONDS = defaultdict(lambda: 0.6, expert=1.2)
LONG_QUEUE = 8
"""With this many jobs waiting for each worker, the expert samples only `QUICK_WORK` deals."""
QUICK_WORK = 100
FAULT_SECONDS = 5
"""The pause after a bot has raised an error, so that its repeated tries do not flood the log."""


class BotMoves:
    def __init__(self, workers: Workers, pacing: bool) -> None:
        self.workers, self._pacing = workers, pacing
        self._recent: defaultdict[tuple[str, bool, str], deque[float]] = defaultdict(lambda: deque([0], 100))
        """Seconds of thinking, by level, by whether the search was a quick one, and by phase."""

    async def move(self, level: str, seen: View, deals: Deals | None = None) -> Action:
        """Waits while the bots are preparing. If the level cannot move, it raises `TableError`: ask again."""
        # Where tables play the same deals, the load on the server must not change a move.
        began, quick = time.monotonic(), deals is None and self.workers.backlog >= LONG_QUEUE
        rng = bot_rng(deals, seen) if deals else Random(SystemRandom().getrandbits(128))
        action, seconds = await self._choose(level, seen, quick, rng)
        if self._pacing:
            recent = self._recent[level, quick, seen.phase]
            recent.append(min(seconds, 3))
            # A forced move is found at once, so every search is padded to the level's slowest recent one.
            await asyncio.sleep(max(began + PACE_SECONDS[level] - time.monotonic(), max(recent) - seconds))
        return action

    async def _choose(self, level: str, seen: View, quick: bool, rng: Random) -> tuple[Action, float]:
        try:
            if level not in SEARCHING:
                return _think(level, seen, quick, rng)
            # Forced moves queue too, or under load they would stand out.
            action, seconds = await self.workers.run(Urgency.MOVE, _think, level, seen, quick, rng)
        except TableError:
            raise
        except Exception:
            log.exception("The %s bot failed, and will be asked again.", level)
            await asyncio.sleep(FAULT_SECONDS)
            raise TableError("server_fault") from None
        metrics.BOT_SECONDS.labels(level).observe(seconds)
        if quick and level == "expert":
            metrics.QUICK_SEARCHES.labels("move").inc()
        return action, seconds


def _think(level: str, seen: View, quick: bool, rng: Random) -> tuple[Action, float]:
    began = time.monotonic()
    if quick and level == "expert":
        from marias.bots import expert

        action = expert.choose(seen, rng, QUICK_WORK)
    else:
        action = bot(level)(seen, rng)
    if reason := seen.refusal(action):
        raise IllegalActionError(action, reason)
    return action, time.monotonic() - began
