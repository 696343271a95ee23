"""The analysis board. Each request brings its own cards, so no answer shows one that the caller lacked."""

from contextlib import suppress
from random import Random
from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from pydantic import Field
from typing_extensions import TypedDict

from marias.analysis.board import values
from marias.analysis.board.documents import Place, Tree, write_variations
from marias.analysis.board.entry import Answer, Draft, enter
from marias.analysis.board.nodes import BoardNode, tree_of, write_nodes
from marias.analysis.board.positions import Position
from marias.analysis.board.rounds import some_round, view_of
from marias.analysis.board.sources import SourceJson, read_line, read_source, source_of, write_source
from marias.analysis.verdicts import Appraisal
from marias.i18n import Catalogue
from marias.records import Json, RecordError, texts, write, write_error, write_record
from marias.records.company import company
from marias.records.shapes import RecordJson, Written
from marias.rules import CommonRefusal, Round, Seat, View, view
from marias.search.games import has_evaluator
from marias.server.api.common import Anyone, Seated
from marias.tables.errors import TableError

router = APIRouter()


class Entry(Tree):
    typed: str = Field("", max_length=1000, description="Cards and actions to enter after `line`")
    language: Literal["en", "de", "cs"] = "en"
    answers: list[str] = Field([], description="To the questions that the same entry has raised so far")
    pile: int | None = Field(
        None, ge=0, le=3, description="The seat that the cards are dealt to; 3 is the talon"
    )
    every_pile: bool = False


class BoardTree(TypedDict):
    source: SourceJson
    line: list[str]
    variations: list[list[str]]
    pile: int | None
    every_pile: bool
    sizes: list[int]
    nodes: list[BoardNode]
    record: RecordJson | None
    problem: Json | None
    question: list[Annotated[Json, Written(Answer)]]


class ValuesRequest(Place):
    tried: list[str] = Field([], max_length=16, description="Actions to value even where there are many")
    quick: bool = Field(False, description="A rough estimate, several times sooner")


class SeatRequest(Place):
    seat: int = Field(ge=0, le=2)


async def _counted(caller: Anyone) -> None:
    """For the routes that compute in the server's own process."""
    caller.services.profile_changes.spend(caller.client)


@router.post("/board", dependencies=[Depends(_counted)])
def tree(body: Entry) -> BoardTree:
    """Enters what was typed, and gives each position of the board."""
    given = read_source(body.source)
    *variations, line = body.lines(given)
    known = tree_of(given, [*variations, line])
    start = next(known[line[:n]] for n in range(len(line), -1, -1) if line[:n] in known)
    draft, problem, question = enter(
        Draft(start, body.pile, body.every_pile), body.typed, body.language, body.answers
    )
    if body.typed:
        if start.lacks_talon or start.lacks_chosen:  # the move must not stay behind without its cards
            variations = [one for one in variations if one != line]
        known = tree_of(draft.source, [*variations, draft.position.line])
    played = known[draft.source.moves]
    return {
        "source": write_source(draft.source) | company(body.source),
        "line": texts(draft.position.line),
        "variations": write_variations(draft.source, known),
        "pile": draft.pile,
        "every_pile": draft.every_pile,
        "sizes": list(given.sizes),
        "nodes": write_nodes(known),
        "record": _record(played),
        "problem": problem.details | write_error(problem, Catalogue("en").error(problem))
        if problem
        else None,
        "question": write(question),
    }


@router.post("/board/values")
async def seat_values(body: ValuesRequest, caller: Anyone) -> list[Annotated[Json, Written(Appraisal)]]:
    """The actions of the seat on turn, best first, by what that seat knew."""
    seen = await run_in_threadpool(_view, body, None)
    tried = tuple(move.action for move in read_line(body.tried, seen.rules) if move.action in seen.legal)
    found = await caller.services.analyses.run(
        values.seat_values, seen, tried, body.quick, client=caller.client
    )
    return list(map(write, found))


@router.post("/board/beliefs")
async def beliefs(body: SeatRequest, caller: Anyone) -> dict[str, list[float]]:
    """For each card that the seat has not seen, its probability at seats 0, 1 and 2, and in the talon."""
    seen = await run_in_threadpool(_view, body, body.seat)
    found = await caller.services.analyses.run(values.beliefs, seen, client=caller.client)
    return {str(card): list(chances) for card, chances in found.items()}


@router.post("/board/open-values")
async def open_values(body: Place, caller: Anyone) -> dict[str, Annotated[Json, Written(values.OpenValue)]]:
    """The solver's value after each legal action."""
    state = await run_in_threadpool(_open_round, body)
    found = await caller.services.analyses.run(values.open_values, state, client=caller.client)
    return {str(action): write(value) for action, value in found.items()}


@router.post("/board/best-line")
async def best_line(body: Place, caller: Anyone) -> list[str]:
    """Best play with open cards, to the end of the round."""
    state = await run_in_threadpool(_open_round, body)
    return texts(await caller.services.analyses.run(values.best_line, state, client=caller.client))


@router.post("/board/round", dependencies=[Depends(_counted)])
def whole_round(body: Place) -> RecordJson:
    """A record up to the position, to play on from. Unknown cards are dealt at random, as they may lie."""
    if (position := body.position()).source.ending:
        raise RecordError("cards_unknown")
    return write_record(some_round(position, Random()))


@router.get("/tables/{table}/board")
async def own_source(table: str, caller: Seated) -> SourceJson:
    """The seat's view of the round in play, as a board's source. Only where hints are allowed."""
    found, chair = await caller.look(table)
    if not found.options.hints:
        raise TableError("hints_off")
    if found.round is None or (seat := found.seat_of(chair)) is None:
        raise TableError("not_started")
    return write_source(source_of(view(found.round, seat)))


def _view(place: Place, seat: Seat | None) -> View:
    """Of the seat on turn, unless another is named."""
    position = _undecided(place)
    if not has_evaluator(rules := position.board.rules):
        raise TableError("no_analysis", game=rules.game)
    if not (seen := view_of(position, position.board.turn if seat is None else seat)):
        raise RecordError("cards_unknown")
    return seen


def _open_round(place: Place) -> Round:
    if not (position := _undecided(place)).all_known:
        raise RecordError("cards_unknown")
    return some_round(position, Random(0))


def _undecided(place: Place) -> Position:
    if (position := place.position()).board.turn is None:
        raise RecordError(CommonRefusal.ROUND_OVER)
    if position.lacks_chosen:
        raise RecordError("chosen_needed")
    return position


def _record(played: Position) -> RecordJson | None:
    with suppress(RecordError):
        if played.all_known and not played.source.ending:
            return write_record(some_round(played, Random(0)))
    return None
