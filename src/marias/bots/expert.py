"""`expert`: plays each action out on the deals that best explain the round so far."""

import time
from random import Random

import numpy as np

from marias.bots.outlook import WORK, Outlook
from marias.rules import Action, Scoring, View
from marias.search.network import WINS_SCALE

_BATCH = 125
_IMPRESSION = 100
"""The network's first impression counts as this many deals."""
_CLEARLY = 2.5
"""Standard errors behind the best, after which an action is given up."""


def choose(seen: View, rng: Random, work: int = WORK, deadline: float | None = None) -> Action:
    """Without a deadline (by `time.monotonic`), the same view, random state and work give the same action."""
    if len(seen.legal) == 1:
        return seen.legal[0]
    outlook = Outlook(seen, rng, work)
    actions = list(outlook.impressions)
    scale = WINS_SCALE if seen.rules.scoring == Scoring.WINS else 1
    hunch = -np.array(list(outlook.impressions.values())) / scale
    edges, scores = np.empty((len(actions), 0)), hunch
    for start in range(0, len(outlook.weights), _BATCH):
        if len(actions) == 1 or (deadline is not None and time.monotonic() >= deadline):
            break
        edges = np.hstack([edges, outlook.estimates(actions, slice(start, start + _BATCH)).edges])
        weights = outlook.weights[: edges.shape[1]] / outlook.weights[: edges.shape[1]].sum()
        means = (edges * weights).sum(1)
        scores = means + hunch * _IMPRESSION * (weights**2).sum()
        best = scores.argmax()
        errors = np.sqrt((((edges[best] - edges - (means[best] - means)[:, None]) * weights) ** 2).sum(1))
        close = np.flatnonzero(scores[best] - scores <= _CLEARLY * errors)
        actions, edges, hunch, scores = [actions[i] for i in close], edges[close], hunch[close], scores[close]
    return actions[int(scores.argmax())]
