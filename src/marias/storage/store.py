"""Tables, their moves and their rounds in the database. Every call blocks."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterable, Sequence
from threading import Event
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exc, insert, select, update
from sqlalchemy import Table as SqlTable
from sqlalchemy.dialects import postgresql, sqlite

from marias.records import Json, write_record
from marias.records.rounds import write_outcome
from marias.records.shapes import RecordJson
from marias.records.shuffles import write_proof
from marias.rules import Chair
from marias.storage.database import Database
from marias.storage.errors import ConflictError, RepeatedCommandError
from marias.storage.migrate import migrate
from marias.storage.schema import (
    DAY,
    deals,
    moves,
    players,
    profiles,
    rounds,
    scores,
    sealed_rounds,
    servers,
    tables,
)
from marias.storage.states import read_state, write_state
from marias.tables.absence import due
from marias.tables.plans import Progress, progress, score_changed
from marias.tables.table import Move, Table

MAX_WRITES = 200
"""In one transaction. Their ids must fit into one PostgreSQL notification."""
TAKE_OVER_SECONDS = 4
"""A bot's turn belongs to the process that brought it about. After this long, any process may play it."""
UNPLAYED_SECONDS = 7 * DAY
SERVER_SECONDS = 15
"""A process that has been silent for this long counts as dead."""

_LOAD = select(tables.c.revision, tables.c.state).where(tables.c.id == bindparam("id"))
_REPLACE = update(tables).where(tables.c.id == bindparam("table"), tables.c.revision == bindparam("before"))
_ADD_MOVE = insert(moves)


class Write(NamedTuple):
    before: Table | None
    """None for a new table."""
    after: Table
    move: Move | None = None


class Store:
    def __init__(self, url: str) -> None:
        """Opens the database and migrates it. Raises `DatabaseError`."""
        self.server = secrets.token_hex(4)
        self.on_score: list[Callable[[Connection, Table | None, Table], object]] = []
        """Called with the table before and after, inside the transaction that changes its `progress`."""
        self.database = Database(url)
        try:
            migrate(self.database)
            self.database.write_ahead()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.database.engine.dispose()

    def save(self, writes: Sequence[Write]) -> None:
        """All or none. Raises `ConflictError`, `RepeatedCommandError` or `UnavailableError`."""
        # Rows are locked in one order, or two processes could wait for each other.
        writes = sorted(writes, key=lambda write: write.after.id)
        new = [{"id": w.after.id, **table_row(w.after)} for w in writes if w.before is None]
        changed = [
            {"table": w.after.id, "before": w.before.revision, **table_row(w.after)}
            for w in writes
            if w.before
        ]
        made = [_move_row(w.after, w.move) for w in writes if w.move]
        with self.database.writing() as connection:
            if new:
                try:
                    connection.execute(insert(tables), new)
                except exc.IntegrityError:
                    raise ConflictError from None
            if changed and connection.execute(_REPLACE, changed).rowcount != len(changed):
                raise ConflictError
            if made:
                try:
                    connection.execute(_ADD_MOVE, made)
                except exc.IntegrityError:
                    raise RepeatedCommandError from None
            for write in writes:
                _list_players(connection, write)
                if score_changed(write.before, write.after):
                    self._keep_score(connection, write.before, write.after)
            self.database.announce(connection, [self.server, *(w.after.id for w in writes[:MAX_WRITES])])

    def _keep_score(self, connection: Connection, before: Table | None, after: Table) -> None:
        if before and before.sealed and not after.sealed:
            released = select(sealed_rounds).filter_by(table_id=after.id)
            connection.execute(insert(rounds).from_select(rounds.c.keys(), released))
            connection.execute(delete(sealed_rounds).filter_by(table_id=after.id))
        if len(after.evening.sheet) > (len(before.evening.sheet) if before else 0):
            connection.execute(insert(sealed_rounds if after.sealed else rounds), round_row(after))
        if after.plan:
            points = json.dumps([result.points for result in after.evening.sheet])
            row = {"points": points, "finished": after.finished}
            upsert(connection, scores, {"table_id": after.id, "owner": after.plan.owner, **row}, changes=row)
        if progress(after) != progress(before):
            for hear in self.on_score:
                hear(connection, before, after)

    def load(self, table_id: str, known: Table | None = None) -> Table | None:
        """The table as it stands, which may be the one that is `known` already."""
        for revision, state in self.database.rows(_LOAD, id=table_id):
            return known if known and known.revision == revision else read_state(table_id, revision, state)
        return None

    def has_command(self, table_id: str, chair: Chair, *command_ids: str) -> bool:
        query = select(moves.c.version).filter_by(table_id=table_id, seat=chair)
        return bool(self.database.rows(query.where(moves.c.command_id.in_(command_ids))))

    def records(self, table_id: str) -> list[Json]:
        """The rounds that are over and not sealed."""
        query = select(rounds.c.record).filter_by(table_id=table_id).order_by(rounds.c.number)
        return [json.loads(row.record) for row in self.database.rows(query)]

    def progress_of(self, owner: str) -> dict[str, Progress]:
        """By table, for those whose plan has this owner."""
        found = self.database.rows(select(scores).filter_by(owner=owner))
        return {row.table_id: (len(json.loads(row.points)), row.finished) for row in found}

    def evenings(self, player: str, offset: int, limit: int) -> list[tuple[Table, Chair]]:
        query = select(tables, players.c.seat).join(players).filter_by(player=player, listed=True)
        page = query.order_by(tables.c.updated.desc(), tables.c.id).offset(offset).limit(limit)
        return [(read_state(row.id, row.revision, row.state), row.seat) for row in self.database.rows(page)]

    def unlist(self, player: str, table_id: str) -> bool:
        own = update(players).filter_by(player=player, table_id=table_id)
        return self.database.change(own.values(listed=False)) > 0

    def revisions(self, table_ids: Sequence[str]) -> dict[str, int]:
        query = select(tables.c.id, tables.c.revision)
        pages = (tables.c.id.in_(table_ids[start : start + 500]) for start in range(0, len(table_ids), 500))
        return {row.id: row.revision for page in pages for row in self.database.rows(query.where(page))}

    def due(self, until: float, limit: int = 500) -> list[str]:
        """The tables at which a bot is late or the clock has run out, the longest waiting first."""
        query = select(tables.c.id).where(tables.c.due <= until).order_by(tables.c.due).limit(limit)
        return [row.id for row in self.database.rows(query)]

    def expire(self, now: float) -> int:
        """Delete some of the expired shared deals, profiles and unplayed tables. Returns how many tables."""
        with self.database.writing() as connection:
            connection.execute(delete(servers).where(servers.c.seen < now - SERVER_SECONDS))
            for rows, key in ((deals, deals.c.id), (profiles, profiles.c.player), (tables, tables.c.id)):
                old = rows.c.expires <= now
                some = select(key).where(old).limit(1000)
                deleted = connection.execute(delete(rows).where(key.in_(some), old))
            return deleted.rowcount

    def beat(self, now: float) -> None:
        """Show the other processes that this one is alive."""
        with self.database.writing() as connection:
            upsert(connection, servers, {"id": self.server, "seen": now}, changes={"seen": now})

    def living(self, now: float) -> set[str]:
        query = select(servers.c.id).where(servers.c.seen >= now - SERVER_SECONDS)
        return {row.id for row in self.database.rows(query)}

    def listen(self, hear: Callable[[Iterable[str]], object], stop: Event) -> None:
        """Until `stop`, pass on the ids of tables that other processes change. Some may be missed."""
        self.database.listen(lambda words: words[:1] != [self.server] and hear(words[1:]), stop)


def round_key(record: RecordJson) -> str:
    """Of a record as `write_record` gives it. Finding a review takes all of the round's cards."""
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:32]


def inserting(connection: Connection, rows: SqlTable) -> postgresql.Insert | sqlite.Insert:
    """An insert that can say what to do on a conflict."""
    return postgresql.insert(rows) if connection.dialect.name == "postgresql" else sqlite.insert(rows)


def upsert(connection: Connection, rows: SqlTable, row: Json, changes: Json) -> None:
    """Insert `row`, or make the `changes` to the one that has its key."""
    adding = inserting(connection, rows).values(row)
    connection.execute(adding.on_conflict_do_update(index_elements=rows.primary_key, set_=changes))


def table_row(table: Table) -> Json:
    return {
        "revision": table.revision,
        "updated": table.updated,
        "due": table.waiting_since + TAKE_OVER_SECONDS if table.bot_on_turn else due(table),
        "expires": None if table.worth_keeping else table.updated + UNPLAYED_SECONDS,
        "state": write_state(table),
    }


def _move_row(after: Table, move: Move) -> Json:
    made = {"seat": move.chair, "action": move.action, "command_id": move.command_id}
    return {"table_id": after.id, "version": after.version, **made}


def round_row(table: Table) -> Json:
    """Of the round that has just ended."""
    state, sheet = table.round, table.evening.sheet
    assert state is not None
    record = write_record(state)
    proof = {"shuffle": write_proof(table.shuffle)} if table.shuffle else {}
    outcome = write_outcome(state) | {
        "game": state.rules.game,
        "contract": state.rules.contract_key(state.board),
        "seating": table.seating,
        "points": sheet[-1].points,
        "ended": table.updated,
    }
    return {
        "table_id": table.id,
        "number": len(sheet),
        "record": json.dumps({**record, **proof}, separators=(",", ":")),
        "fingerprint": round_key(record),
        "outcome": None if table.is_practice(len(sheet)) else json.dumps(outcome),
    }


def _list_players(connection: Connection, write: Write) -> None:
    before, after, _ = write
    for chair, sitter in enumerate(after.sitters):
        old, new = before.sitters[chair].keys.player if before else None, sitter.keys.player
        if old and old != new:
            connection.execute(delete(players).filter_by(table_id=after.id, seat=chair))
        if new and old != new:
            connection.execute(insert(players).values(table_id=after.id, seat=chair, player=new, listed=True))
