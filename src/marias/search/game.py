"""A whole round in one small array, from the first bid to the score, for playing out imagined deals.

Seats count from forehand (0). A declaration is three moves here: the trump, then each card laid away.
"""

import numpy as np
from numpy.typing import NDArray

from marias.search.bits import count
from marias.search.jit import jit, jit_inline
from marias.search.tricks import (
    above,
    card_points,
    marriage_bonus,
    playable,
    points,
    suit_cards,
    trick_winner,
)

Game = NDArray[np.int64]

# By seat. LACKS and SHOWN are what everyone has seen that a seat cannot hold and does hold.
HAND, PLAYED, LACKS, SHOWN, ANNOUNCED = range(0, 15, 3)
TALON, DISCARD, STAGE, SEAT, DECLARER, TRUMP, LYING, FIRST, SECOND = range(15, 24)
TAKEN, DEFENDED, SEDMA, WINS, FIELDS = range(24, 29)

BIDDING, NAMING, DISCARDING, PLAYING, FINISHED, PASSED_OUT = range(6)

# A card's number lays it away or plays it, announcing if it can. QUIET + card never announces.
SWAP, NAME, TAKE, PASS, QUIET = 32, 40, 44, 45, 64
"""SWAP + the rank of the trump to take, NAME + the suit."""

LINE = 61


@jit_inline
def copy_game(source: Game, target: Game) -> None:
    for field in range(FIELDS):
        target[field] = source[field]


@jit
def legal_moves(game: Game) -> int:
    """A set of moves, without the quiet ones."""
    stage, hand = int(game[STAGE]), int(game[HAND + game[SEAT]])
    if stage == BIDDING:
        return 1 << TAKE | 1 << PASS
    if stage == NAMING:
        return 15 << NAME
    if stage != PLAYING:
        return hand if stage == DISCARDING else 0
    trump, lying, first, second = int(game[TRUMP]), int(game[LYING]), int(game[FIRST]), int(game[SECOND])
    moves = playable(hand, trump, lying, first, second)
    if game[SEDMA] and lying and hand >> (trump * 8) & 1:
        trick = 1 << first | (1 << second if lying == 2 else 0)
        moves |= (trick >> (trump * 8) & 0xFF) << SWAP
    return moves


@jit_inline
def _denied(card: int, trump: int, lying: int, first: int, second: int) -> int:
    """The cards that the duties would have forced out instead of this one."""
    denied = 0 if card >> 3 == first >> 3 else suit_cards(first >> 3)
    if card >> 3 != trump:
        return denied | suit_cards(trump) if denied else 0
    top = max(first if first >> 3 == trump else -1, second if lying == 2 and second >> 3 == trump else -1)
    return denied | above(top) if top > card else denied


@jit_inline
def _play(game: Game, card: int, announce: bool) -> None:
    seat, trump, lying = int(game[SEAT]), int(game[TRUMP]), int(game[LYING])
    first, second = int(game[FIRST]), int(game[SECOND])
    if lying:
        game[LACKS + seat] |= _denied(card, trump, lying, first, second)
    elif announce and marriage_bonus(game[HAND + seat], card, trump) > 0:
        game[ANNOUNCED + seat] += marriage_bonus(game[HAND + seat], card, trump)
        game[SHOWN + seat] |= 1 << (card ^ 1)
    game[HAND + seat] &= ~(1 << card)
    game[SHOWN + seat] &= ~(1 << card)
    game[PLAYED + seat] |= 1 << card
    if lying < 2:
        game[FIRST + lying] = card
        game[LYING], game[SEAT] = lying + 1, (seat + 1) % 3
        return
    winner = (seat + 1 + trick_winner(first, second, card, trump)) % 3
    gain = card_points(first) + card_points(second) + card_points(card)
    game[TAKEN if winner == game[DECLARER] else DEFENDED] += gain
    game[LYING], game[SEAT] = 0, winner
    if count(game[PLAYED] | game[PLAYED + 1] | game[PLAYED + 2]) == 30:
        game[STAGE] = FINISHED


@jit_inline
def _swap(game: Game, rank: int) -> None:
    seat, seven = int(game[SEAT]), int(game[TRUMP]) * 8
    card = seven + rank
    place = 0 if game[FIRST] == card else 1
    game[FIRST + place] = seven
    game[PLAYED + (seat + 3 - game[LYING] + place) % 3] ^= 1 << card | 1 << seven
    game[HAND + seat] ^= 1 << card | 1 << seven
    game[SHOWN + seat] |= 1 << card


@jit
def advance(game: Game, move: int) -> None:
    """Make a legal move."""
    stage, seat = game[STAGE], game[SEAT]
    if stage == PLAYING:
        if SWAP <= move < NAME:
            _swap(game, move - SWAP)
        else:
            _play(game, move & 31, move < QUIET)
    elif stage == DISCARDING:
        game[STAGE] = PLAYING if game[DISCARD] else DISCARDING
        game[HAND + seat] &= ~(1 << move)
        game[DISCARD] |= 1 << move
    elif stage == NAMING:
        game[STAGE], game[TRUMP] = DISCARDING, move - NAME
    elif move == TAKE:
        game[STAGE], game[DECLARER] = NAMING, seat
        game[HAND + seat] |= game[TALON]
    elif seat == 2:
        game[STAGE] = PASSED_OUT
    else:
        game[SEAT] = seat + 1


@jit
def declarer_total(game: Game) -> int:
    """So far, with the discard."""
    return int(game[TAKEN] + points(game[DISCARD]) + game[ANNOUNCED + game[DECLARER]])


@jit
def edge(game: Game, seat: int) -> float:
    """A finished round's sheet points for this seat, less the mean of the other two."""
    declarer, total = game[DECLARER], declarer_total(game)
    if game[WINS]:
        return (3.0 if seat == declarer else -1.5) * (1 if total >= LINE else -1)
    own = total if seat == declarer else game[DEFENDED] + game[ANNOUNCED + seat]
    defenders = (
        2 * game[DEFENDED] + game[ANNOUNCED + (declarer + 1) % 3] + game[ANNOUNCED + (declarer + 2) % 3]
    )
    return float(1.5 * own - 0.5 * (total + defenders))
