"""How the parts of the contract ended in compared rollouts."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from marias.analysis.comparison import Comparison, Flags
from marias.rules import Card, Rank, Suit
from marias.rules.games.czech import Part
from marias.rules.games.czech.parts import ORDER, TRICK_POINTS
from marias.search.games.czech.tricks import BAD, GOOD


class Endings:
    def __init__(self, pair: Comparison) -> None:
        ends = pair.ends
        self.factors = {part: ends["factors"][..., ORDER[part]] for part in Part}
        self.stands: dict[Part, Flags] = {part: factor > 0 for part, factor in self.factors.items()}
        declarers = np.take_along_axis(ends["marriages"], ends["declarer"][..., None], -1)[..., 0]
        own, their = (
            _marriages(cards, ends["trump"]) for cards in (declarers, ends["marriages"].sum(-1) - declarers)
        )
        points, made = 10 * ends["tens"], (ends["fate"] == GOOD) & (ends["helper_lost"] == 0)
        when_played = {
            Part.GAME: points + own.sum(0) > TRICK_POINTS - points + their.sum(0),
            Part.HUNDRED: points + own.max(0) >= 100,
            Part.HUNDRED_AGAINST: TRICK_POINTS - points + their.max(0) < 100,
            Part.SEVEN_AGAINST: ends["fate"] != BAD,
        }
        self.won: dict[Part, Flags] = {}
        """By the seat's side."""
        for part, stands in self.stands.items():
            unplayed = ~self.stands[Part.SEVEN] if part == Part.GAME else True
            declarer_wins = np.where(pair.played, when_played.get(part, made), unplayed)
            self.won[part] = stands & (declarer_wins == pair.declares)


def _marriages(cards: NDArray[Any], trump: NDArray[Any]) -> NDArray[Any]:
    """Their points, by suit."""
    return np.array([(cards >> Card(s, Rank.KING).number & 1) * np.where(trump == s, 40, 20) for s in Suit])
