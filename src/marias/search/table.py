"""The search's memory, in one array: a node counter, room for ordering moves, and the table proper.

Positions between tricks are filed by relative rank: who holds the highest card left of each suit, who the
next, and so on. Two positions filed together have the same game tree, and differ only in what some cards
are worth. So a side that is sure of some points in one is sure of them in the other too, less whatever the
cards have lost in worth. That keeps every bound exact, and saves about five nodes in six.
"""

import numpy as np
from numpy.typing import NDArray

from marias.search.holdings import TRUMPS, closed_up, points_lost
from marias.search.jit import jit, jit_inline
from marias.search.tricks import PACK, QUEENS
from marias.search.weights import WEIGHTS

Table = NDArray[np.int64]

BUCKET_BITS = 14
BUCKET = 8  # four entries of two words, newest first: one cache line

NODES = 0
WEIGHTS_AT = 8
SCORES_AT = 128  # a row of 32 for each number of cards still in the hands
ENTRIES_AT = SCORES_AT + 32 * 32
SIZE = ENTRIES_AT + (BUCKET << BUCKET_BITS)

# An entry's first word is its key. The second has the cards left, and from these bits on the rest.
_DECLARER, _DEFENDERS, _TAG = 32, 40, 48
_SHARES = 0xFFFF << _DECLARER


def new_table() -> Table:
    """An empty table. One thread at a time may use it."""
    memory = np.zeros(SIZE + BUCKET, np.int64)
    table = memory[-memory.ctypes.data % 64 // 8 :][:SIZE]
    table[WEIGHTS_AT : WEIGHTS_AT + WEIGHTS.size] = WEIGHTS.ravel()
    return table


@jit
def forget(table: Table) -> None:
    """From now on the table answers like a new one. It takes some microseconds."""
    table[NODES] = 0
    for word in range(ENTRIES_AT, SIZE):
        table[word] = 0


@jit
def nodes(table: Table) -> int:
    """The cards tried since the table was last empty: a repeatable measure of work."""
    return int(table[NODES])


@jit_inline
def filed(hand0: int, hand1: int, hand2: int, leader: int, swappable: bool) -> tuple[int, int, int]:
    """The position's key, its second word with no bounds, and the bits of that word that must match."""
    left = hand0 | hand1 | hand2
    key = closed_up(hand0 | hand1, left) << 32 | closed_up(hand0 | hand2, left)
    married = (hand0 & hand0 >> 1 & QUEENS) >> 4
    tag = (married * 0x01020408 >> 24 & 15) << 3 | leader << 1 | swappable
    # A marriage must have the same cards above it, and a swap can make one of the very king and queen.
    return key, tag << _TAG | left, -1 << _TAG | married * 0xE0 | (TRUMPS if swappable else 0)


@jit_inline
def _bucket(key: int, word: int) -> int:
    mixed = ((key ^ key >> 29) + (word >> _TAG) * 0x123456789) * 0x1E3779B97F4A7C15
    return ENTRIES_AT + BUCKET * (mixed >> (64 - BUCKET_BITS) & (1 << BUCKET_BITS) - 1)


@jit_inline
def recall(table: Table, key: int, word: int, matching: int) -> tuple[int, int]:
    """The points that the declarer, and that the defenders, are known to be sure of."""
    declarer = defenders = 0
    bucket = _bucket(key, word)
    for entry in range(0, BUCKET, 2):
        known = int(table[bucket + entry + 1])
        if (table[bucket + entry] ^ key) | (known ^ word) & matching == 0:
            lost = points_lost(known & PACK, word & PACK)
            declarer = max(declarer, (known >> _DECLARER & 255) - lost)
            defenders = max(defenders, (known >> _DEFENDERS & 255) - lost)
    return declarer, defenders


@jit_inline
def remember(table: Table, key: int, word: int, found: int, need: int, stake: int) -> None:
    """Note a bound as the share of the `stake` that one side is sure of. The oldest entry makes room."""
    bucket = _bucket(key, word)
    entry = 0
    while entry < BUCKET:
        if table[bucket + entry] == key and table[bucket + entry + 1] & ~_SHARES == word:
            word = int(table[bucket + entry + 1])
            break
        entry += 2
    for older in (6, 4, 2):
        if older <= entry:
            table[bucket + older] = table[bucket + older - 2]
            table[bucket + older + 1] = table[bucket + older - 1]
    share, points = (_DECLARER, found) if found >= need else (_DEFENDERS, stake - found)
    table[bucket] = key
    table[bucket + 1] = word & ~(255 << share) | max(points, 0) << share
