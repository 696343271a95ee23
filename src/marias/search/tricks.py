"""The rules of a trick, said again on bit sets. Tests hold them to `marias.rules`.

A card is `suit * 8 + rank`, ranks from low to high (7 8 9 J Q K T A), and a set of cards has those bits.
`lying` cards (0 to 2) are in the trick: `first`, then `second`. One that is not there yet is ignored.
"""

from marias.search.bits import count
from marias.search.jit import jit_inline

SEVENS = 0x01010101
JACKS, QUEENS, KINGS, TENS, ACES = (SEVENS << rank for rank in range(3, 8))
PACK = 0xFFFFFFFF


@jit_inline
def suit_cards(suit: int) -> int:
    return 0xFF << (suit * 8)


@jit_inline
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return (0xFF << (card & 24)) & (-2 << card)


@jit_inline
def card_points(card: int) -> int:
    return (0xBA432000 >> ((card & 7) * 4)) & 15


@jit_inline
def points(cards: int) -> int:
    return (
        2 * count(cards & JACKS)
        + 3 * count(cards & QUEENS)
        + 4 * count(cards & KINGS)
        + 10 * count(cards & TENS)
        + 11 * count(cards & ACES)
    )


@jit_inline
def marriage_points(hand: int, trump: int) -> int:
    """What all the marriages in a hand are worth."""
    queens = hand & (hand >> 1) & QUEENS
    return 20 * (count(queens) + count(queens & suit_cards(trump)))


@jit_inline
def marriage_bonus(hand: int, lead: int, trump: int) -> int:
    """What can be announced by leading this card from the hand."""
    pair = 0x30 << (lead & 24)
    if hand & pair != pair or not pair >> lead & 1:
        return 0
    return 40 if lead >> 3 == trump else 20


@jit_inline
def beats(card: int, top: int, trump: int) -> bool:
    return card > top if card >> 3 == top >> 3 else card >> 3 == trump


@jit_inline
def trick_winner(first: int, second: int, third: int, trump: int) -> int:
    """Which of the three cards wins: 0, 1 or 2."""
    if beats(second, first, trump):
        return 2 if beats(third, second, trump) else 1
    return 2 if beats(third, first, trump) else 0


@jit_inline
def playable(hand: int, trump: int, lying: int, first: int, second: int) -> int:
    """The cards that the duties allow: follow suit, else trump, and overtrump."""
    if lying == 0:
        return hand
    trumps = suit_cards(trump)
    cards = hand & suit_cards(first >> 3)
    if cards == 0:
        cards = hand & trumps
    if cards == 0:
        return hand
    higher = cards & trumps
    if first >> 3 == trump:
        higher &= above(first)
    if lying == 2 and second >> 3 == trump:
        higher &= above(second)
    return higher if higher else cards
