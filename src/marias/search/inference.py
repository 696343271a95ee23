"""Deals weighed by how well they explain the other seats' bids, trump, discard and cards.

Few evenly drawn deals explain them well. So the deals come in waves, each tilted towards where the waves
before found the cards to lie, and the weights undo the tilt (adaptive multiple importance sampling).
"""

import numpy as np
from numpy.typing import NDArray

from marias.search.discards import choose_discards
from marias.search.knowledge import ASIDE, Knowledge
from marias.search.network import Network
from marias.search.replay import KINDS, Floats, likelihoods
from marias.search.sampling import Deals, Layouts, Sampler

_WAVES = (0.2, 0.3, 0.5)


def likely_deals(
    network: Network, known: Knowledge, tries: int, size: int, rng: np.random.Generator, kinds: Floats = KINDS
) -> tuple[Deals, Floats]:
    """About `size` deals out of `tries`, in random order, with weights that sum to 1."""
    samplers, sizes = [Sampler(known)], [max(1, round(share * tries)) for share in _WAVES]
    discard_is_hidden = known.declarer not in (None, known.seat)
    layouts, deals, merits = [], [], []
    for wave, wave_size in enumerate(sizes, 1):
        sampler = samplers[-1]
        layouts.append(sampler.layouts(wave_size, rng))
        deals.append(sampler.deals(layouts[-1], rng))
        favour = choose_discards(network, known, deals[-1], rng) if discard_is_hidden else 1
        merits.append(likelihoods(network, known, deals[-1], kinds) / favour)
        drawn = np.concatenate(layouts)
        often = sum(count * earlier.chances(drawn) for count, earlier in zip(sizes, samplers, strict=False))
        weights = np.concatenate(merits) / often
        weights /= weights.sum()
        if wave < len(sizes):
            shares = np.stack(
                [_shares(drawn, weights), _shares(layouts[-1], np.full(wave_size, 1 / wave_size))]
            )
            if discard_is_hidden:
                # Tilt the declarer's twelve as one: `choose_discards` counts on an even draw among them.
                twelve = np.isin(sampler.places, [known.declarer or 0, ASIDE])
                shares[:, :, twelve] = shares[:, :, twelve].sum(2, keepdims=True)
            # The fewer deals carry the weight, the less their word counts.
            wanted, found = shares + 0.02 + 3 * float((weights**2).sum())
            samplers.append(Sampler(known, sampler.tilt * wanted / found))
    kept, weights = _thinned(weights, size, rng)
    return np.concatenate(deals)[kept], weights


def _shares(layouts: Layouts, weights: Floats) -> Floats:
    """By card and place, the weight of the layouts that put it there."""
    return np.array([np.bincount(places, weights, 3) for places in layouts.T], np.float64).reshape(-1, 3)


def _thinned(weights: Floats, size: int, rng: np.random.Generator) -> tuple[NDArray[np.int64], Floats]:
    """Keep the heavy deals, and let a few of the light ones stand for the rest. None is kept twice."""
    bar = 1 / size
    for _ in range(4):
        bar *= float(np.minimum(weights / bar, 1).sum()) / size
    steps = np.floor(np.cumsum(np.minimum(weights / bar, 1)) + rng.random())
    kept = (
        rng.permutation(np.flatnonzero(np.diff(steps, prepend=0)))
        if steps[-1]
        else np.array([weights.argmax()])
    )
    lifted = np.maximum(weights[kept], bar)
    return kept, lifted / lifted.sum()
