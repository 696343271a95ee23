"""Who is there, and how a table goes on without someone: stand-ins and the clock."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from marias.rules import Action, Chair
from marias.tables.errors import TableError
from marias.tables.passes import pass_time
from marias.tables.play import (
    all_set,
    make_move,
    next_version,
    pass_for_person,
    say_ready,
    stop_if_late,
    stop_time,
)
from marias.tables.table import Step, Table

SUMMARY_SECONDS = 20
"""However short the clock, this much is left to read a round's result."""


@dataclass(frozen=True, slots=True)
class Patience:
    """How many seconds a table waits for someone before a bot may stand in."""

    absent: float = 30
    idle: float = 120


def attend(table: Table, server: str, here: Collection[Chair], dead: Collection[str], now: float) -> Table:
    """Note which chairs have a socket on this server, and forget the sockets of dead servers."""
    for chair, sitter in enumerate(table.sitters):
        servers = {*sitter.servers} - {server, *dead} | ({server} if chair in here else set())
        if servers == set(sitter.servers):
            continue
        if servers and _deserted(table):
            table = replace(table, waiting_since=now)  # the clock was stopped, and starts afresh
        table = table.with_sitter(chair, servers=tuple(sorted(servers)), left_at=0 if servers else now)
    return table


def come_back(table: Table, chair: Chair, now: float) -> Table:
    if table.abandoned:
        return table
    after = table.with_sitter(chair, stand_in=False, arrived=True, request=None)
    returns = table.sitters[chair].stand_in or not table.sitters[chair].arrived
    return replace(after, waiting_since=now) if returns and chair in after.awaited else after


def replaceable(table: Table, now: float, patience: Patience) -> tuple[Chair, ...]:
    def kept_waiting(chair: Chair) -> bool:
        sitter = table.sitters[chair]
        if now - table.waiting_since >= patience.idle:
            return True
        # A short clock ends each wait before `patience.absent`, so one time-out counts as being away.
        gone = sitter.timed_out or now - max(table.waiting_since, sitter.left_at) >= patience.absent
        return gone and not sitter.servers

    late = tuple(filter(kept_waiting, table.awaited))
    return late if late and table.people > 1 else ()


def let_stand_in(table: Table, by: Chair, chair: Chair, now: float, patience: Patience) -> Table:
    if table.sitters[chair].stand_in:
        return table
    if by == chair or chair not in replaceable(table, now, patience):
        raise TableError("not_replaceable")
    # Whoever asks takes their own chair back, so that at least one person keeps playing.
    table = come_back(table, by, now).with_sitter(chair, stand_in=True)
    return next_version(table, now) if all_set(table) else table


def _on_the_clock(table: Table) -> list[Chair]:
    return [chair for chair in table.awaited if table.sitters[chair].arrived]


def _deserted(table: Table) -> bool:
    return all(s.timed_out and not s.servers for s in table.sitters if s.plays_in_person and s.arrived)


def deadline(table: Table) -> float | None:
    """When the table passes for the person on turn, or else when the clock runs out, if it is running."""
    if (passing := pass_time(table)) is not None:
        return passing
    clock = table.options.clock
    if clock is None or not _on_the_clock(table) or _deserted(table):
        return None
    return table.waiting_since + (max(clock, SUMMARY_SECONDS) if table.between_rounds else clock)


def due(table: Table) -> float | None:
    """When the table goes on or stops by itself."""
    return min((end for end in (deadline(table), stop_time(table)) if end is not None), default=None)


def overdue(table: Table, now: float) -> bool:
    return (end := due(table)) is not None and end <= now


def time_out(table: Table, action: Action | None, now: float) -> Step:
    """The clock makes `action` for the seat on turn, or says `ready` for one chair between rounds."""
    if (stopped := stop_if_late(table, now)) is not table:
        return Step(stopped)
    if pass_time(table) is not None:
        return pass_for_person(table, now)
    chair = _on_the_clock(table)[0]
    table = table.with_sitter(chair, timed_out=True)
    return say_ready(table, chair, now) if action is None else make_move(table, action, now)
