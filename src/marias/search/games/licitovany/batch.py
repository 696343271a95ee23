"""Licitovaný's part of the batched environment: the way from the auction to the contract."""

import numpy as np

from marias.rules import Suit
from marias.rules.cards import SEVENS as SEVEN_OF
from marias.rules.games.czech import Announce, Bid, Fold, Hold
from marias.rules.games.czech.payment import FOLD
from marias.rules.games.licitovany.encoding import ENCODING
from marias.rules.games.licitovany.game import STEP_OF, highest_step
from marias.search.batch import DEALER, Bits, Log, Pieces, deal
from marias.search.cards import SEVENS
from marias.search.compiler import Ints, jit, jit_inline, lowest

from ..czech.batch import (
    advance_in_contract,
    blank,
    mark_bidding,
    mark_legal_in_contract,
    mark_present,
    sheet_points,
)
from ..czech.doubling import announce, sevens_promised
from ..czech.moves import ANNOUNCED, DISCARD, HELPER, PASS, TRUMP, table_of
from ..czech.play import finish, lay_away, pick_up
from ..czech.state import ANNOUNCING, BIDDING, DISCARDING, DOUBLING, FINISHED, NOBODY, PASSED_OUT, State
from ..czech.tricks import NO_SUIT, SHARPS

__all__ = ["FINISHED", "blank", "mark_present", "sheet_points"]

TABLE, _HEARD = table_of(ENCODING), ENCODING.public_past["said"][1]
_BID, _HOLD, FOLD_MOVE = ENCODING.numbers[Bid(1)] - 1, ENCODING.numbers[Hold()], ENCODING.numbers[Fold()]
STEP = np.array([STEP_OF[move] if isinstance(move, Announce) else 0 for move in ENCODING.moves])
_HIGHEST = np.array([highest_step(tuple(SEVEN_OF[s] for s in Suit if held >> s & 1)) for held in range(16)])
"""By the set of suits whose seven is held."""


@jit_inline
def _highest_step(hand: int) -> int:
    return int(_HIGHEST[(hand & SEVENS) * 0x01020408 >> 24 & 15])  # the product gathers the four bits


@jit
def begin(state: State, pack: Ints) -> None:
    deal(state, pack, 10)
    state.seat, state.bidder, state.holder, state.waiting = DEALER, DEALER, 0, 1


@jit
def _discardable(hand: int, step: int) -> int:
    """Above durch, the sevens for the step must stay in the hand, and so must the aces and tens."""
    if step <= _highest_step(0):
        return hand
    cards = hand & ~SHARPS
    for seven in (1, 1 << 8, 1 << 16, 1 << 24):
        cards &= ~seven if step > _highest_step(hand & ~seven) else cards
    return cards


@jit
def mark_legal(state: State, mask: Bits) -> None:
    hand, step = state.hands[state.seat], state.step
    if state.stage >= DOUBLING:
        mark_legal_in_contract(state, TABLE, mask)
    elif state.stage == BIDDING:
        mask[PASS], mask[_BID + 1] = 1, state.bidder == NOBODY
        mask[_HOLD] = state.bidder not in (state.seat, NOBODY) and step <= _highest_step(hand)
        for bid in range(step + 1, _highest_step(hand) + 1 if state.seat == state.bidder else 0):
            mask[_BID + bid] = 1
    elif state.stage == DISCARDING:
        mask[FOLD_MOVE] = step == 1 and not state.talon
        cards = _discardable(hand, step)
        while cards:
            card, cards = lowest(cards), cards & cards - 1
            mask[DISCARD + card] = state.talon != 0 or _discardable(hand ^ 1 << card, step) != 0
    else:
        for move in range(PASS, len(TABLE)):
            parts, trump, helper = TABLE[move, ANNOUNCED], TABLE[move, TRUMP], TABLE[move, HELPER]
            fits = (trump == NO_SUIT or state.talon & SHARPS == 0) and sevens_promised(
                parts, trump, helper
            ) & ~hand == 0
            mask[move] = fits and STEP[move] >= step


@jit_inline
def _pass(state: State) -> None:
    """The waiting seat takes that place. Without one, the duel is over."""
    bidding = state.seat == state.bidder
    if state.waiting != NOBODY:
        state.bidder, state.holder = (
            (state.waiting, state.holder) if bidding else (state.bidder, state.waiting)
        )
        state.seat, state.waiting = state.waiting, NOBODY
    elif state.step:
        pick_up(state, state.holder if bidding else state.bidder)
    elif bidding:
        state.seat, state.bidder = state.holder, NOBODY
    else:
        state.stage = PASSED_OUT


@jit
def advance(state: State, move: int) -> None:
    if state.stage >= DOUBLING:
        advance_in_contract(state, TABLE, move)
    elif state.stage == ANNOUNCING:
        announce(state, TABLE[move, ANNOUNCED], TABLE[move, TRUMP], TABLE[move, HELPER])
    elif move < PASS:
        lay_away(state, move - DISCARD, ANNOUNCING)
    elif move == PASS:
        _pass(state)
    elif move == FOLD_MOVE:
        finish(state, -FOLD)
    elif move == _HOLD:
        state.seat = state.bidder
    else:
        state.step, state.seat = move - _BID, state.holder
        if state.bidder == NOBODY:
            pick_up(state, state.holder)


@jit
def mark_past(state: State, log: Log, at: Pieces, row: Bits) -> None:
    mark_bidding(state, TABLE, _HEARD, log, at, row)
