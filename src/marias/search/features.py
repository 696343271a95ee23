"""What the seat on turn knows of a `Game`, as the network's input: planes of 32 bits.

Nothing here reads another seat's hand, or a talon or discard that this seat has not seen. The suits are
put in a standard order, so that the network learns each pattern once and not 24 times.
"""

import numpy as np
from numpy.typing import NDArray

from marias.search.bits import count, highest
from marias.search.game import (
    ANNOUNCED,
    BIDDING,
    DECLARER,
    DEFENDED,
    DISCARD,
    DISCARDING,
    FIRST,
    HAND,
    LACKS,
    LINE,
    LYING,
    NAME,
    PLAYED,
    PLAYING,
    SEAT,
    SECOND,
    SEDMA,
    SHOWN,
    STAGE,
    SWAP,
    TAKE,
    TAKEN,
    TALON,
    TRUMP,
    WINS,
    Game,
)
from marias.search.jit import jit, jit_inline
from marias.search.tricks import PACK, above, beats, points, suit_cards

PLANES = 20


@jit_inline
def _suit_order(hand: int, unseen: int, trump: int, led: int) -> int:
    """Each suit's place, two bits a suit: trump, the suit led, then from long to short."""

    def weight(suit: int) -> int:
        held, out = hand >> (suit * 8) & 0xFF, unseen >> (suit * 8) & 0xFF
        return (suit == trump) << 25 | (suit == led) << 24 | count(held) << 18 | held << 10 | out << 2 | suit

    a, b, c, d = weight(0), weight(1), weight(2), weight(3)

    def place(own: int) -> int:
        return int(a > own) + int(b > own) + int(c > own) + int(d > own)

    return place(a) | place(b) << 2 | place(c) << 4 | place(d) << 6


@jit_inline
def _reordered(cards: int, order: int) -> int:
    result = 0
    for suit in range(4):
        result |= (cards >> (suit * 8) & 0xFF) << (order >> (suit * 2) & 3) * 8
    return result


@jit_inline
def output_of(move: int, order: int) -> int:
    """Which of the network's outputs speaks of this move."""
    if move < SWAP:
        return (order >> (move >> 3) * 2 & 3) * 8 + (move & 7)
    if NAME <= move < TAKE:
        return NAME + (order >> (move - NAME) * 2 & 3)
    return move


@jit
def observe(game: Game, planes: NDArray[np.uint32]) -> int:
    """Fill the planes, and return the order of the suits for `output_of`."""
    seat, stage, lying = int(game[SEAT]), int(game[STAGE]), int(game[LYING])
    declarer = seat if stage == BIDDING else int(game[DECLARER])
    role = (seat + 3 - declarer) % 3
    # For a defender, the declarer and the partner. For the declarer, the defenders in turn.
    one, other = (declarer, 3 - seat - declarer) if role else ((seat + 1) % 3, (seat + 2) % 3)
    talon = int(game[TALON]) if seat == 0 else 0
    hand = int(game[HAND + seat]) | (talon if stage == BIDDING else 0)
    discard = 0 if role else int(game[DISCARD])
    unseen = PACK & ~(hand | discard | int(game[PLAYED] | game[PLAYED + 1] | game[PLAYED + 2]))
    shown_one, shown_other = int(game[SHOWN + one]), int(game[SHOWN + other])
    talon &= unseen & ~shown_other
    not_one = unseen & (int(game[LACKS + one]) & ~shown_one | shown_other)
    not_other = unseen & (int(game[LACKS + other]) & ~shown_other | shown_one | talon)
    trump = int(game[TRUMP]) if stage >= DISCARDING else -1
    first, second = int(game[FIRST]), int(game[SECOND])
    second_heads = lying == 2 and beats(second, first, trump)

    lengths = outstanding = patterns = winners = 0
    for suit in range(4):
        shift = suit * 8
        held, out = hand >> shift & 0xFF, unseen >> shift & 0xFF
        lengths |= 1 << min(count(held), 7) << shift
        outstanding |= 1 << min(count(out), 7) << shift
        winners |= (held & -2 << highest(out) if out else held) << shift
        patterns |= (
            (held & 0x30 == 0x30)
            | (out & 0x30 == 0x30) << 1
            | (held & 0xC0 == 0xC0) << 2
            | (held & 0x40 != 0 and out & 0x80 != 0) << 3
            | (held & 0x80 != 0 and out & 0x40 != 0) << 4
            | (out & ~(not_one >> shift) == 0) << 5
            | (out & ~(not_other >> shift) == 0) << 6
            | (int(game[LACKS + seat]) >> shift & 1) << 7
        ) << shift
    heading = 0
    if lying:
        top = second if second_heads else first
        heading = hand & (above(top) | (suit_cards(trump) if top >> 3 != trump else 0))

    order = _suit_order(hand, unseen, trump, first >> 3 if lying else -1)
    # The same cards mean something else to a defender, and before a trump is named.
    apart = role != 0 or trump < 0
    by_suit = (
        0 if apart else hand,
        hand if apart else 0,
        0 if apart or stage != PLAYING else unseen,
        unseen if role else 0,
        not_one,
        not_other,
        int(game[PLAYED + one]) if role else 0,
        int(game[PLAYED + other]) if role else 0,
        shown_one | talon,
        shown_other | (discard if stage == DISCARDING else 0),
        1 << first if lying else 0,
        1 << second if lying == 2 else 0,
        winners,
        heading,
        lengths,
        outstanding,
        patterns,
    )
    for plane in range(len(by_suit)):
        planes[plane] = _reordered(by_suit[plane], order)
    planes[17] = (
        1 << (role * 3 + lying)
        | 1 << (9 + stage)
        | 1 << (13 + declarer)
        | 1 << (15 + count(hand))
        | int(game[SEDMA]) << 28
        | int(game[WINS]) << 29
        | (second_heads and role != 0) << (29 + role)
    )
    planes[18] = planes[19] = 0
    if game[WINS] and stage == PLAYING:
        announced = int(game[ANNOUNCED + declarer])
        needed = LINE - int(game[TAKEN]) - announced - points(discard)
        spare = 120 + announced - LINE - int(game[DEFENDED])
        planes[18 + (role != 0)] = 1 << min(max(needed + 3, 0) // 4, 15) | 1 << 16 + min(
            max(spare + 4, 0) // 4, 15
        )
    return order
