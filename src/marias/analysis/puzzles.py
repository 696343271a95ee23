"""Positions with a clearly best action, or with several in a row. `puzzle_making` finds them."""

import json
from dataclasses import dataclass
from functools import cache

from typing_extensions import TypedDict

from marias.analysis.games import data_files
from marias.records import read_record
from marias.records.shapes import RecordJson, TextJson
from marias.rules import GAMES, Round, View, view


class RatedAnswer(TypedDict):
    action: str
    right: bool
    loss: float
    why: TextJson
    """What speaks for the best action: over this one if it is wrong, or else over the next best."""
    contrast: TextJson | None


class Move(TypedDict):
    index: int
    """Of its action in the record."""
    chance: float | None
    answers: list[RatedAnswer]
    """Every legal action, from the best to the worst."""


class PuzzleLabel(TypedDict):
    id: str
    game: str
    task: str
    role: str | None
    themes: list[str]
    level: int
    moves: int


class PuzzleData(TypedDict):
    label: PuzzleLabel
    record: RecordJson
    """With all cards, up to the last move's best action."""
    moves: list[Move]


@dataclass(frozen=True)
class Puzzle:
    data: PuzzleData

    @property
    def id(self) -> str:
        return self.label["id"]

    @property
    def label(self) -> PuzzleLabel:
        return self.data["label"]

    @property
    def moves(self) -> list[Move]:
        return self.data["moves"]

    def state(self, move: int = 0) -> Round:
        record = self.data["record"]
        return read_record({**record, "actions": record["actions"][: self.moves[move]["index"]]})

    def seen(self, move: int = 0) -> View:
        state = self.state(move)
        return view(state, state.turn)


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id: game after game, and the easier ones first."""
    found = [Puzzle(json.loads(line)) for line in "".join(data_files("puzzles.jsonl")).splitlines()]
    found.sort(key=lambda puzzle: (list(GAMES).index(puzzle.label["game"]), puzzle.label["level"]))
    return {puzzle.id: puzzle for puzzle in found}
