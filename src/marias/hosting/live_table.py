"""A table in this process's memory, and the subscribers to its snapshots."""

import asyncio
import time

import orjson

from marias.hosting.tasks import settle
from marias.hosting.workers import Workers
from marias.records import ViewWriter
from marias.records.shapes import ViewJson
from marias.rules import Chair, Round, View
from marias.tables.absence import Patience, replaceable
from marias.tables.keys import Keys
from marias.tables.snapshots import Readiness, common_part, own_part
from marias.tables.table import Table


class Subscriber:
    """One socket's queue of snapshots. Adding to it never waits for the reader."""

    def __init__(self, chair: Chair | None, keys: Keys, capacity: int) -> None:
        self.chair, self.keys, self.listening = chair, keys, False
        self.unread: asyncio.Queue[str] = asyncio.Queue(capacity)
        self.dismissed: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        """The reason for which the socket is to be closed."""

    def put(self, snapshot: str) -> None:
        if self.unread.full():
            self.dismiss("too_slow")
        elif not self.dismissed.done():
            self.unread.put_nowait(snapshot)

    def dismiss(self, reason: str) -> None:
        settle(self.dismissed, reason)


class LiveTable:
    def __init__(self, table: Table, patience: Patience, workers: Workers) -> None:
        self.table = table
        """As last read or written. Another process may be ahead."""
        self.lock = asyncio.Lock()
        self.subscribers: set[Subscriber] = set()
        self.driver: asyncio.Task[None] | None = None
        """Makes the moves of the bots and of the clock."""
        self.used = time.monotonic()
        self._patience, self._workers = patience, workers
        self._pushed = self._unstored(time.time())
        self._own_parts: dict[Chair | None, bytes] = {}
        self._common_parts: dict[tuple[Readiness, int], bytes] = {}
        self._writer: ViewWriter | None = None

    @property
    def chairs_here(self) -> set[Chair]:
        return {one.chair for one in self.subscribers if one.chair is not None and not one.dismissed.done()}

    @property
    def driven(self) -> bool:
        return self.driver is not None and not self.driver.done()

    def publish(self, table: Table) -> None:
        if not _continues(table.round, self.table.round):
            self._writer = None
        self.table, self._own_parts, self._common_parts = table, {}, {}
        self.push(*self.subscribers)

    def snapshot(self, chair: Chair | None) -> bytes:
        return self._joined(self._common(time.time()), chair)

    def push_unstored_changes(self, now: float) -> None:
        if self.subscribers and self._unstored(now) != self._pushed:
            self.push(*self.subscribers)

    def push(self, *subscribers: Subscriber) -> None:
        if not subscribers:
            return
        now = time.time()
        if len(subscribers) == len(self.subscribers):
            self._pushed, self._common_parts = self._unstored(now), {}
        common = self._common(now)
        for one in subscribers:
            if one.chair is not None and not one.keys.open(self.table.sitters[one.chair].keys):
                one.dismiss("not_seated")
            elif one.listening:
                one.put(self._joined(common, one.chair).decode())

    @property
    def _readiness(self) -> Readiness:
        readiness, options = self._workers.readiness, self.table.options
        if self._workers.preparing[options.rules.game] and (options.hints or self.table.needs_search):
            return "preparing"
        return readiness if readiness == "ready" or self.table.needs_search else "ready"

    def _unstored(self, now: float) -> tuple[tuple[Chair, ...], str]:
        """What changes with no write: time makes a person replaceable, and the bots get ready."""
        return replaceable(self.table, now, self._patience), self._readiness

    def _common(self, now: float) -> bytes:
        # A move's answer follows its push at once, and the clock is told in tenths of a second.
        if (key := (self._readiness, int(10 * now))) not in self._common_parts:
            self._common_parts = {key: orjson.dumps(common_part(self.table, now, self._patience, key[0]))}
        return self._common_parts[key]

    def _joined(self, common: bytes, chair: Chair | None) -> bytes:
        """Two JSON objects as one. Writing a view is the slowest part of a move, so each is written once."""
        if chair not in self._own_parts:
            self._own_parts[chair] = orjson.dumps(own_part(self.table, chair, self._write_view))
        return b"%b,%b" % (common[:-1], self._own_parts[chair][1:])

    def _write_view(self, seen: View) -> ViewJson:
        self._writer = self._writer or ViewWriter(seen.rules, seen.dealer, _serialised)
        return self._writer.write(seen)


def _serialised(event: object) -> orjson.Fragment:
    # As text, since the bytes that orjson returns each keep a buffer of 4 KB.
    return orjson.Fragment(orjson.dumps(event).decode())


def _continues(state: Round | None, last: Round | None) -> bool:
    if not (state and last and (state.deal, state.dealer) == (last.deal, last.dealer)):
        return False
    return state.actions[: len(last.board.actions)] == last.actions
