"""The table of what is known about positions between tricks. It also counts the nodes searched."""

import numpy as np
from numpy.typing import NDArray

from marias.search.jit import jit

Table = NDArray[np.int64]

BITS = 17
NODES, AGE, HEADER = 0, 1, 8


def new_table() -> Table:
    """An empty table. One thread at a time may use it."""
    table = np.zeros(HEADER + (2 << BITS), np.int64)
    table[AGE] = 1
    return table


@jit
def forget(table: Table) -> None:
    """From now on the table answers like a new one. It takes no time: older entries stop matching."""
    table[NODES] = 0
    table[AGE] += 1


@jit
def nodes(table: Table) -> int:
    """The cards tried since the table was last empty: a repeatable measure of work."""
    return int(table[NODES])
