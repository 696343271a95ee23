"""A small network that says, from what one seat knows, how much better each move is than the others.

`training/selfplay.py` made the weights. There are two sets: for the bid and declaration, and for the tricks.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.search.bits import lowest
from marias.search.features import PLANES, observe, output_of
from marias.search.game import FINISHED, PLAYING, STAGE, Game, advance, legal_moves
from marias.search.jit import jit, jit_inline
from marias.search.vectors import FRACTION, add_rows, multiply

WEIGHTS_FILE = Path(__file__).with_name("network.npz")

INPUTS, WIDE, MIDDLE, NARROW, OUTPUTS = PLANES * 32, 256, 128, 64, 64
# The last row of each layer but the first is its bias.
SHAPES = ((INPUTS, WIDE), (WIDE + 1, MIDDLE), (MIDDLE + 1, NARROW), (NARROW + 1, OUTPUTS))
_SECOND, _THIRD, _FOURTH, SIZE = (int(end) for end in np.cumsum([rows * width for rows, width in SHAPES]))

STEP = 2.0**-FRACTION
"""A weight is a whole number of these."""
UNIT = 10.0
"""Sheet points to one unit of output."""
WINS_SCALE = 10.0
"""What one sheet point under `wins` counts as, so that both scorings are of one size."""


class Network(NamedTuple):
    """The weights, with room to work in. One thread at a time may use it."""

    weights: NDArray[np.int16]
    planes: NDArray[np.uint32]
    rows: NDArray[np.int64]
    units: NDArray[np.int16]
    sums: NDArray[np.int32]


def layers(weights: NDArray[Any]) -> list[NDArray[Any]]:
    """Views of one set's matrices."""
    parts = np.split(weights, [_SECOND, _THIRD, _FOURTH])
    return [part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)]


def packed(weights: NDArray[np.int16]) -> NDArray[np.int16]:
    """Both sets as `multiply` wants them, starting on a cache line so that no load straddles two."""
    room = np.empty(weights.size + 32, np.int16)
    copy = room[-room.ctypes.data % 64 // 2 :][: weights.size]
    copy[:] = weights
    for half in copy.reshape(2, SIZE):
        for layer in layers(half)[1:]:
            layer[:-1] = layer[:-1].reshape(-1, 2, layer.shape[1]).swapaxes(1, 2).reshape(-1, layer.shape[1])
    return copy


@cache
def learned() -> tuple[NDArray[np.int16], NDArray[np.float64]]:
    """The weights, and the edge that each seat expects of a new deal, by scoring (`points`, `wins`)."""
    with np.load(WEIGHTS_FILE) as stored:
        return packed(stored["weights"]), stored["new_deal"]


def new_network(weights: NDArray[np.int16] | None = None) -> Network:
    return Network(
        learned()[0] if weights is None else weights,
        np.zeros(PLANES, np.uint32),
        np.zeros(INPUTS, np.int64),
        np.zeros(WIDE, np.int16),
        np.zeros(MIDDLE, np.int32),
    )


@jit_inline
def _fire(network: Network, width: int) -> None:
    for unit in range(width):
        network.units[unit] = min(max(network.sums[unit] >> FRACTION, 0), 32767)


@jit
def think(network: Network, game: Game) -> int:
    """Weigh the moves of the seat on turn. Returns what `worth` needs to read them."""
    weights, planes, rows, units, sums = network
    order = observe(game, planes)
    used = 0
    for plane in range(0, PLANES, 2):
        bits = np.int64(planes[plane]) | np.int64(planes[plane + 1]) << 32
        while bits:
            rows[used] = plane * 32 + lowest(int(bits))
            bits &= bits - 1
            used += 1
    start = SIZE if game[STAGE] == PLAYING else 0
    add_rows(WIDE, weights, start, rows, used, units)
    multiply(MIDDLE, weights, start + _SECOND, units, WIDE, sums)
    _fire(network, MIDDLE)
    multiply(NARROW, weights, start + _THIRD, units, MIDDLE, sums)
    _fire(network, NARROW)
    multiply(OUTPUTS, weights, start + _FOURTH, units, NARROW, sums)
    return order


@jit_inline
def worth(network: Network, order: int, move: int) -> float:
    """After `think`: a legal move's worth in sheet points. Only differences between moves mean anything."""
    return UNIT * STEP * STEP * float(network.sums[output_of(move, order)])


@jit
def best_move(network: Network, game: Game) -> int:
    moves = legal_moves(game)
    best = lowest(moves)
    if moves & (moves - 1):
        order, top = think(network, game), -np.inf
        while moves:
            move = lowest(moves)
            moves &= moves - 1
            if worth(network, order, move) > top:
                best, top = move, worth(network, order, move)
    return best


@jit
def play_out(network: Network, game: Game) -> None:
    """Finish the round. Each seat makes the network's best move, knowing only what it would know."""
    while game[STAGE] < FINISHED:
        advance(game, best_move(network, game))


@jit
def losses(network: Network, game: Game, found: NDArray[np.float64]) -> None:
    """Fill `found[move]` with the points that each legal move seems to lose against the best."""
    order, top = think(network, game), -np.inf
    for move in range(OUTPUTS):
        found[move] = worth(network, order, move) if legal_moves(game) >> move & 1 else -np.inf
        top = max(top, found[move])
    for move in range(OUTPUTS):
        found[move] = top - found[move]
