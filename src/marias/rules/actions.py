"""What a seat can do. `str(action)` is its notation."""

from dataclasses import dataclass
from typing import TypeAlias

from marias.rules.cards import Card, Cards, Suit


@dataclass(frozen=True, slots=True)
class Take:
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Declare:
    """Name trump and lay two cards away. As the defenders see it, `discard` is empty."""

    trump: Suit
    discard: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "discard", tuple(sorted(self.discard)))

    def __str__(self) -> str:
        return " ".join(map(str, ("declare", self.trump, *self.discard)))


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True, slots=True)
class Marriage:
    """Lead this king or queen and announce the pair."""

    card: Card

    def __str__(self) -> str:
        return f"marriage {self.card}"


@dataclass(frozen=True, slots=True)
class Swap:
    """Sedma: give the trump seven for this card in the trick."""

    card: Card

    def __str__(self) -> str:
        return f"swap {self.card}"


Action: TypeAlias = Take | Pass | Declare | Play | Marriage | Swap
