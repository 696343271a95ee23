"""The questions that the solver answers, for compiled callers and for Python.

A value is what the declarer still gains under best play: the cards in the hands and in the present
trick, and the declarer's marriages that are not announced yet.
"""

import numpy as np
from numpy.typing import NDArray

from marias.search.bits import lowest
from marias.search.cardwise import bound
from marias.search.holdings import TRUMP, trumps_first, worth
from marias.search.jit import jit
from marias.search.position import MOVES, SWAP, Position, after, legal_cards, legal_swaps
from marias.search.table import Table
from marias.search.tricks import marriage_points

ILLEGAL = -1
NO_GUESS = -1
_MOST = 220  # the whole pack and four marriages
_STEP = 8


@jit
def _renamed(position: Position) -> Position:
    hand0, hand1, hand2, trump, sedma, seat, lying, first, second = position
    hand0, hand1, hand2 = trumps_first(hand0, trump), trumps_first(hand1, trump), trumps_first(hand2, trump)
    first, second = first - 8 * trump & 31, second - 8 * trump & 31
    return Position(hand0, hand1, hand2, TRUMP, sedma, seat, lying, first, second)


@jit
def _narrow(table: Table, position: Position, low: int, high: int, need: int, step: int) -> int:
    """Close in on a value from `low` to `high`: in steps from `need`, or by halves once they are smaller."""
    position = _renamed(position)
    while low < high:
        need = min(max(need, low + 1), high)
        found = bound(table, position, need)
        if found >= need:
            low = found
            need = min(low + 1 + step, (low + high + 1) // 2)
        else:
            high = found
            need = max(high - step, (low + high + 1) // 2)
    return low


@jit
def reaches(table: Table, position: Position, need: int) -> bool:
    """Whether the value is at least `need`. Several times cheaper than the value."""
    return bound(table, _renamed(position), need) >= need


@jit
def value(table: Table, position: Position, guess: int) -> int:
    """The exact value. A close guess, such as a similar deal's value, only saves time."""
    if guess < 0:
        cards = worth(position.hand0 | position.hand1 | position.hand2)
        guess = cards // 2 + marriage_points(position.hand0, position.trump)
    return _narrow(table, position, 0, _MOST, guess, _STEP)


@jit
def move_values(table: Table, position: Position, guess: int, values: NDArray[np.int64]) -> int:
    """Fill `values[move]` for all `MOVES` moves, `ILLEGAL` where need be, and return the position's value."""
    best = value(table, position, guess)
    low, high = (0, best) if position.seat == 0 else (best, _MOST)
    for move in range(MOVES):
        values[move] = ILLEGAL
    moves = legal_cards(position) | legal_swaps(position) << SWAP
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        following, gain = after(position, move)
        # Most moves are worth the best or little less, so small steps from there find them soonest.
        values[move] = gain + _narrow(table, following, max(0, low - gain), high - gain, best - gain, 0)
    return best
