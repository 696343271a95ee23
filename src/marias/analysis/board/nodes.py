"""A board's tree of positions, as all that a client needs to show them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Literal

from typing_extensions import TypedDict

from marias.analysis.board.places import TALON
from marias.analysis.board.positions import Position, main_line
from marias.analysis.board.prompts import asked
from marias.analysis.board.sources import Line, Source
from marias.records import Json, RecordError, texts, write
from marias.records.shapes import MarriageJson, SettlementJson, TextJson, Written
from marias.rules import SEATS, Board, Prompt, Text, View

MOST_NODES = 500


class LyingTrick(TypedDict):
    leader: int
    cards: list[str]
    winner: int | None


class BoardNode(TypedDict):
    """The position after `move`."""

    parent: int | None
    move: str | None
    by: int | None
    card: str | None
    said: TextJson | None
    phase: str
    turn: int | None
    declarer: int | None
    trump: str | None
    terms: list[TextJson]
    tally: TextJson | None
    marriages: list[MarriageJson]
    points: list[int] | None
    tricks: int
    trick: LyingTrick
    hands: list[list[str]]
    talon: list[str]
    gone: list[str]
    known: list[int]
    all_known: bool
    wanted: Literal["talon", "chosen"] | None
    prompt: Annotated[Json, Written(Prompt)] | None
    legal: list[str]
    settlement: SettlementJson | None


def tree_of(source: Source, variations: Iterable[Line]) -> dict[Line, Position]:
    """The main line first. A variation ends where the cards, as they are known now, make it impossible."""
    tree = {position.line: position for position in main_line(source)}
    for line in variations:
        for length in range(1, len(line) + 1):
            if line[:length] not in tree and line[: length - 1] in tree:
                with suppress(RecordError):
                    tree[line[:length]] = tree[line[: length - 1]].after(line[length - 1])
        if len(tree) > MOST_NODES:
            raise RecordError("too_many_moves", limit=MOST_NODES)
    return tree


def write_nodes(tree: dict[Line, Position]) -> list[BoardNode]:
    numbers = {line: number for number, line in enumerate(tree)}
    return [
        _node(position, tree[line[:-1]].board, numbers[line[:-1]] if line else None)
        for line, position in tree.items()
    ]


def _node(position: Position, before: Board, parent: int | None) -> BoardNode:
    board, rules, contract = position.board, position.board.rules, position.board.contract
    move, in_ending = position.line[-1] if position.line else None, position.source.ending and board.tricks
    played = View(before, None).transfer(move.action).plays if move else ()
    said = rules.announce(before, move.action, board)[0] if move and not position.lacks_chosen else None
    wanted = position.lacks_talon or position.lacks_chosen
    prompt, legal = (None, []) if board.turn is None or wanted else asked(position)
    trick: LyingTrick = {"leader": board.leader or 0, "cards": texts(board.trick), "winner": None}
    if played and not board.trick:
        leader, cards, winner, _ = board.tricks[-1]
        trick = {"leader": leader, "cards": texts(cards), "winner": winner}
    talon = sorted(position.places.certain(TALON))
    return {
        "parent": parent,
        "move": move and str(move),
        "by": move and before.turn,
        "card": str(played[0]) if played else None,
        "said": write(said),
        "phase": board.phase,
        "turn": board.turn,
        "declarer": board.declarer,
        "trump": write(board.trump),
        "terms": write(rules.terms(board)),
        "tally": write(_tally(position)),
        "marriages": write(board.marriages),
        "points": board.trick_points() if contract and any(contract.points) else None,
        "tricks": len(board.tricks),
        "trick": trick,
        "hands": [texts(contract.arranged(h) if contract else h) for h in map(position.hand, SEATS)],
        "talon": [] if in_ending else texts(talon),
        "gone": texts(dict.fromkeys([*board.played, *(talon if in_ending else ())])),
        "known": [seat for seat in SEATS if position.knows(seat)],
        "all_known": position.all_known,
        "wanted": "chosen" if position.lacks_chosen else "talon" if wanted else None,
        "prompt": write(prompt),
        "legal": texts(legal),
        "settlement": write(rules.settlement(board)) if board.result else None,
    }


def _tally(position: Position) -> Text | None:
    board = position.board
    known = position.places.known(TALON) and board.declarer is not None
    return board.rules.tally(board, board.declarer, position.secrets) if known else None
