"""The network's inputs that all games share: sets of cards, with one byte for each suit.

The suits are put in a standard order, so that the network learns each pattern once and not 24 times. An
`order` has each suit's place in two bits.
"""

from typing import NamedTuple, Protocol

from marias.search.compiler import count, jit, jit_inline
from marias.search.network import Planes

SHARED_PLANES = 18
_PAIR, _TEN, _ACE = 0x30, 0x40, 0x80  # in a suit's byte


class State(Protocol):
    """The fields that every game's record has for the network."""

    seat: int
    lying: int
    first: int
    second: int
    played: list[int]
    lacks: list[int]
    leads: int
    last_trick: int


class Sight(NamedTuple):
    """What the seat on turn knows of the cards."""

    one: int
    other: int
    """The other seats: for a defender the declarer and the partner, else the next seat and the last."""
    hand: int
    unseen: int
    with_one: int
    with_other: int
    """The unseen cards that each is known to hold."""
    discard: int
    masters: int
    beating: int
    """The cards that would take the trick so far."""


@jit_inline
def note_card(state: State, card: int) -> None:
    """Before the card is played."""
    state.leads |= (state.lying == 0) << card
    if state.lying == 2:
        state.last_trick = 1 << state.first | 1 << state.second | 1 << card


@jit_inline
def other_seats(seat: int, declarer: int) -> tuple[int, int]:
    if declarer in (seat, -1):
        return (seat + 1) % 3, (seat + 2) % 3
    return declarer, 3 - seat - declarer


@jit_inline
def suit_order(sight: Sight, trump: int, second_suit: int) -> int:
    """These two suits, if they are suits, and then the others from long to short."""

    def key(suit: int) -> int:
        held, out = sight.hand >> suit * 8 & 0xFF, sight.unseen >> suit * 8 & 0xFF
        first = (suit == trump) << 25 | (suit == second_suit) << 24
        return first | count(held) << 18 | held << 10 | out << 2 | suit

    a, b, c, d = key(0), key(1), key(2), key(3)

    def behind(own: int) -> int:
        return int(a > own) + int(b > own) + int(c > own) + int(d > own)

    return behind(a) | behind(b) << 2 | behind(c) << 4 | behind(d) << 6


@jit_inline
def place(suit: int, order: int) -> int:
    return order >> suit * 2 & 3


@jit_inline
def card_output(card: int, order: int) -> int:
    return place(card >> 3, order) * 8 + (card & 7)


@jit_inline
def reordered(cards: int, order: int) -> int:
    plane = 0
    for suit in range(4):
        plane |= (cards >> suit * 8 & 0xFF) << place(suit, order) * 8
    return plane


@jit_inline
def _lengths(cards: int) -> int:
    plane = 0
    for shift in range(0, 32, 8):
        plane |= 1 << min(count(cards >> shift & 0xFF), 7) << shift
    return plane


@jit_inline
def _patterns(hand: int, unseen: int, not_one: int, not_other: int, own_lacks: int) -> int:
    plane = 0
    for shift in range(0, 32, 8):
        held, out = hand >> shift & 0xFF, unseen >> shift & 0xFF
        plane |= (
            (held & _PAIR == _PAIR)
            | (out & _PAIR == _PAIR) << 1
            | (held & (_TEN | _ACE) == _TEN | _ACE) << 2
            | (held & _TEN != 0 and out & _ACE != 0) << 3
            | (held & _ACE != 0 and out & _TEN != 0) << 4
            | (out & ~(not_one >> shift) == 0) << 5  # that seat is void
            | (out & ~(not_other >> shift) == 0) << 6
            | (own_lacks >> shift & 1) << 7  # the others know that this seat is void
        ) << shift
    return plane


@jit
def mark_sight(state: State, sight: Sight, order: int, planes: Planes) -> None:
    one, other, hand, unseen, with_one, with_other, discard, masters, beating = sight
    not_one = unseen & (state.lacks[one] & ~with_one | with_other)
    not_other = unseen & (state.lacks[other] & ~with_other | with_one)
    by_suit = (
        hand,
        unseen,
        not_one,
        not_other,
        state.played[one],
        state.played[other],
        with_one,
        with_other,
        1 << state.first if state.lying else 0,
        1 << state.second if state.lying == 2 else 0,
        masters,
        hand & beating,
        _lengths(hand),
        _lengths(unseen),
        _patterns(hand, unseen, not_one, not_other, state.lacks[state.seat]),
        discard,
        state.leads,
        state.last_trick,
    )
    for plane in range(SHARED_PLANES):
        planes[plane] = reordered(by_suit[plane], order)
