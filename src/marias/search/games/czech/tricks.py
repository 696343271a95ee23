"""The rules of a Czech trick, on sets of cards."""

from marias.rules import Rank
from marias.search.cards import ALL_CARDS, QUEENS, SEVENS, suit_cards
from marias.search.compiler import jit_inline

NO_SUIT = 4
"""As a trump or a helper suit. Its cards lie outside the pack."""
SHARPS = SEVENS << Rank.TEN | SEVENS << Rank.ACE
_TENS, _COURT = SEVENS << Rank.TEN, 7 * SEVENS << Rank.JACK

BAD, NEUTRAL, GOOD = range(3)
"""A round's fate, for the declarer: that of the trump seven in the last trick, or of a betl or durch."""


@jit_inline
def by_strength(cards: int, trump: int) -> int:
    """Without a trump, the ten goes below the jack."""
    moved = cards & ~(_TENS | _COURT) | (cards & _COURT) << 1 | (cards & _TENS) >> 3
    return moved if trump == NO_SUIT else cards


@jit_inline
def keeping_sevens(cards: int, trump: int, promised: int) -> int:
    """A promised seven may be played only when no other card may, and the trump seven after the helper."""
    return cards & ~promised or cards & ~suit_cards(trump) or cards


@jit_inline
def replies(hand: int, lead: int, beating: int, trump: int, promised: int) -> int:
    """Follow suit, else trump, and if possible with one of the cards `beating` the best so far."""
    owed = hand & suit_cards(lead >> 3) or hand & suit_cards(trump) or hand
    return keeping_sevens(owed & beating or owed, trump, promised)


@jit_inline
def ruled_out(card: int, lead: int, beating: int, trump: int, promised: int) -> int:
    """The cards that the duties would have demanded instead of this one. To lead, `lead` is -1."""
    suit, owed = card >> 3, lead >= 0 and card >> 3 in (lead >> 3, trump)
    lacking = 0 if lead < 0 or suit == lead >> 3 else suit_cards(lead >> 3) | suit_cards(trump) * (not owed)
    if owed and not beating >> card & 1:
        lacking |= beating & suit_cards(suit)
    if promised >> card & 1:
        lacking |= suit_cards(suit) if owed else ~promised
    if trump != NO_SUIT:
        lacking |= 1 << card >> 1 & QUEENS  # the queen before its king
    return lacking & ALL_CARDS


@jit_inline
def fate_of_seven(seven: int, trick: int, declarers_card: int, winning_card: int) -> int:
    """In the last trick. Each argument is a set, and `seven` is the trump seven."""
    if not trick & seven:
        return NEUTRAL
    return GOOD if (declarers_card == seven) == (winning_card == seven) else BAD
