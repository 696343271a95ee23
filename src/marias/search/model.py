"""What a game's `model` module supplies, so that one policy, one belief and one trainer serve all games.

A state is a NumPy record of a whole round, whose seats count from forehand. Besides the fields in
`network.planes.State`, it has `hands`, `talon`, `stage` and `declarer`. All but `blank` is compiled.
"""

from collections.abc import Hashable
from pathlib import Path
from typing import Any, Protocol, cast

from marias.rules import Game
from marias.search.compiler import Ints, States
from marias.search.network import Architecture, Moves, Planes

BID, CONTRACT, DISCARD_CARD, PLAY_CARD = range(4)
"""The kinds of decision, from the coarsest to the finest. A doubling counts as a bid."""
DISCARD = 32
"""In every game's numbering of moves, a card's number plays it, and this plus its number lays it away."""


class Model(Hashable, Protocol):
    __name__: str
    STATE: Any
    """The record's NumPy type."""
    FINISHED: int
    """The stage of a round that was played to its end. A later stage means that all passed."""
    ARCHITECTURE: Architecture
    SETS: int
    """Of weights. Each serves some kinds of decision."""
    WEIGHTS_FILE: Path
    VARIANTS: dict[Game, float]
    """The rules that the weights are for, each with its share of the training."""

    def blank(self, rules: Any) -> States:
        """One state, before the deal."""

    def begin(self, state: Any, pack: Ints) -> None:
        """Deal the cards in this order."""

    def list_moves(self, state: Any, moves: Moves) -> int:
        """Fill in the legal moves that make sense, and return their number."""

    def step(self, state: Any, move: int) -> None: ...

    def usual(self, state: Any, move: int) -> int:
        """The move that most players make in place of this one, because it does just the same."""

    def vary(self, state: Any, draw: float) -> None:
        """In training: by a draw from 0 to 1, turn the state into another that the network will meet."""

    def kind(self, state: Any) -> int: ...

    def weight_set(self, state: Any) -> int: ...

    def observe(self, state: Any, planes: Planes) -> int:
        """Fill the planes with what the seat on turn knows. Returns the order of the suits."""

    def output_of(self, state: Any, move: int, order: int) -> int:
        """Which of the network's outputs rates this move."""

    def scale(self, state: Any) -> float:
        """The policy's points to one point of edge, so that outputs have one size under all stakes."""

    def sheet_points(self, state: Any, seat: int) -> int: ...

    def objective(self, state: Any) -> int:
        """What the solver would call the finished round's value."""

    def wins(self, state: Any, seat: int) -> bool: ...

    def tiebreak(self, state: Any, seat: int) -> float:
        """A few of the policy's points for taking cards, so that a decided round is still played sensibly."""


ANY_MODEL = cast(Model, None)
"""A module's `game`, until `for_game` puts a real model in its place."""
