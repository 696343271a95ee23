"""The king and queen of one suit."""

from typing import NamedTuple

from marias.rules.cards import PACK, Card, Cards, Rank, Suit
from marias.rules.seats import Seat

SPOUSE = {
    card: Card(card.suit, Rank.KING if card.rank == Rank.QUEEN else Rank.QUEEN)
    for card in PACK
    if card.rank in (Rank.KING, Rank.QUEEN)
}


class Announcement(NamedTuple):
    seat: Seat
    suit: Suit
    points: int


def marriage_points(suit: Suit, trump: Suit | None) -> int:
    return 40 if suit == trump else 20


def married(hand: Cards) -> list[Card]:
    """The kings and queens whose other half is in the hand too."""
    return [card for card in hand if card in SPOUSE and SPOUSE[card] in hand]
