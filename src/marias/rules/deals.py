"""How the 32 cards lay before the bidding."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from marias.rules.board import HAND_SIZE
from marias.rules.cards import PACK, Card, Cards

_WHOLE_PACK = frozenset(PACK)


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[Cards, ...]
    talon: Cards

    def __post_init__(self) -> None:
        sizes = [len(cards) for cards in (*self.hands, self.talon)]
        if sizes != [HAND_SIZE, HAND_SIZE, HAND_SIZE, 2] or _WHOLE_PACK.difference(self.talon, *self.hands):
            raise ValueError("a deal is the whole pack: three hands of ten and a talon of two")
        object.__setattr__(self, "hands", tuple(tuple(sorted(hand)) for hand in self.hands))
        object.__setattr__(self, "talon", tuple(sorted(self.talon)))

    @classmethod
    def from_pack(cls, pack: Sequence[Card]) -> "Deal":
        """Ten cards for seat 0, ten for seat 1, ten for seat 2, and the rest as the talon."""
        cards = tuple(pack)
        return cls((cards[:10], cards[10:20], cards[20:30]), cards[30:])

    @classmethod
    def shuffled(cls, rng: Random) -> "Deal":
        return cls.from_pack(rng.sample(PACK, len(PACK)))
