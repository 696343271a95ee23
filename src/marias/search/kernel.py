"""The questions that the solver answers, for compiled callers and for Python.

A value is what the declarer still gains under best play: the cards in the hands and in the present
trick, and the declarer's marriages that are not announced yet.
"""

import numpy as np
from numpy.typing import NDArray

from marias.search.alphabeta import bound
from marias.search.bits import lowest
from marias.search.jit import jit
from marias.search.position import MOVES, SWAP, Position, after, legal_cards, legal_swaps
from marias.search.table import Table

ILLEGAL = -1
NO_GUESS = -1


@jit
def reaches(table: Table, position: Position, need: int) -> bool:
    """Whether the value is at least `need`. Several times cheaper than the value."""
    return bound(table, position, need) >= need


@jit
def value(table: Table, position: Position, guess: int) -> int:
    """The exact value. A close guess, such as a similar deal's value, only saves time."""
    low, high = 0, 255
    while low < high:
        need = (low + high + 1) // 2
        found = bound(table, position, need)
        low, high = (found, high) if found >= need else (low, found)
    return low


@jit
def move_values(table: Table, position: Position, guess: int, values: NDArray[np.int64]) -> int:
    """Fill `values[move]` for all `MOVES` moves, `ILLEGAL` where need be, and return the position's value."""
    best = value(table, position, guess)
    for move in range(MOVES):
        values[move] = ILLEGAL
    moves = legal_cards(position) | legal_swaps(position) << SWAP
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        following, gain = after(position, move)
        values[move] = gain + value(table, following, best - gain)
    return best
