"""Periodic checks in each process, so that no table depends on a notification or on one process's life."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from threading import Event, Thread

from marias.hosting import metrics
from marias.hosting.async_store import AsyncStore
from marias.hosting.coordinator import Coordinator, attempt
from marias.storage import UnavailableError
from marias.storage.ratings import any_due, rate_due
from marias.storage.store import SERVER_SECONDS, TAKE_OVER_SECONDS
from marias.tables.absence import attend

log = logging.getLogger(__name__)

FORGET_SECONDS = 60


class Upkeep:
    def __init__(self, tables: Coordinator) -> None:
        self._tables, self._in_memory = tables, tables.in_memory
        self._db, self._store = tables.db, tables.store

    async def run(self) -> None:
        loop, stop = asyncio.get_running_loop(), Event()

        def hear(table_ids: Iterable[str]) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self._catch_up, table_ids)

        Thread(target=self._store.listen, args=(hear, stop), name="marias-listen", daemon=True).start()
        try:
            await asyncio.gather(
                # After a restart, play the bots' turns that the last process left at once.
                attempt(partial(self._take_over, TAKE_OVER_SECONDS), "The upkeep"),
                every(1, self._take_over),
                every(1, self._check_cache),
                every(1, self._check_presence),
                every(SERVER_SECONDS / 4, lambda: self._db.write(self._store.beat, time.time())),
                every(30, partial(rate_ended, self._db)),
                every(60, self._expire),
            )
        finally:
            stop.set()

    def _catch_up(self, table_ids: Iterable[str]) -> None:
        for table_id in table_ids:
            if (live := self._in_memory.get(table_id)) and live.subscribers:
                self._tables.spawn(table_id, partial(self._tables.refresh, live))

    async def _take_over(self, ahead: float = 0) -> None:
        async def take(table_id: str) -> None:
            await self._tables.read(table_id)
            self._tables.drive(await self._tables.live(table_id))

        for table_id in await self._db.read(self._store.due, time.time() + ahead):
            if not ((live := self._in_memory.get(table_id)) and live.driven):
                # One after another, so that people's reads do not queue behind hundreds of these.
                await self._tables.spawn(table_id, partial(take, table_id))

    async def _check_cache(self) -> None:
        """Forget idle tables, and read again those that another process has changed."""
        for table_id, live in list(self._in_memory.items()):
            busy = live.subscribers or live.lock.locked() or live.driven
            if not busy and time.monotonic() - live.used > FORGET_SECONDS:
                del self._in_memory[table_id]
        metrics.TABLES_IN_MEMORY.set(len(self._in_memory))
        if watched := {table_id: live for table_id, live in self._in_memory.items() if live.subscribers}:
            stored = await self._db.read(self._store.revisions, list(watched))
            self._catch_up(key for key, live in watched.items() if stored.get(key) != live.table.revision)

    async def _check_presence(self) -> None:
        tables, server = list(self._in_memory.values()), self._store.server
        others = {name for live in tables for s in live.table.sitters for name in s.servers if name != server}
        dead = frozenset(others and others - await self._db.read(self._store.living, time.time()))
        now = time.time()
        for live in tables:
            live.push_unstored_changes(now)
            outdated = attend(live.table, server, live.chairs_here, dead, now) is not live.table
            if outdated and not live.lock.locked():
                self._tables.spawn(live.table.id, partial(self._tables.attend, live, dead))

    async def _expire(self) -> None:
        if count := await self._db.write(self._store.expire, time.time()):
            log.info("Removed %d tables at which nobody played.", count)


async def rate_ended(db: AsyncStore) -> None:
    now = time.time()
    with suppress(UnavailableError):  # a full disk can still be read
        while await db.read(any_due, db.store.database, now):
            await db.write(rate_due, db.store.database, now)


async def every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    while True:
        await attempt(job, "The upkeep")
        await asyncio.sleep(seconds)
