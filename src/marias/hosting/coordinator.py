"""The one path by which any table changes: work the change out, commit it, and only then publish it.

The database is the authority, and a `LiveTable` is a cache. A write succeeds only on the revision that it
was worked out from, and a request is refused only after the table has been read again.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from marias.hosting import metrics
from marias.hosting.async_store import AsyncStore
from marias.hosting.bot_moves import BotMoves
from marias.hosting.live_table import LiveTable
from marias.hosting.logs import short
from marias.hosting.settings import Settings
from marias.hosting.tasks import Tasks
from marias.records import RecordError
from marias.rules import Action, Chair, view
from marias.storage import ConflictError, RepeatedCommandError, UnavailableError, Write
from marias.tables.absence import attend, come_back, overdue, time_out
from marias.tables.errors import TableError
from marias.tables.keys import ID, Keys
from marias.tables.passes import EarlyPassError, pass_time, table_pass_id
from marias.tables.plans import score_changed
from marias.tables.play import PASS, Command, act, make_move
from marias.tables.seating import follow_moves
from marias.tables.table import Step, Table, default_level

log = logging.getLogger(__name__)

Change: TypeAlias = Callable[[Table, float], Table | Step]
"""From a table and the time to the next table. It may be called more than once."""


class Coordinator:
    def __init__(self, db: AsyncStore, bots: BotMoves, settings: Settings) -> None:
        self.db, self.store, self.tasks = db, db.store, Tasks()
        self.in_memory: dict[str, LiveTable] = {}
        self.on_score: list[Callable[[Table], object]] = []
        """Called when this process has changed a table's `progress`, or has released it."""
        self._bots, self._settings = bots, settings

    async def open(self, table: Table) -> None:
        """Does nothing if a table with that id has been opened before."""
        with suppress(ConflictError):
            await self.db.save(Write(None, table))
            self._opened(table)

    async def live(self, table_id: str) -> LiveTable:
        if table_id not in self.in_memory:
            self.in_memory.setdefault(table_id, self._new_live(await self._load(table_id, None)))
        live = self.in_memory[table_id]
        live.used = time.monotonic()
        return live

    async def read(self, table_id: str) -> Table:
        """The table as the database has it."""
        await self.refresh(live := await self.live(table_id))
        return live.table

    def snapshot(self, table: Table, chair: Chair | None) -> bytes:
        if chair is None:
            table.admit_watchers()
        live = self.in_memory.get(table.id)
        return (live if live and live.table is table else self._new_live(table)).snapshot(chair)

    async def refresh(self, live: LiveTable) -> None:
        known = live.table
        table = await self._load(known.id, known)
        # A lower revision counts too, since the database may have been restored from a backup.
        if table is not known and (live.table is known or table.revision > live.table.revision):
            live.publish(table)

    async def change(self, table_id: str, change: Change) -> Table:
        began, live, fresh = time.monotonic(), await self.live(table_id), False
        async with live.lock:
            while True:
                before = live.table
                try:
                    step = change(before, time.time())
                    step = step if isinstance(step, Step) else Step(step)
                    if step.table is not before:
                        return await self._commit(live, before, step, began)
                    if fresh:
                        return before
                except (TableError, RecordError):
                    if fresh:
                        raise
                except ConflictError:
                    metrics.CONFLICTS.inc()
                await self.refresh(live)
                fresh = True

    async def act(self, table_id: str, keys: Keys, command: Command) -> Table:
        def change(table: Table, now: float) -> Step:
            return act(table, table.chair_of(keys), command, now)

        try:
            return await self.change(table_id, change)
        except EarlyPassError as early:
            await asyncio.sleep(early.seconds)
            return await self.act(table_id, keys, command)
        except (RepeatedCommandError, TableError, RecordError):
            table = await self.read(table_id)
            # A pass that the table has made meanwhile is the one that this command asks for.
            ids = [command.command_id, *[table_pass_id(command.expected_version)] * (command.word == PASS)]
            if await self.db.read(self.store.has_command, table_id, table.chair_of(keys), *ids):
                return table
            raise

    async def attend(
        self, live: LiveTable, dead: frozenset[str] = frozenset(), arriving: Keys | None = None
    ) -> None:
        """Store who has a socket here. If that fails, the upkeep tries again."""

        def change(table: Table, now: float) -> Table:
            table = attend(table, self.store.server, live.chairs_here, dead, now)
            chair = table.find(arriving) if arriving else None
            return table if chair is None else come_back(table, chair, now)

        await self.change(live.table.id, change)

    def drive(self, live: LiveTable) -> None:
        """Start the moves that a bot or the clock has to make, if any."""
        if (passing := pass_time(live.table)) is not None and passing > time.time():
            asyncio.get_running_loop().call_later(passing - time.time(), self.drive, live)
        elif not live.driven and (live.table.bot_on_turn or overdue(live.table, time.time())):
            live.driver = self.spawn(live.table.id, partial(self._drive, live))

    def spawn(self, table_id: str, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        """Work in the background. If it fails, the upkeep starts it again."""
        return self.tasks.start(attempt(work, f"Table {short(table_id)}"))

    def _new_live(self, table: Table) -> LiveTable:
        return LiveTable(table, self._settings.patience, self._bots.workers)

    async def _load(self, table_id: str, known: Table | None) -> Table:
        if ID.fullmatch(table_id) and (table := await self.db.read(self.store.load, table_id, known)):
            return table
        if live := self.in_memory.pop(table_id, None):
            for subscriber in live.subscribers:
                subscriber.dismiss("no_such_table")
        raise TableError("no_such_table")

    async def _commit(self, live: LiveTable, before: Table, step: Step, began: float) -> Table:
        after = replace(step.table, revision=before.revision + 1)
        opened = [Write(None, step.opened)] if step.opened else []
        rematches = await self._follow_moves(before, after)
        await self.db.save(Write(before, after, step.move), *opened, *rematches)
        for cached, table in [(live, after), *((self.in_memory.get(w.after.id), w.after) for w in rematches)]:
            if cached and table.revision > cached.table.revision:
                cached.publish(table)
        self.drive(live)
        if step.opened:
            self._opened(step.opened)
        if move := step.move:
            by_bot = "clock" if move.chair in before.awaited else "bot"
            metrics.MOVES.labels("person" if move.command_id else by_bot).inc()
            if move.command_id:
                metrics.ACTION_SECONDS.observe(time.monotonic() - began)
        if after.finished and not before.finished:
            log.info("Table %s finished its evening.", short(after.id))
        if score_changed(before, after):
            for hear in self.on_score:
                hear(after)
        return after

    async def _follow_moves(self, before: Table, after: Table) -> list[Write]:
        """A chair that has moved to another device moves at the rematch, at its rematch, and so on."""
        writes = []
        while before.rematch and any(after.find(s.keys) is None for s in before.sitters if s.person):
            rematch = await self.db.read(self.store.load, before.rematch)
            if rematch is None or (moved := follow_moves(before, after, rematch)) is rematch:
                break
            before, after = rematch, replace(moved, revision=rematch.revision + 1)
            writes.append(Write(before, after))
        return writes

    def _opened(self, table: Table) -> None:
        self.drive(self.in_memory.setdefault(table.id, self._new_live(table)))
        metrics.TABLES_OPENED.inc()
        log.info("Table %s opened.", short(table.id))

    async def _drive(self, live: LiveTable) -> None:
        while (level := (table := live.table).bot_on_turn) or overdue(table, time.time()):
            action = None
            if (state := table.round) and state.turn is not None and pass_time(table) is None:
                seen = view(state, state.turn)
                action = await self._bots.move(level or default_level(state.rules), seen, table.deals)
            await self.change(table.id, partial(self._unattended_move, table, action))

    def _unattended_move(self, seen: Table, action: Action | None, table: Table, now: float) -> Table | Step:
        # Meanwhile a person or another process may have moved, or the chair's owner may have come back.
        if (table.version, table.bot_on_turn) != (seen.version, seen.bot_on_turn):
            return table
        if table.bot_on_turn and action:
            return make_move(table, action, now)
        if pass_time(table) != pass_time(seen):  # the person has asked for more time
            return table
        return time_out(table, action, now) if overdue(table, now) else table


async def attempt(work: Callable[[], Awaitable[object]], name: str) -> None:
    try:
        await work()
    except (UnavailableError, TableError):
        pass  # the store and the workers have logged the cause
    except Exception:
        log.exception("%s failed.", name)
