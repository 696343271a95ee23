"""What each action is likely to bring, judged from a view alone: for the expert, hints and reviews."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from marias.bots.instinct import network, stand_in
from marias.rules import WINNING_TOTAL, Action, View
from marias.search.game import WINS
from marias.search.inference import likely_deals
from marias.search.knowledge import knowledge_of, moves_of
from marias.search.network import learned
from marias.search.playouts import DECLARES, EDGE, TOTAL, endings
from marias.search.replay import Floats, replayed

WORK = 1000
"""Deals to imagine for one decision."""
_TRIES = 3
"""Deals weighed for each one that is played out."""


@dataclass(frozen=True)
class Estimates:
    """Each array has a row for each action and a column for each imagined deal."""

    actions: tuple[Action, ...]
    weights: Floats
    """How likely each deal is. They sum to 1."""
    edges: Floats
    """The seat's sheet points less the mean of the other two. If all pass, what it expects of a new deal."""
    totals: Floats
    """The declarer's final total. NaN if all pass."""
    wins: Floats
    """1 if the seat's side wins, 0 if it loses, NaN if all pass."""

    @property
    def best(self) -> Action:
        return max(self.actions, key=self.mean)

    def mean(self, action: Action) -> float:
        return float((self.edges[self.actions.index(action)] * self.weights).sum())

    def gain(self, action: Action, over: Action) -> tuple[float, float]:
        """The expected edge of one action over another, and its standard error."""
        gaps = self.edges[self.actions.index(action)] - self.edges[self.actions.index(over)]
        mean = float((gaps * self.weights).sum())
        return mean, float(np.sqrt((((gaps - mean) * self.weights) ** 2).sum()))

    def chance(self, action: Action) -> float | None:
        """That the seat's side wins, if the deal is played at all."""
        wins = self.wins[self.actions.index(action)]
        played = ~np.isnan(wins)
        return float(np.average(wins[played], weights=self.weights[played])) if played.any() else None


class Outlook:
    """The deals that the seat on turn thinks likely, ready to try actions on."""

    def __init__(self, seen: View, rng: Random, work: int = WORK) -> None:
        if not seen.on_turn or work < 1:
            raise ValueError("an outlook needs the view of the seat on turn, and at least one deal")
        self._seen, self._known = seen, knowledge_of(seen)
        generator = np.random.default_rng(rng.getrandbits(128))
        deals, self.weights = likely_deals(network(), self._known, _TRIES * work, work, generator)
        self.games = replayed(self._known, deals)

    def estimates(self, actions: Sequence[Action], deals: slice = slice(None)) -> Estimates:
        usual = [stand_in(self._seen, action) for action in actions]
        tried = {action: endings(network(), self.games[deals], moves_of(action)) for action in set(usual)}
        ends = np.stack([tried[action] for action in usual], axis=1)
        passed_out = np.isnan(ends[TOTAL])
        new_deal = learned()[1][self._known.game[WINS], self._known.seat]
        return Estimates(
            tuple(actions),
            self.weights[deals] / self.weights[deals].sum(),
            edges=np.where(passed_out, new_deal, ends[EDGE]),
            totals=ends[TOTAL],
            wins=np.where(passed_out, np.nan, (ends[TOTAL] >= WINNING_TOTAL) == ends[DECLARES]),
        )
