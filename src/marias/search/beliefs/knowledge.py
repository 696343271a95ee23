"""A view in compiled terms: where each hidden card may lie, and the rounds that lead there."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

import numpy as np

from marias.rules import View
from marias.search.beliefs.sampling import Condition, Layouts, Sampler
from marias.search.cards import ALL_CARDS
from marias.search.compiler import Floats, Ints, States
from marias.search.errors import ImpossibleViewError
from marias.search.model import DISCARD, Model

ASIDE = 3
"""Places 0 to 2 are the seats, from forehand. This one is the talon."""
_CARDS = np.arange(32)


class Histories(NamedTuple):
    """By sample: the state after the deal, and every move since, the hidden ones too."""

    deals: States
    moves: Ints


class Knowledge(ABC):
    """Cards are placed as they lay before the first trick, or as they lie now if that has not begun."""

    model: ClassVar[Model]
    styles: ClassVar[Floats]
    """Each other seat is taken to play in one of these, and its own moves tell which. A row has the style's
    prior probability, its share of random moves, and its softmax temperature for each kind of decision, in
    the policy's points."""
    seat: int
    placed: list[int]
    """By place: the cards known to be there."""
    allowed: list[int]
    """By place: the other cards that may be there."""
    sizes: list[int]
    discarder: int | None = None
    """Another seat whose discard is the talon, if what it was laid away for is known."""
    discard_at: int = -1
    """The index of that discard's first move."""

    @abstractmethod
    def __init__(self, seen: View) -> None: ...

    @abstractmethod
    def histories(self, cards: Ints, rng: np.random.Generator) -> Histories:
        """For each row of four sets of cards, by place, one way in which they came there."""

    @property
    def hidden(self) -> int:
        return ALL_CARDS ^ sum(self.placed)

    @property
    def places(self) -> list[int]:
        """Those of a layout."""
        return [(self.seat + 1) % 3, (self.seat + 2) % 3, ASIDE]

    def sampler(self) -> Sampler:
        """It draws every layout that fits equally often."""
        cards = np.flatnonzero(self.hidden >> _CARDS & 1)
        sizes = [self.sizes[place] - self.placed[place].bit_count() for place in self.places]
        overlap = sum(self.placed) != np.bitwise_or.reduce(self.placed)
        if overlap or min(sizes) < 0 or sum(sizes) != len(cards):
            raise ImpossibleViewError
        odds = (np.take(self.allowed, self.places) >> cards[:, None] & 1).astype(np.float64)
        return Sampler(odds, sizes, self.condition())

    def condition(self) -> Condition | None:
        return None

    def cards_of(self, layouts: Layouts) -> Ints:
        cards, found = np.flatnonzero(self.hidden >> _CARDS & 1), np.tile(self.placed, (len(layouts), 1))
        for index, place in enumerate(self.places):
            found[:, place] |= ((layouts == index) << cards).sum(1)
        return found

    def uniform(self, size: int, rng: np.random.Generator) -> Histories:
        return self.histories(self.cards_of(self.sampler().draw(size, rng)), rng)

    def every(self) -> Histories:
        """One for each way in which the hidden cards may lie. Only late in the play."""
        return self.histories(self.cards_of(self.sampler().every()), np.random.default_rng(0))


def some_of(cards: Ints, size: int, rng: np.random.Generator, first: Ints | int = 0) -> Ints:
    """From each set, `size` cards at random. Those of `first` are taken before all others."""
    taken = cards & first
    for _ in range(size):
        rest, missing = cards ^ taken, np.bitwise_count(taken) < size
        skipped = (rng.random(len(cards)) * np.bitwise_count(rest)).astype(np.int64)
        for skip in range(skipped.max(initial=0)):
            rest &= rest - (skipped > skip)
        taken = taken | (rest & -rest) * missing
    return taken


def numbers_of_cards(cards: Ints) -> Ints:
    """Of each set's lowest card."""
    return np.bitwise_count((cards & -cards) - 1).astype(np.int64)


def discard_moves(pairs: Ints) -> Ints:
    """For each set of two cards, the two moves that lay them away."""
    return DISCARD + np.column_stack([numbers_of_cards(pairs), numbers_of_cards(pairs & pairs - 1)])
