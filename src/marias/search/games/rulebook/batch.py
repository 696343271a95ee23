"""The rulebook's part of the batched environment."""

import numpy as np

from marias.rules.games.rulebook import Rules, Scoring
from marias.search.batch import Bits, Log, Pieces, counted_from, deal, mark_cards
from marias.search.cards import married
from marias.search.compiler import Ints, States, jit, jit_inline, lowest

from .moves import CARD_OF, DISCARD, MARRIAGE, MARRIAGE_WITH, NAME_TRUMP, PASS, SWAP, SWAP_FOR, TAKE
from .state import (
    BIDDING,
    DISCARDING,
    FINISHED,
    NAMING,
    PLAYING,
    STATE,
    State,
    advance,
    legal_in_play,
    sheet_points,
)

__all__ = ["FINISHED", "advance", "sheet_points"]


def blank(rules: Rules) -> States:
    states = np.zeros(1, STATE)
    states["sedma"], states["counts_wins"] = rules.sedma, rules.scoring == Scoring.WINS
    return states


@jit
def begin(state: State, pack: Ints) -> None:
    deal(state, pack, 10)


@jit
def mark_legal(state: State, mask: Bits) -> None:
    if state.stage == BIDDING:
        mask[TAKE] = mask[PASS] = 1
    elif state.stage == NAMING:
        for suit in range(4):
            mask[NAME_TRUMP + suit] = 1
    else:
        cards, swaps = legal_in_play(state)
        mark_cards(mask, DISCARD if state.stage == DISCARDING else 0, cards)
        others = swaps if state.lying else married(cards) if state.stage == PLAYING else 0
        while others:
            mask[(SWAP_FOR if state.lying else MARRIAGE_WITH)[lowest(others)]] = 1
            others &= others - 1


@jit_inline
def _any_marriage(state: State) -> bool:
    return state.announced[0] + state.announced[1] + state.announced[2] > 0


@jit
def mark_present(state: State, log: Log, at: Pieces, row: Bits) -> None:
    seat, stage = state.seat, state.stage
    declares = stage > BIDDING and seat == state.declarer
    row[at.rules], row[at.rules + 1] = state.sedma, state.counts_wins
    row[at.phase + (stage > BIDDING) + (stage == PLAYING)] = 1
    row[at.declarer + counted_from(seat, state.declarer)] = stage > BIDDING
    row[at.named + state.trump], row[at.trump + state.trump] = declares and stage > NAMING, stage == PLAYING
    mark_cards(row, at.talon, state.talon if declares or seat == 0 else 0)
    mark_cards(row, at.discard, state.discard if declares else 0)
    for index in range(log.length if _any_marriage(state) else 0):
        if MARRIAGE <= log.moves[index] < SWAP:
            row[
                at.marriages + 4 * counted_from(seat, log.seats[index]) + (CARD_OF[log.moves[index]] >> 3)
            ] = 1


@jit
def mark_past(state: State, log: Log, at: Pieces, row: Bits) -> None:
    cards, eventful = 0, _any_marriage(state) or state.sedma  # if not, the tricks add nothing here
    for index in range(log.length if eventful else log.length - log.cards_played):
        move, seat = log.moves[index], counted_from(state.seat, log.seats[index])
        if move < DISCARD:
            cards += 1
        elif move < MARRIAGE:
            row[at.first_discard + CARD_OF[move]] = seat == 0 and log.moves[index - 1] >= NAME_TRUMP
        elif move < SWAP:
            row[at.announced + cards // 3], cards = 1, cards + 1
        elif move < NAME_TRUMP:
            row[at.swapper + cards // 3 * 3 + seat] = row[at.swapped + CARD_OF[move]] = 1
