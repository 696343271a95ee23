"""Volený's part of the batched environment: the way from the chosen card to the contract."""

from marias.rules import PACK, Take
from marias.rules.games.czech import Ask, Choose
from marias.rules.games.voleny import game
from marias.rules.games.voleny.encoding import ENCODING
from marias.search.batch import Bits, Log, Pieces, deal, mark_cards
from marias.search.compiler import Ints, jit, lowest

from ..czech.batch import (
    advance_in_contract,
    blank,
    mark_bidding,
    mark_legal_in_contract,
    mark_present,
    sheet_points,
)
from ..czech.doubling import announce, sevens_promised
from ..czech.moves import ANNOUNCED, DISCARD, PASS, table_of
from ..czech.play import lay_away, pick_up
from ..czech.state import (
    ANNOUNCING,
    ANSWERING,
    BETL,
    CHOOSING,
    DISCARDING,
    DOUBLING,
    FINISHED,
    OFFERING,
    State,
)
from ..czech.tricks import NO_SUIT, SHARPS

__all__ = ["FINISHED", "blank", "mark_present", "sheet_points"]

TABLE, _HEARD = table_of(ENCODING), ENCODING.public_past["said"][1]
_MOVES = Choose(PACK[0]), Choose(blind=True), Ask(), Take(), game.WITH_TRUMP[0], game.BETL, game.DURCH
_CHOOSE, _BLIND, _ASK, _TAKE, _WITH_TRUMP, _BETL, _DURCH = (ENCODING.numbers[move] for move in _MOVES)


@jit
def begin(state: State, pack: Ints) -> None:
    deal(state, pack, game.FIRST_CARDS)
    state.stage, state.blind = CHOOSING, pack[game.FIRST_CARDS + 20]


@jit
def mark_legal(state: State, mask: Bits) -> None:
    hand, stage = state.hands[state.seat], state.stage
    if stage >= DOUBLING:
        mark_legal_in_contract(state, TABLE, mask)
    elif stage <= DISCARDING:
        mark_cards(mask, _CHOOSE if stage == CHOOSING else DISCARD, hand)
        mask[_BLIND] = stage == CHOOSING
    elif stage == OFFERING:
        mask[_DURCH], mask[_BETL] = 1, state.factors[BETL] == 0
        mask[_ASK] = mask[_BETL] and state.seat == 0 and state.talon & (SHARPS | state.chosen) == 0
    elif stage == ANSWERING:
        mask[PASS] = mask[_TAKE] = 1
    else:
        for move in range(_WITH_TRUMP, _BETL):
            mask[move] = (
                sevens_promised(TABLE[move, ANNOUNCED], lowest(state.chosen) >> 3, NO_SUIT) & ~hand == 0
            )


@jit
def advance(state: State, move: int) -> None:
    following = (state.seat + 1) % 3
    if state.stage >= DOUBLING:
        advance_in_contract(state, TABLE, move)
    elif state.stage == DISCARDING:
        lay_away(state, move - DISCARD, OFFERING)
    elif state.stage == CHOOSING:
        state.chosen = 1 << (state.blind if move == _BLIND else move - _CHOOSE)
        pick_up(state, 0)
    elif move == _TAKE:
        pick_up(state, state.seat)
    elif move in (_ASK, _BETL):
        state.stage, state.seat, state.factors[BETL] = ANSWERING, following, move == _BETL
    elif move != PASS:
        announce(
            state, TABLE[move, ANNOUNCED], NO_SUIT if move == _DURCH else lowest(state.chosen) >> 3, NO_SUIT
        )
    elif following == state.declarer and state.factors[BETL]:
        announce(state, 1 << BETL, NO_SUIT, NO_SUIT)
    else:
        state.stage, state.seat = ANNOUNCING if following == state.declarer else ANSWERING, following


@jit
def mark_past(state: State, log: Log, at: Pieces, row: Bits) -> None:
    mark_bidding(state, TABLE, _HEARD, log, at, row)
