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
"""The most rollouts for each deal of the work, on average. Half as many once the policy is adapted."""
_AT_ONCE = 500
"""Deals that are sampled together. They are rolled out in two halves."""
_PRIOR = 100
"""The policy's rating counts as much as this many deals."""
_NEGLIGIBLE = 0.01
"""An action is dropped once that is expected to cost fewer points than this."""
_ADAPTED_ACTIONS, _ADAPTED_WITHIN = 5, 6
"""The policy is adapted to at most so many actions, and only to those within so many points of the best."""


def choose(seen: View, rng: Random, work: int = WORK, deadline: float | None = None) -> Action:
    """Without a deadline (by `time.monotonic`), the same view, random state and work give the same action."""
    decision, rollouts = evaluator(seen), _ROLLOUTS * work
    candidates = decision.candidates()
    if decision.adapts and len(candidates) > 1 and work and _in_time(deadline):
        candidates, rollouts = _promising(decision, candidates, rng, work), rollouts // 2
        _adapt(decision, list(candidates), rng, work, deadline)
    actions, priors = list(candidates), -np.array(list(candidates.values()))
    edges, masses, batches = np.empty((len(actions), 0)), np.empty(0), _batches(decision, rng, work)
    while len(actions) > 1 and rollouts > 0 and _in_time(deadline):
        if (batch := next(batches, None)) is None:
            break
        edges = np.hstack([edges, decision.scale * decision.edges(batch, actions)])
        masses = np.append(masses, batch.weights)
        rollouts -= len(actions) * len(batch.weights)
        kept = _contenders(edges, masses / masses.sum(), priors)
        actions, edges, priors = [actions[i] for i in kept], edges[kept], priors[kept]
    return actions[0]


def _in_time(deadline: float | None) -> bool:
    return deadline is None or time.monotonic() < deadline


def _promising(
    decision: Evaluator, losses: dict[Action, float], rng: Random, work: int
) -> dict[Action, float]:
    """The best by a first look, in that order. The policy's rating counts as much as the rollouts."""
    belief = decision.belief(rng, min(work, _PRIOR))
    means = decision.scale * decision.edges(belief, list(losses)) @ belief.weights
    scores = {action: (mean - loss) / 2 for (action, loss), mean in zip(losses.items(), means, strict=True)}
    best = sorted(losses, key=scores.__getitem__, reverse=True)[:_ADAPTED_ACTIONS]
    return {action: losses[action] for action in best if scores[best[0]] - scores[action] < _ADAPTED_WITHIN}


def _adapt(
    decision: Evaluator, actions: list[Action], rng: Random, work: int, deadline: float | None
) -> None:
    """The actions share half of the work, since a deal takes about five rollouts for each."""
    if len(actions) > 1:
        for batch in _batches(decision, rng, work // 2 // len(actions)):
            if not _in_time(deadline):
                return
            decision.adapt(batch, actions)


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
