"""A whole round in one NumPy record, from the first bid to the score. Seats count from forehand (0)."""

import numpy as np

from marias.search.cards import above, married, suit_cards
from marias.search.compiler import count, jit, jit_inline, lowest
from marias.search.network import Moves

from .moves import CARD_OF, DISCARD, MARRIAGE, MARRIAGE_WITH, NAME_TRUMP, PASS, SWAP, SWAP_FOR, TAKE
from .objective import WINNING_VALUE
from .tricks import marriage_bonus, playable, points, swappable, trick_winner

BIDDING, NAMING, DISCARDING, PLAYING, FINISHED, PASSED_OUT = range(6)


class State:
    """The record's fields. The lists are by seat."""

    hands: list[int]
    played: list[int]
    lacks: list[int]
    """The cards that everyone knows a seat not to hold, unless they are `shown`."""
    shown: list[int]
    """The cards that everyone knows it to hold."""
    announced: list[int]
    leads: int
    last_trick: int
    declarers_tricks: int
    """These three sets of cards are kept for the network, by `model.step`."""
    talon: int
    discard: int
    stage: int
    seat: int
    declarer: int
    trump: int
    lying: int
    first: int
    second: int
    declarer_points: int
    defender_points: int
    sedma: int
    counts_wins: int


_FIELDS = [(name, np.int64, () if kind is int else (3,)) for name, kind in State.__annotations__.items()]
STATE = np.dtype((np.record, np.dtype(_FIELDS, align=True)))


@jit_inline
def legal_in_play(state: State) -> tuple[int, int]:
    """The cards that the seat on turn may play, and those that it may swap for."""
    situation = state.hands[state.seat], state.trump, state.lying, state.first, state.second
    return playable(*situation), swappable(*situation) if state.sedma else 0


@jit
def list_moves(state: State, moves: Moves) -> int:
    """Fill in the legal moves and return their number. A lead that can announce is listed only as that."""
    if state.stage < DISCARDING:
        start, end = (TAKE, PASS + 1) if state.stage == BIDDING else (NAME_TRUMP, TAKE)
        for move in range(start, end):
            moves[move - start] = move
        return end - start
    cards, swaps = legal_in_play(state)
    pairs, size = 0 if state.lying else married(cards), 0
    while cards | swaps:
        card = lowest(cards or swaps)
        if not cards:
            moves[size], swaps = SWAP_FOR[card], swaps & swaps - 1
        elif state.stage == DISCARDING:
            moves[size] = DISCARD + card
        else:
            moves[size] = MARRIAGE_WITH[card] if pairs >> card & 1 else card
        cards, size = cards & cards - 1, size + 1
    return size


@jit_inline
def _ruled_out(card: int, trump: int, lying: int, first: int, second: int) -> int:
    """The cards that the duties would have demanded instead of this one."""
    lacking = 0 if card >> 3 == first >> 3 else suit_cards(first >> 3)
    if card >> 3 != trump:
        return lacking | suit_cards(trump) if lacking else 0
    top = max(first if first >> 3 == trump else -1, second if lying == 2 and second >> 3 == trump else -1)
    return lacking | above(top) if top > card else lacking


@jit_inline
def _play(state: State, card: int) -> None:
    seat, trump, lying, first, second = state.seat, state.trump, state.lying, state.first, state.second
    state.hands[seat] &= ~(1 << card)
    state.shown[seat] &= ~(1 << card)
    state.played[seat] |= 1 << card
    state.lacks[seat] |= _ruled_out(card, trump, lying, first, second) if lying else 0
    state.lying, state.seat = (lying + 1) % 3, (seat + 1) % 3
    if lying < 2:
        state.first, state.second = (first, card) if lying else (card, second)
        return
    state.seat = (state.seat + trick_winner(first, second, card, trump)) % 3
    if state.seat == state.declarer:
        state.declarer_points += points(1 << first | 1 << second | 1 << card)
    else:
        state.defender_points += points(1 << first | 1 << second | 1 << card)
    if count(state.played[seat]) == 10:
        state.stage = FINISHED


@jit_inline
def _swap(state: State, card: int) -> None:
    seat, seven, was_led = state.seat, state.trump * 8, state.first == card
    state.first, state.second = (seven, state.second) if was_led else (state.first, seven)
    state.played[(seat + 3 - (state.lying if was_led else 1)) % 3] ^= 1 << card | 1 << seven
    state.hands[seat] ^= 1 << card | 1 << seven
    state.shown[seat] |= 1 << card


@jit
def advance(state: State, move: int) -> None:
    """Make a legal move."""
    seat = state.seat
    if move < DISCARD:
        _play(state, move)
    elif move < MARRIAGE:
        state.stage = PLAYING if state.discard else DISCARDING
        state.hands[seat] &= ~(1 << CARD_OF[move])
        state.discard |= 1 << CARD_OF[move]
    elif move < SWAP:
        state.announced[seat] += marriage_bonus(state.hands[seat], CARD_OF[move], state.trump)
        state.shown[seat] |= 1 << (CARD_OF[move] ^ 1)  # the other half
        _play(state, CARD_OF[move])
    elif move < NAME_TRUMP:
        _swap(state, CARD_OF[move])
    elif move < TAKE:
        state.stage, state.trump = DISCARDING, move - NAME_TRUMP
    elif move == TAKE:
        state.stage, state.declarer = NAMING, seat
        state.hands[seat] |= state.talon
    elif seat == 2:
        state.stage = PASSED_OUT
    else:
        state.seat += 1


@jit
def declarer_total(state: State) -> int:
    """So far, with the discard."""
    return state.declarer_points + points(state.discard) + state.announced[state.declarer]


@jit
def sheet_points(state: State, seat: int) -> int:
    """Of a finished round."""
    total, declares = declarer_total(state), seat == state.declarer
    if state.counts_wins:
        return (2 if declares else -1) * (1 if total >= WINNING_VALUE else -1)
    return total if declares else state.defender_points + state.announced[seat]
