"""Keeps tournaments going: commits a change, brings the online tables in line, and tells the subscribers.

The database is the authority. Whatever a killed process left undone, the next read of the tournament does.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import orjson

from marias.analysis.paper import paper_of
from marias.clubs.errors import ClubError
from marias.clubs.tournament import SittingTable, Tournament
from marias.clubs.views import TournamentView, merge_patch, public_view
from marias.hosting import online_sittings as online
from marias.hosting.coordinator import Coordinator
from marias.hosting.live_table import Subscriber
from marias.hosting.settings import Settings
from marias.hosting.upkeep import FORGET_SECONDS, every
from marias.records import read_rules
from marias.storage import ConflictError
from marias.storage import tournaments as rows
from marias.tables.errors import TableError
from marias.tables.keys import ID
from marias.tables.plans import Progress
from marias.tables.table import Table

_GATHER_SECONDS = 0.005
"""Results that come in together are sent together."""


@dataclass
class LiveTournament:
    stored: Tournament
    tables: dict[str, Table] = field(default_factory=dict)
    """The latest sitting's online tables, as of their last result."""
    subscribers: set[Subscriber] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    used: float = 0
    sent: TournamentView | None = None
    """What the subscribers have."""
    due: asyncio.TimerHandle | None = None
    _current: Tournament | None = None
    _published: Tournament | None = None

    @property
    def current(self) -> Tournament:
        """With the online results. The same object until something changes."""
        self._current = self._current or online.with_results(self.stored, self.tables)
        return self._current

    def keep(self, table: Table) -> None:
        if table.id not in self.tables or table.revision > self.tables[table.id].revision:
            self.tables[table.id], self._current = table, None

    def adopt(self, stored: Tournament) -> None:
        if stored != self.stored:
            self.stored, self._current = stored, None

    def publish(self) -> TournamentView:
        self.due = None
        if self.sent is None or self._published is not self.current:
            rules = read_rules(self.stored.terms.rules)
            seen = public_view(self.current, paper_of(rules).sums_to_zero(rules), time.time())
            if self.subscribers and (patch := merge_patch(self.sent, seen)).keys() - {"now"}:
                message = orjson.dumps(patch).decode()
                for subscriber in self.subscribers:
                    subscriber.put(message)
            self.sent, self._published = seen, self.current
        return self.sent


class Tournaments:
    def __init__(self, tables: Coordinator, settings: Settings) -> None:
        self._tables, self._db, self._database = tables, tables.db, tables.store.database
        self._in_memory: dict[str, LiveTournament] = {}
        self._pass_window = settings.pass_window

    def start(self) -> None:
        self._tables.on_score.append(self._hear_score)
        self._tables.tasks.start(every(1, self._catch_up))
        self._tables.tasks.start(
            every(3600, lambda: self._db.write(rows.expire, self._database, time.time()))
        )

    async def create(self, tournament: Tournament) -> LiveTournament:
        await self._db.write(rows.save, self._database, None, tournament, time.time())
        return await self.read(tournament.id)

    async def stored(self, tournament_id: str) -> Tournament:
        """Without the running sitting's online results, and so quicker than `read`."""
        live = self._in_memory.get(tournament_id)
        load = partial(rows.load, self._database, tournament_id, live.stored if live else None)
        if ID.fullmatch(tournament_id) and (found := await self._db.read(load)):
            return found
        self._forget(tournament_id)
        raise ClubError("no_such_tournament")

    async def live(self, tournament_id: str) -> LiveTournament:
        """As this process knows it, which may be a second behind another process."""
        live = self._in_memory.get(tournament_id)
        return live if live and live.sent and live.subscribers else await self.read(tournament_id)

    async def read(self, tournament_id: str) -> LiveTournament:
        return await self.change(tournament_id, lambda tournament, _: tournament)

    async def change(
        self, tournament_id: str, change: Callable[[Tournament, float], Tournament]
    ) -> LiveTournament:
        """`change` gets the tournament and the time. It runs in a thread, maybe more than once."""
        if tournament_id not in self._in_memory:
            self._in_memory.setdefault(tournament_id, LiveTournament(await self.stored(tournament_id)))
        live = self._in_memory[tournament_id]
        live.used = time.monotonic()
        async with live.lock:
            while True:
                await self._follow(live, await self.stored(tournament_id))
                before = live.current
                if (after := await asyncio.to_thread(change, before, time.time())) == before:
                    break
                after = replace(after, revision=before.revision + 1)
                with suppress(ConflictError):
                    await self._db.write(rows.save, self._database, before, after, time.time())
                    await self._follow(live, after)
                    break
            live.publish()
        return live

    async def remove(self, tournament_id: str) -> None:
        await self._db.write(rows.remove, self._database, tournament_id)
        self._forget(tournament_id)

    def _forget(self, tournament_id: str) -> None:
        if live := self._in_memory.pop(tournament_id, None):
            for subscriber in live.subscribers:
                subscriber.dismiss("no_such_tournament")

    async def _follow(self, live: LiveTournament, tournament: Tournament) -> None:
        """Take this as the stored tournament, once its online tables agree with it."""
        if places := {one.live: one for one in online.latest(tournament).tables.values() if one.live}:
            progress = await self._db.read(self._tables.store.progress_of, online.owner(tournament.id))
            await asyncio.gather(
                *(
                    self._steer(live, tournament, key, place, progress.get(key))
                    for key, place in places.items()
                )
            )
        live.tables = {key: table for key, table in live.tables.items() if key in places}
        live.adopt(tournament)

    async def _steer(
        self,
        live: LiveTournament,
        tournament: Tournament,
        table_id: str,
        place: SittingTable,
        progress: Progress | None,
    ) -> None:
        known, now, sitting = live.tables.get(table_id), time.time(), online.latest(tournament)
        steer = partial(online.steered, tournament, place)
        if progress is None:
            if known or not sitting.running:  # its players have deleted it
                return
            await self._tables.open(online.opened(tournament, place, self._pass_window, now))
        elif known and progress == (len(known.evening.sheet), known.finished) and steer(known, now) is known:
            return
        with suppress(TableError):
            live.keep(await self._tables.change(table_id, steer))

    def _hear_score(self, table: Table) -> None:
        for live in self._in_memory.values():
            if table.id in live.tables:
                live.keep(table)
                live.due = live.due or asyncio.get_running_loop().call_later(_GATHER_SECONDS, live.publish)

    async def _catch_up(self) -> None:
        """Learn what other processes have changed."""
        for tournament_id, live in list(self._in_memory.items()):
            if live.subscribers:
                with suppress(ClubError):
                    await self.read(tournament_id)
            elif not live.lock.locked() and time.monotonic() - live.used > FORGET_SECONDS:
                self._forget(tournament_id)
