"""Deals that agree with what a seat knows, drawn exactly and without rejection.

A deal is a row of five card sets: the three hands as dealt (from forehand), the talon and the discard.
"""

import numpy as np
from numpy.typing import NDArray

from marias.search.errors import ImpossibleViewError
from marias.search.knowledge import ASIDE, Knowledge

Deals = NDArray[np.int64]
Layouts = NDArray[np.int64]
"""By deal and hidden card: 0 for the next seat, 1 for the seat before, 2 for aside."""


class Sampler:
    """Draws each layout with a chance in proportion to the product of `tilt[card, place]`; evenly without."""

    def __init__(self, known: Knowledge, tilt: NDArray[np.float64] | None = None) -> None:
        self.known = known
        self.cards = np.array(known.hidden, np.int64)
        self.places = [(known.seat + 1) % 3, (known.seat + 2) % 3, ASIDE]
        allowed = np.array([known.allowed[place] for place in self.places]) >> self.cards[:, None] & 1
        self.tilt = allowed * (np.ones(3) if tilt is None else tilt)
        first, second, aside = (known.room(place) for place in self.places)
        if min(first, second, aside) < 0 or first + second + aside != len(self.cards):
            raise ImpossibleViewError
        # ways[i, a + 1, b + 1]: the weight of all ways to give the seats a and b of the cards from i on.
        ways = np.zeros((len(self.cards) + 1, first + 2, second + 2))
        ways[-1, 1, 1] = 1
        for index in reversed(range(len(self.cards))):
            rest, (to_first, to_second, to_aside) = ways[index + 1], self.tilt[index]
            ways[index, 1:, 1:] = (
                to_first * rest[:-1, 1:] + to_second * rest[1:, :-1] + to_aside * rest[1:, 1:]
            )
        if not ways[0, -1, -1]:
            raise ImpossibleViewError
        self._ways = ways

    def layouts(self, size: int, rng: np.random.Generator) -> Layouts:
        layouts = np.empty((len(self.cards), size), np.int64)
        _, rows, width = self._ways.shape
        ways = self._ways.reshape(-1, rows * width)
        room = np.full(size, rows * width - 1)
        for index, (to_first, to_second, _) in enumerate(self.tilt):
            drawn = rng.random(size) * ways[index][room]
            first = to_first * ways[index + 1][room - width]
            second = first + to_second * ways[index + 1][room - 1]
            layouts[index] = (drawn >= first).astype(np.int64) + (drawn >= second)
            room -= np.array([width, 1, 0])[layouts[index]]
        return layouts.T

    def chances(self, layouts: Layouts) -> NDArray[np.float64]:
        weights: NDArray[np.float64] = self.tilt[np.arange(len(self.cards)), layouts].prod(1)
        return weights / float(self._ways[0, -1, -1])

    def deals(self, layouts: Layouts, rng: np.random.Generator) -> Deals:
        known = self.known
        deals = np.tile([*known.placed, 0], (len(layouts), 1))
        for index, place in enumerate(self.places):
            deals[:, place] |= ((layouts == index) << self.cards).sum(1)
        if known.declarer is not None:
            twelve = deals[:, known.declarer] | deals[:, ASIDE]
            deals[:, ASIDE + 1] = deals[:, ASIDE]
            deals[:, ASIDE] = known.talon or _two_of_twelve(twelve, rng)
            deals[:, known.declarer] = twelve ^ deals[:, ASIDE]
        return deals


def _two_of_twelve(cards: NDArray[np.int64], rng: np.random.Generator) -> NDArray[np.int64]:
    first = rng.integers(12, size=len(cards))
    second = (first + rng.integers(1, 12, size=len(cards))) % 12
    two, rest = np.zeros_like(cards), cards.copy()
    for index in range(12):
        card = rest & -rest
        two |= card * ((first == index) | (second == index))
        rest ^= card
    return two


def even_deals(known: Knowledge, size: int, rng: np.random.Generator) -> Deals:
    """Every deal that agrees with the view is as likely as any other."""
    sampler = Sampler(known)
    return sampler.deals(sampler.layouts(size, rng), rng)
