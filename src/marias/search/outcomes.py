"""How a round ends after each of some actions, on sampled deals. Seats are those of the table."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from marias.rules import Action, View
from marias.search.beliefs.knowledge import ASIDE
from marias.search.cards import card_set
from marias.search.compiler import Floats, States

Places: TypeAlias = NDArray[np.int8]
"""Small numbers, with -1 for none."""


class Outcomes(NamedTuple):
    """Arrays are by action and deal. Where all pass, `points`, `totals` and `wins` are NaN."""

    actions: Sequence[Action]
    weights: Floats
    """By deal. They sum to 1."""
    edges: Floats
    points: Floats
    """The seat's, on the sheet."""
    totals: Floats
    """The solver's objective."""
    wins: Floats
    """1 if the seat's side wins, else 0."""
    holders: Places
    """By deal and card: who holds it before the action, or 3 for the talon."""
    players: Places
    takers: Places
    tricks: Places
    """These three are also by card: who played it in the rollout, who took it, and in which trick, from 0.
    The present trick counts as part of the rollout."""
    winners: Places
    """Also by trick: the card that took it."""
    ends: States
    """The game's compiled states after the rollouts. Their seats count from forehand."""

    def value(self, action: Action) -> float:
        return float((self.edges[self.actions.index(action)] * self.weights).sum())

    def gain(self, action: Action, over: Action) -> tuple[float, float]:
        """The difference of two values, and its standard error."""
        gaps = self.edges[self.actions.index(action)] - self.edges[self.actions.index(over)]
        mean = float((gaps * self.weights).sum())
        return mean, float(np.sqrt((((gaps - mean) * self.weights) ** 2).sum()))

    def mean(self, figures: Floats, action: Action) -> float | None:
        """Over the deals that are played, if there are any."""
        row = figures[self.actions.index(action)]
        played = ~np.isnan(row)
        return float(np.average(row[played], weights=self.weights[played])) if played.any() else None

    def chance(self, action: Action) -> float | None:
        return self.mean(self.wins, action)

    def first(self, size: int) -> "Outcomes":
        """On the first deals alone."""
        names = set(self._fields) - {"actions", "weights", "holders"}
        weights = self.weights[:size] / self.weights[:size].sum()
        shortened = {name: getattr(self, name)[:, :size] for name in names}
        return self._replace(weights=weights, holders=self.holders[:size], **shortened)


def holders(seen: View, states: States) -> Places:
    cards = np.arange(32)
    places = np.where(card_set(seen.board.played) >> cards & 1, -1, ASIDE).astype(np.int8)
    found = np.tile(places, (len(states), 1))
    for seat in range(3):
        found[states["hands"][:, seat, None] >> cards & 1 == 1] = (seat + seen.board.forehand) % 3
    return found
