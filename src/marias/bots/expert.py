"""`expert`: plays each action out on the deals that best explain the round, for as long as it is in doubt."""

import math
import time
from collections.abc import Iterator
from random import Random

import numpy as np

from marias.bots.instinct import candidates
from marias.bots.outlook import Outlook
from marias.rules import Action, Scoring, View
from marias.search.network import WINS_SCALE

WORK = 4000
"""The most deals to imagine for one decision."""
_PLAYOUTS = 6
"""The most actions to play out for each deal of the work, on average."""
_AT_ONCE = 500
"""Deals imagined together. They are played out in two halves."""
_IMPRESSION = 100
"""The network's first impression counts as this many deals."""
_NEGLIGIBLE = 0.01
"""An action is given up once that is expected to cost fewer points than this."""


def choose(seen: View, rng: Random, work: int = WORK, deadline: float | None = None) -> Action:
    """Without a deadline (by `time.monotonic`), the same view, random state and work give the same action."""
    impressions = candidates(seen)
    actions, hunch = list(impressions), -np.array(list(impressions.values()))
    scale = WINS_SCALE if seen.rules.scoring == Scoring.WINS else 1
    edges, masses = np.empty((len(actions), 0)), np.empty(0)
    batches, playouts = _batches(seen, rng, work), _PLAYOUTS * work
    while len(actions) > 1 and playouts > 0 and (deadline is None or time.monotonic() < deadline):
        outlook, deals = next(batches, (None, slice(0)))
        if outlook is None:
            break
        batch = outlook.estimates(actions, deals).edges
        playouts -= batch.size
        # An outlook counts for as many even deals as it is worth.
        masses = np.append(masses, outlook.weights[deals] / (outlook.weights**2).sum())
        edges, weights = np.hstack([edges, scale * batch]), masses / masses.sum()

        means = (edges * weights).sum(1)
        scores = means + hunch * _IMPRESSION * (weights**2).sum()
        order = np.argsort(-scores, kind="stable")
        gaps = edges - means[:, None]
        errors = np.sqrt((((gaps[order[0]] - gaps) * weights) ** 2).sum(1))
        kept = [
            order[0],
            *(i for i in order[1:] if _regret(scores[order[0]] - scores[i], errors[i]) > _NEGLIGIBLE),
        ]
        actions, edges, hunch = [actions[i] for i in kept], edges[kept], hunch[kept]
    return actions[0]


def _batches(seen: View, rng: Random, work: int) -> Iterator[tuple[Outlook, slice]]:
    for done in range(0, work, _AT_ONCE):
        outlook = Outlook(seen, rng, min(_AT_ONCE, work - done))
        half = len(outlook.weights) // 2
        if half > _AT_ONCE // 4:
            yield from ((outlook, slice(half)), (outlook, slice(half, None)))
        else:
            yield outlook, slice(None)


def _regret(behind: float, error: float) -> float:
    """What is lost, on average, by giving up an action that seems to be this far behind."""
    if error == 0:
        return 0
    z = behind / error
    return error * math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - behind * math.erfc(z / math.sqrt(2)) / 2
