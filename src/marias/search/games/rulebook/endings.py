"""The last tricks by a plain minimax, since the solver would add seconds to the first start of `club`."""

from collections.abc import Sequence

import numpy as np

from marias.rules import Action
from marias.search.cards import wide
from marias.search.compiler import Ints, States, jit
from marias.search.evaluator import LAST_TRICKS
from marias.search.network import Moves

from .moves import NUMBERS
from .state import FINISHED, STATE, advance, declarer_total, list_moves

_DEPTH = 3 * LAST_TRICKS + 2  # the start, the cards and one swap
_WIDTH = LAST_TRICKS + 2  # the cards in a hand, and two to swap for


@jit
def _total(stack: States, moves: Moves, depth: int, move: int, defender: int) -> int:
    """The declarer's total after the move and best play, less the marriages of `defender` (-1: nobody)."""
    stack[depth + 1] = stack[depth]
    state = stack[depth + 1]
    advance(state, move)
    if state.stage == FINISHED:
        return declarer_total(state) - (int(state.announced[defender]) if defender >= 0 else 0)
    sign, best = 1 if state.seat == state.declarer else -1, -1000
    for index in range(list_moves(state, moves[depth])):
        best = max(best, sign * _total(stack, moves, depth + 1, wide(moves[depth, index]), defender))
    return sign * best


@jit
def _fill(states: States, first: Ints, defender: int, stack: States, moves: Moves, totals: Ints) -> None:
    for deal in range(len(states)):
        stack[0] = states[deal]
        for index, move in enumerate(first):
            totals[index, deal] = _total(stack, moves, 0, move, defender)


def final_totals(states: States, actions: Sequence[Action], defender: int = -1) -> Ints:
    """By action and deal."""
    first, totals = np.array([NUMBERS[a] for a in actions]), np.zeros((len(actions), len(states)), np.int64)
    _fill(states, first, defender, np.zeros(_DEPTH, STATE), np.zeros((_DEPTH, _WIDTH), np.uint8), totals)
    return totals
