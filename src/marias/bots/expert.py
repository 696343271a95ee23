"""`expert`: tries the policy's candidates on sampled deals, and drops each once it is clearly behind."""

import math
import time
from collections.abc import Iterator
from random import Random

import numpy as np

from marias.rules import Action, View
from marias.search.compiler import Floats
from marias.search.evaluator import Belief, Evaluator, evaluator

WORK = 4000
"""The most deals to sample for one decision."""
_ROLLOUTS = 3
"""The most rollouts for each deal of the work, on average."""
_AT_ONCE = 500
"""Deals that are sampled together. They are rolled out in two halves."""
_PRIOR = 100
"""The policy's rating counts as much as this many deals."""
_NEGLIGIBLE = 0.01
"""An action is dropped once that is expected to cost fewer points than this."""


def choose(seen: View, rng: Random, work: int = WORK, deadline: float | None = None) -> Action:
    """Without a deadline (by `time.monotonic`), the same view, random state and work give the same action."""
    decision = evaluator(seen)
    candidates = decision.candidates()
    actions, priors = list(candidates), -np.array(list(candidates.values()))
    edges, masses = np.empty((len(actions), 0)), np.empty(0)
    batches, rollouts = _batches(decision, rng, work), _ROLLOUTS * work
    while len(actions) > 1 and rollouts > 0 and (deadline is None or time.monotonic() < deadline):
        if (batch := next(batches, None)) is None:
            break
        edges = np.hstack([edges, decision.scale * decision.edges(batch, actions)])
        masses = np.append(masses, batch.weights)
        rollouts -= len(actions) * len(batch.weights)
        kept = _contenders(edges, masses / masses.sum(), priors)
        actions, edges, priors = [actions[i] for i in kept], edges[kept], priors[kept]
    return actions[0]


def _batches(decision: Evaluator, rng: Random, work: int) -> Iterator[Belief]:
    for done in range(0, work, _AT_ONCE):
        states, weights = decision.belief(rng, min(_AT_ONCE, work - done))
        half = len(weights) // 2
        for part in (slice(half), slice(half, None)) if half > _AT_ONCE // 4 else (slice(None),):
            # Scaled to sum to the effective sample size, so that samples can be pooled.
            yield Belief(states[part], weights[part] / (weights**2).sum())


def _contenders(edges: Floats, weights: Floats, priors: Floats) -> list[int]:
    """The actions that may still turn out best, the leading one first."""
    means = (edges * weights).sum(1)
    scores, deviations = means + priors * _PRIOR * (weights**2).sum(), edges - means[:, None]
    best, *others = np.argsort(-scores, kind="stable").tolist()
    errors = np.sqrt((((deviations[best] - deviations) * weights) ** 2).sum(1))
    return [best, *(i for i in others if _regret(scores[best] - scores[i], errors[i]) > _NEGLIGIBLE)]


def _regret(behind: float, error: float) -> float:
    """The expected loss from dropping an action that seems this far behind, with a normal error."""
    if error == 0:
        return 0
    z = behind / error
    return error * math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - behind * math.erfc(z / math.sqrt(2)) / 2
