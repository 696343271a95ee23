"""Who wins a trick, and the duties of a seat that plays to one."""

from typing import NamedTuple

from marias.rules.cards import Card, Cards, Suit, card_points
from marias.rules.refusals import Refusal
from marias.rules.seats import Seat


class Trick(NamedTuple):
    """A finished trick, with its cards in the order of play."""

    leader: Seat
    cards: Cards
    winner: Seat

    @property
    def points(self) -> int:
        return card_points(self.cards)


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Does `card` take a trick that `best` holds so far?"""
    return card.rank > best.rank if card.suit == best.suit else card.suit == trump


def best_card(trick: Cards, trump: Suit | None) -> Card:
    best = trick[0]
    for card in trick[1:]:
        if beats(card, best, trump):
            best = card
    return best


def playable(hand: Cards, trick: Cards, trump: Suit | None) -> list[Card]:
    """The cards that the three duties allow."""
    if not trick:
        return list(hand)
    led = trick[0].suit
    owed = [card for card in hand if card.suit == led] or [card for card in hand if card.suit == trump]
    if not owed:
        return list(hand)
    if owed[0].suit != trump:
        return owed
    best = best_card(trick, trump)
    return [card for card in owed if beats(card, best, trump)] or owed


def broken_duty(card: Card, hand: Cards, trick: Cards, trump: Suit | None) -> Refusal | None:
    """The first duty that forbids this card of the hand."""
    if not trick or card.suit == trick[0].suit != trump:  # a lead, or a plain suit followed
        return None
    allowed = playable(hand, trick, trump)
    if card in allowed:
        return None
    if card.suit == allowed[0].suit:
        return Refusal.MUST_OVERTRUMP
    return Refusal.MUST_FOLLOW_SUIT if allowed[0].suit == trick[0].suit else Refusal.MUST_TRUMP
