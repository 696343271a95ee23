"""What a person or a spectator is told. Until a round is finished, cards come from the seat's view alone."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from itertools import islice
from typing import Annotated, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from marias.records import parse_action, write_record, write_view
from marias.records.fields import Json, texts, write, write_result, write_rules
from marias.records.shapes import RecordJson, ResultJson, TextJson, ViewJson, Written
from marias.records.shuffles import Proof, write_proof
from marias.rules import (
    Chair,
    Evening,
    Game,
    Outcome,
    Phase,
    Play,
    Text,
    View,
    card_points,
    claim,
    history,
    view,
)
from marias.tables.absence import Patience, deadline, replaceable
from marias.tables.dealing import commitment
from marias.tables.lost_seats import yet_to_agree
from marias.tables.passes import pass_time
from marias.tables.phrases import SHOWN_SECONDS
from marias.tables.play import READY
from marias.tables.table import Missed, Table

Readiness: TypeAlias = Literal["ready", "preparing", "failed"]


class TableOptions(TypedDict):
    rounds: int
    rules: Json
    clock: int | None
    hints: bool
    practice: bool
    stake: float | None
    link: str | None
    arranged: bool
    sealed: bool


class SeatRequest(TypedDict):
    id: int
    waiting_for: list[int]
    granted: bool


class SaidPhrase(TypedDict):
    code: str
    id: int


class Occupant(TypedDict):
    name: str | None
    bot: str | None
    program: bool
    empty: bool


class SeatState(Occupant):
    connected: bool
    stand_in: bool
    replaceable: bool
    ready: bool
    timed_out: bool
    cut: bool
    request: SeatRequest | None
    phrase: SaidPhrase | None


class Summary(TypedDict):
    """By seat. The sum is there only in a game whose settlement has a goal."""

    record: RecordJson
    hands: list[list[str]]
    talon: list[str]
    discard: list[str]
    declarer: int
    won: bool
    trick_points: NotRequired[int]
    discard_points: NotRequired[int]
    marriage_points: NotRequired[int]
    total: NotRequired[int]
    line: NotRequired[int]
    shuffle: NotRequired[Proof]


class Claimed(TypedDict):
    seat: int
    index: int
    text: TextJson


class Standings(TypedDict):
    sheet: list[ResultJson]
    finished: bool
    totals: tuple[int, ...]
    places: tuple[int, ...]


class CommonPart(Standings):
    table: str
    version: int
    revision: int
    host: int
    options: TableOptions
    seats: list[SeatState]
    seating: tuple[int, ...]
    round_number: int
    deal_number: int
    summary: Summary | None
    claimed: Claimed | None
    seconds_left: float | None
    pass_in: float | None
    last_deal_in: float | None
    abandoned: bool
    commitment: str | None
    taken_back: tuple[int, ...]
    rematch: str | None
    bots: Readiness


class OwnPart(TypedDict):
    seat: int | None
    legal: list[str]
    can_take_back: bool
    round: ViewJson | None
    missed: list[Annotated[Json, Written(Missed, words=Text, card=str | None)]]


class Snapshot(CommonPart, OwnPart):
    pass


class Listing(Standings, TableOptions):
    table: str
    seat: int
    seats: list[Occupant]
    rounds_played: int
    started: bool
    updated: str


def common_part(table: Table, now: float, patience: Patience, bots: Readiness = "ready") -> CommonPart:
    """The fields that are the same for everyone."""
    end, late = deadline(table), replaceable(table, now, patience)
    left = None if end is None else round(max(0.0, end - now), 1)
    passing = end is not None and end == pass_time(table)
    last_deal_at = table.plan.last_deal_at if table.plan else None
    return {
        "table": table.id,
        **standings(table.evening),
        "finished": table.finished,
        "version": table.version,
        "revision": table.revision,
        "host": table.host,
        "options": _options(table),
        "seats": [_seat_state(table, chair, now, chair in late) for chair in range(len(table.sitters))],
        "seating": table.seating,
        "round_number": len(table.evening.sheet) + table.hides_cards,
        "deal_number": table.deal_number,
        "summary": _summary(table) if table.shows_all_cards else None,
        "claimed": _claimed(table),
        "seconds_left": None if passing else left,
        "pass_in": left if passing else None,
        "last_deal_in": None if last_deal_at is None else round(max(0.0, last_deal_at - now), 1),
        "abandoned": table.abandoned,
        "commitment": commitment(table),
        "taken_back": table.taken_back,
        "rematch": table.rematch,
        "bots": bots,
    }


def own_part(
    table: Table, chair: Chair | None, write_seen: Callable[[View], ViewJson] = write_view
) -> OwnPart:
    seen = None if table.round is None else write_seen(view(table.round, table.seat_of(chair)))
    legal = [] if seen is None else seen["legal"]
    if chair is not None and table.between_rounds and not table.sitters[chair].ready:
        legal = [READY]
    made_for = () if chair is None else table.sitters[chair].missed
    missed = [_missed(move, table.options.rules) for move in made_for]
    undo = chair is not None and table.can_take_back
    return {"seat": chair, "legal": legal, "can_take_back": undo, "round": seen, "missed": missed}


def listing(table: Table, chair: Chair) -> Listing:
    """One line in a player's list of evenings."""
    return {
        "table": table.id,
        **standings(table.evening),
        "finished": table.finished,
        **_options(table),
        "seat": chair,
        "seats": [
            {"name": s.name, "bot": s.bot, "program": s.program, "empty": s.empty} for s in table.sitters
        ],
        "rounds_played": len(table.evening.sheet),
        "started": table.round is not None,
        "updated": timestamp(table.updated),
    }


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def sheet_line(result: Outcome) -> ResultJson:
    line: ResultJson = write_result(result)
    return line | {"declarer_won": result.declarer_won}


@lru_cache(1024)
def standings(evening: Evening) -> Standings:
    sheet = list(map(sheet_line, evening.sheet))
    return {"finished": evening.finished, "sheet": sheet, "totals": evening.totals, "places": evening.places}


def _options(table: Table) -> TableOptions:
    options = table.options
    return {
        "rounds": table.evening.rounds,
        "rules": write_rules(options.rules),
        "clock": options.clock,
        "hints": options.hints,
        "practice": options.practice,
        "stake": options.stake,
        "link": options.link,
        "arranged": table.plan is not None,
        "sealed": table.sealed,
    }


def _claimed(table: Table) -> Claimed | None:
    if table.round is None or (index := table.claimed_at) is None:
        return None
    state, _ = next(islice(history(table.round), index, None))
    assert state.turn is not None
    return {"seat": table.seating[state.turn], "index": index, "text": write(claim(view(state, state.turn)))}


def _seat_state(table: Table, chair: Chair, now: float, late: bool) -> SeatState:
    sitter = table.sitters[chair]
    request, phrase = sitter.request, sitter.phrase
    return {
        "name": sitter.name,
        "bot": sitter.bot,
        "program": sitter.program,
        "cut": sitter.cut is not None,
        "empty": sitter.empty,
        "connected": bool(sitter.bot or sitter.servers),
        "stand_in": sitter.stand_in,
        "replaceable": late,
        "ready": table.between_rounds and chair not in table.awaited,
        "timed_out": bool(sitter.missed) and sitter.missed[-1].by_clock,
        "request": request
        and {"id": request.id, "waiting_for": yet_to_agree(table, request), "granted": request.granted},
        "phrase": {"code": phrase.code, "id": phrase.id}
        if phrase and now - phrase.said_at < SHOWN_SECONDS
        else None,
    }


def _missed(move: Missed, rules: Game) -> Json:
    action = parse_action(move.action, rules=rules)
    card = str(action.card) if isinstance(action, Play) else None
    return {**write(move), "words": write(rules.describe(action)), "card": card}


def _summary(table: Table) -> Summary:
    state = table.round
    assert state is not None
    result = state.rules.result(state.board)
    first_trick = next((before for before, _ in history(state) if before.phase == Phase.PLAYING), state)
    summary: Summary = {
        "record": write_record(state),
        "hands": [
            texts(state.contract.arranged(hand) if state.contract else hand) for hand in first_trick.hands
        ],
        "talon": texts(state.deal.talon),
        "discard": texts(state.discard),
        "declarer": result.declarer,
        "won": result.declarer_won,
    }
    if (settlement := state.rules.settlement(state.board)).goal is not None:
        summary["trick_points"] = state.board.trick_points()[result.declarer]
        summary["discard_points"] = card_points(state.discard)
        summary["marriage_points"] = state.board.marriage_points()[result.declarer]
        summary["total"], summary["line"] = settlement.total.amount, settlement.goal
    if table.shuffle:
        summary["shuffle"] = write_proof(table.shuffle)
    return summary
