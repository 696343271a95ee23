"""The talon and the tricks of a Czech round."""

import numpy as np

from marias.rules import PACK, Suit
from marias.rules.games.czech.parts import contract_for
from marias.search.cards import QUEENS, SEVENS, card_set, married, suit_cards
from marias.search.compiler import count, jit, jit_inline

from .payment import payment
from .state import BETL, DISCARDING, FINISHED, State
from .tricks import BAD, GOOD, NO_SUIT, SHARPS, fate_of_seven, keeping_sevens, replies

_CONTRACTS = [contract_for((), trump) for trump in (*Suit, None)]
BEATING = np.array([[card_set(c for c in PACK if one.beats(c, best)) for best in PACK] for one in _CONTRACTS])
"""By trump and card."""


@jit_inline
def pick_up(state: State, seat: int) -> None:
    state.seat, state.declarer, state.stage = seat, seat, DISCARDING
    state.earlier_talons[seat], state.talons[seat] = state.talons[seat], state.talon
    state.hands[seat], state.talon = state.hands[seat] | state.talon, 0


@jit_inline
def lay_away(state: State, card: int, next_stage: int) -> None:
    state.stage = next_stage if state.talon else DISCARDING
    state.hands[state.seat] ^= 1 << card
    state.talon |= 1 << card


@jit_inline
def finish(state: State, paid: int) -> None:
    state.stage, state.paid = FINISHED, paid


@jit_inline
def _better(state: State, best: int, card: int) -> int:
    return card if BEATING[state.trump, best] >> card & 1 else best


@jit_inline
def beating(state: State) -> int:
    """The cards that would take the trick so far."""
    best = state.first if state.lying == 1 else _better(state, state.first, state.second)
    return int(BEATING[state.trump, best])


@jit
def playable(state: State) -> int:
    hand, trump = state.hands[state.seat], state.trump
    hand &= ~(0 if trump == NO_SUIT else (hand & QUEENS) << 1)  # the queen before its king
    if state.lying == 0:
        return keeping_sevens(hand, trump, state.promised)
    return replies(hand, state.first, beating(state), trump, state.promised)


@jit
def play(state: State, card: int) -> None:
    seat, trump, lying, first, second = state.seat, state.trump, state.lying, state.first, state.second
    if trump != NO_SUIT and married(state.hands[seat]) >> card & 1:
        state.marriages[seat] |= 3 << card
    state.hands[seat] ^= 1 << card
    state.lying, state.seat = (lying + 1) % 3, (seat + 1) % 3
    if lying < 2:
        state.first, state.second = (first, card) if lying else (card, second)
        return
    leader, best, left = (
        state.seat,
        _better(state, _better(state, first, second), card),
        count(state.hands[seat]),
    )
    state.seat = (leader + (best == second) + 2 * (best == card)) % 3
    trick, declarers = 1 << first | 1 << second | 1 << card, state.seat == state.declarer
    state.tens += (count(trick & SHARPS) + (left == 0)) * declarers
    if left == 1:
        state.helper_lost = state.promised & ~suit_cards(trump) & ~(1 << best) != 0
    if trump == NO_SUIT and declarers == (state.factors[BETL] != 0):
        state.fate = BAD
        finish(state, payment(state, 0, BAD))
    elif left == 0:
        own = (first, second, card)[(state.declarer + 3 - leader) % 3]
        state.fate = (
            GOOD
            if trump == NO_SUIT
            else fate_of_seven(SEVENS & suit_cards(trump), trick, 1 << own, 1 << best)
        )
        finish(state, payment(state, state.tens, state.fate))
