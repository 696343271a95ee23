"""Moves, and the way from one deal to the next."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from marias.records import RecordError, parse_action, refused
from marias.rules import Action, Chair, Pass, Round, View, apply, claim, claimed_actions, start, view
from marias.tables import dealing
from marias.tables.errors import TableError
from marias.tables.passes import EarlyPassError, holds_back_a_pass, pass_time, table_pass_id
from marias.tables.table import Missed, Move, Step, Table

READY, CLAIM, WAIT, UNDO, PASS = "ready", "claim", "wait", "undo", str(Pass())
MAX_MISSED = 24
"""About two rounds of moves."""


class Command(NamedTuple):
    command_id: str
    expected_version: int
    action: str

    @property
    def word(self) -> str:
        return self.action.strip().lower()


def act(table: Table, chair: Chair, command: Command, now: float) -> Step:
    """A person's command. Raises `TableError`, `EarlyPassError`, or `RecordError` for an illegal action."""
    # Each `ready` makes a new version, which must not make the others' `ready` stale.
    oldest = table.ended_version if command.word == READY and table.between_rounds else table.version
    if not oldest <= command.expected_version <= table.version:
        raise TableError("stale_version", version=table.version)
    if (state := table.round) is None:
        raise TableError("not_started")
    if table.finished or table.abandoned:
        raise TableError("evening_over")
    if chair == table.on_turn and (end := pass_time(table)) is not None:
        if command.word == WAIT:
            return Step(replace(table, extended_version=table.version))
        if command.word == PASS and holds_back_a_pass(table):
            if now < end:
                raise EarlyPassError(end - now)
            return pass_for_person(table, now)
    if command.word == WAIT:
        return Step(table)
    table = table.with_sitter(chair, stand_in=False, timed_out=False, arrived=True, request=None, missed=())
    table = table if table.played else replace(table, played=True)
    if command.word == READY:
        if not table.between_rounds:
            raise TableError("round_not_over")
        if table.sitters[chair].ready:
            raise TableError("already_ready")
        return say_ready(table, chair, now, command.command_id)
    if command.word == UNDO:
        return Step(_take_back(table, state, now), Move(chair, UNDO, command.command_id))
    # The seat's own view decides, so a refusal cannot tell what another seat holds.
    seen = view(state, table.seat_of(chair))
    if command.word != CLAIM:
        if table.allows_take_backs and len(seen.legal) > 1:
            table = replace(table, decisions=(*table.decisions, len(state.board.actions)))
        return make_move(table, _checked(seen, command.action), now, command.command_id)
    if not claim(seen):
        raise TableError("no_claim")
    table, ended = (
        replace(table, claimed_at=len(state.board.actions)),
        reduce(apply, claimed_actions(state), state),
    )
    return Step(with_round(table, ended, table.version + 1, now), Move(chair, CLAIM, command.command_id))


def _take_back(table: Table, state: Round, now: float) -> Table:
    """Go back to the person's last real choice."""
    if not table.can_take_back:
        raise TableError("no_take_back")
    *earlier, last = table.decisions
    before = reduce(apply, state.actions[:last], start(state.deal, state.rules, state.dealer))
    rounds = tuple(sorted({*table.taken_back, len(table.evening.sheet) + 1}))
    table = replace(table, decisions=tuple(earlier), taken_back=rounds)
    return with_round(table, before, table.version + 1, now)


def _checked(seen: View, text: str) -> Action:
    try:
        action = parse_action(text, rules=seen.rules)
        if reason := seen.refusal(action):
            raise refused(seen.board, reason)
    except RecordError as error:
        error.action = len(seen.board.actions)
        raise
    return action


def pass_for_person(table: Table, now: float) -> Step:
    """It counts as the person's own move, so it is neither a time-out nor `missed`."""
    return make_move(table, Pass(), now, table_pass_id(table.version))


def make_move(table: Table, action: Action, now: float, command_id: str | None = None) -> Step:
    """A legal action of the seat on turn."""
    assert table.round is not None
    assert table.on_turn is not None
    move = Move(table.on_turn, str(action), command_id)
    state, sitter = apply(table.round, action), table.sitters[move.chair]
    if sitter.person and command_id is None:
        missed = Missed(len(table.evening.sheet) + 1, move.action, by_clock=not sitter.stand_in)
        table = table.with_sitter(move.chair, missed=(*sitter.missed, missed)[-MAX_MISSED:])
    return Step(with_round(table, state, table.version + 1, now), move)


def with_round(table: Table, state: Round, version: int, now: float) -> Table:
    table = replace(table, round=state, version=version, updated=now, waiting_since=now)
    if state.turn is not None:
        return table
    if state.result is None:
        table = replace(table, passed_out=(*table.passed_out, len(table.evening.sheet)))
    table = stop_if_late(
        replace(table, evening=table.evening.after(state.result), ended_version=version), now
    )
    return table if table.hides_cards else hand_over(table, now)


def stop_time(table: Table) -> float | None:
    """When the evening ends, unless a deal is in play by then."""
    return table.plan.last_deal_at if table.plan and table.between_rounds else None


def stop_if_late(table: Table, now: float) -> Table:
    late = table.between_rounds if table.abandoned else (end := stop_time(table)) is not None and end <= now
    return replace(table, stopped=True, updated=now) if late else table


def hand_over(table: Table, now: float) -> Table:
    """Give each chair to whoever was granted it. Call this only while no hand is hidden."""
    for chair, sitter in enumerate(table.sitters):
        if sitter.request and sitter.request.granted:
            table = replace(table.with_chair(chair, sitter.handed_to(sitter.request.keys)), waiting_since=now)
            table = table.with_sitter(chair, stand_in=False, timed_out=False, arrived=True)
    return table


def say_ready(table: Table, chair: Chair, now: float, command_id: str | None = None) -> Step:
    after = next_version(table.with_sitter(chair, ready=True), now)
    return Step(after, Move(chair, READY, command_id))


def next_version(table: Table, now: float) -> Table:
    """With a new deal, if the table waits for nobody any more."""
    return deal_if_all_set(replace(table, version=table.version + 1, updated=now), now)


def cut(table: Table, chair: Chair, commitment: str, randomness: str, now: float) -> Table:
    """Add a person's randomness to the shuffle with that commitment, once, if that is still to come."""
    if commitment != dealing.commitment(table) or table.sitters[chair].cut:
        return table
    table = table.with_sitter(chair, cut=randomness)
    return next_version(table, now) if all_set(table) else table


def all_set(table: Table) -> bool:
    if table.round is None:
        return not any(sitter.empty for sitter in table.sitters)
    return table.between_rounds and not table.awaited


def deal_if_all_set(table: Table, now: float) -> Table:
    if not all_set(table := stop_if_late(table, now)):
        return table
    table = hand_over(table, now)
    deal, shuffle = dealing.next_deal(table)
    return replace(
        table,
        round=start(deal, table.options.rules, table.evening.dealing_seat),
        shuffle=shuffle,
        seed=None if table.deals else dealing.new_seed(),
        decisions=(),
        claimed_at=None,
        deal_number=table.deal_number + 1,
        sitters=tuple(sitter._replace(ready=False, cut=None) for sitter in table.sitters),
        waiting_since=now,
    )
