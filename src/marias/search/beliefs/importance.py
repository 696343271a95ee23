"""Adaptive multiple importance sampling.

Few uniformly drawn deals explain the other seats' moves well. So each batch is drawn nearer to where the
earlier ones found the cards to lie, and the weights correct for that.
"""

from collections.abc import Callable

import numpy as np

from marias.search.beliefs.sampling import Layouts, Sampler
from marias.search.compiler import Floats, States

_BATCHES = (0.2, 0.3, 0.5)
"""Their shares of all draws."""


def importance_sample(
    uniform: Sampler,
    weigh: Callable[[Layouts], tuple[States, Floats]],
    pooled: list[int],
    draws: int,
    rng: np.random.Generator,
) -> tuple[States, Floats]:
    """States, and weights that sum to 1. `weigh` turns layouts into states and their likelihoods.

    Among the `pooled` places the draw stays uniform.
    """
    samplers, sizes = [uniform], [max(1, round(share * draws)) for share in _BATCHES]
    layouts, batches = [], []
    for size in sizes:
        layouts.append(samplers[-1].draw(size, rng))
        batches.append(weigh(layouts[-1]))
        drawn, (states, likelihoods) = (
            np.concatenate(layouts),
            map(np.concatenate, zip(*batches, strict=True)),
        )
        density = sum(n * sampler.probabilities(drawn) for n, sampler in zip(sizes, samplers, strict=False))
        weights = likelihoods / density
        weights /= weights.sum()
        if len(samplers) < len(sizes):
            shares = np.stack([_shares(drawn, weights), _shares(layouts[-1], np.full(size, 1 / size))])
            shares[:, :, pooled] = shares[:, :, pooled].sum(2, keepdims=True)
            # Adapt less when a few deals carry most of the weight.
            wanted, found = shares + 0.02 + 3 * float((weights**2).sum())
            samplers.append(Sampler(samplers[-1].odds * wanted / found, uniform.sizes, uniform.condition))
    return states, weights


def _shares(layouts: Layouts, weights: Floats) -> Floats:
    """By card and place, the weight of the layouts that put it there."""
    return np.array([np.bincount(places, weights, 3) for places in layouts.T], np.float64).reshape(-1, 3)


def resample(states: States, weights: Floats, size: int, rng: np.random.Generator) -> tuple[States, Floats]:
    """About `size` of the states, shuffled: all heavy ones, and some light ones with raised weights."""
    heavy = 1 / size
    for _ in range(4):
        heavy *= float(np.minimum(weights / heavy, 1).sum()) / size
    steps = np.floor(np.cumsum(np.minimum(weights / heavy, 1)) + rng.random())
    kept = rng.permutation(np.flatnonzero(np.diff(steps, prepend=0))) if steps[-1] else [weights.argmax()]
    raised = np.maximum(weights[kept], heavy)
    return states[kept], raised / raised.sum()
