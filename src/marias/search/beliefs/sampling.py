"""Sharing the hidden cards among two other seats and a pile."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from marias.search.compiler import Floats, Ints
from marias.search.errors import ImpossibleViewError

Layouts = Ints
"""By sample and hidden card, its place: 0 and 1 for the seats, 2 for the pile."""
Condition = Callable[[Layouts], NDArray[np.bool_]]
_TRIES = 1000


class Sampler:
    """Draws layouts with `sizes[place]` cards, in proportion to the product of `odds[card, place]`.

    What cannot be said card by card is a `condition`. A layout that fails it is drawn again.
    """

    def __init__(self, odds: Floats, sizes: list[int], condition: Condition | None = None) -> None:
        self.odds, self.sizes, self.condition = odds, sizes, condition
        # ways[i, a + 1, b + 1]: the summed odds of all ways to give the seats a and b of the cards from i on.
        self._ways = ways = np.zeros((len(odds) + 1, sizes[0] + 2, sizes[1] + 2))
        ways[-1, 1, 1] = 1
        for card in reversed(range(len(odds))):
            rest, (first, second, pile) = ways[card + 1], odds[card]
            ways[card, 1:, 1:] = first * rest[:-1, 1:] + second * rest[1:, :-1] + pile * rest[1:, 1:]
        if not ways[0, -1, -1]:
            raise ImpossibleViewError

    def draw(self, size: int, rng: np.random.Generator) -> Layouts:
        layouts = self._draw(size, rng)
        for _ in range(_TRIES):
            if self.condition is None or not (failed := ~self.condition(layouts)).any():
                return layouts
            layouts[failed] = self._draw(int(failed.sum()), rng)
        raise ImpossibleViewError

    def _draw(self, size: int, rng: np.random.Generator) -> Layouts:
        layouts = np.empty((len(self.odds), size), np.int64)
        _, rows, width = self._ways.shape
        ways = self._ways.reshape(-1, rows * width)
        room = np.full(size, rows * width - 1)  # the cards that both seats still need, as one index
        for card, (to_first, to_second, _) in enumerate(self.odds):
            drawn = rng.random(size) * ways[card][room]
            first = to_first * ways[card + 1][room - width]
            second = first + to_second * ways[card + 1][room - 1]
            layouts[card] = (drawn >= first).astype(np.int64) + (drawn >= second)
            room -= np.array([width, 1, 0])[layouts[card]]
        return layouts.T

    def every(self) -> Layouts:
        """All layouts that can be drawn. Only for a few cards."""
        layouts: Layouts = np.arange(3 ** len(self.odds))[:, None] // 3 ** np.arange(len(self.odds)) % 3
        fits = ((layouts == 0).sum(1) == self.sizes[0]) & ((layouts == 1).sum(1) == self.sizes[1])
        layouts = layouts.compress(fits & (self.probabilities(layouts) > 0), axis=0)
        return layouts.compress(self.condition(layouts), axis=0) if self.condition else layouts

    def probabilities(self, layouts: Layouts) -> Floats:
        products: Floats = self.odds[np.arange(len(self.odds)), layouts].prod(1)
        return products / float(self._ways[0, -1, -1])
