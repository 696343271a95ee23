"""A perceptron on 16-bit integers, whose inputs are planes of 32 bits. It can hold several weight sets."""

from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from marias.search.compiler import Ints, aligned_zeros, jit, lowest
from marias.search.network.vectors import FRACTION, add_rows, multiply

PLANES = 24
INPUTS, WIDE, NARROW, OUTPUTS = PLANES * 32, 256, 128, 72
_NARROW_LAYERS = 2
_WIDTHS = (WIDE, *[NARROW] * _NARROW_LAYERS, OUTPUTS)
SHAPES = ((INPUTS, WIDE), *((1 + below, above) for below, above in pairwise(_WIDTHS)))
"""Of the layers. Each but the first begins with a row for its bias."""
_ENDS = np.cumsum([rows * width for rows, width in SHAPES])
SIZE = int(_ENDS[-1])
# LLVM multiplies ten times as fast where the width is a power of 2, so the outputs come in two blocks.
_FIRST_OUTPUTS, _LAST_OUTPUTS = 64, OUTPUTS - 64

STEP = 2.0**-FRACTION
"""A weight is a whole number of these, and an output a whole number of their square."""
UNIT = 20.0
"""The policy's points to one unit of output."""
MOST_MOVES = 128
_ROWS = 1 << 15
_MIXER = np.uint64(0x9E3779B97F4A7C15)
"""Odd, with well-spread bits, so that two inputs all but never get the same key."""

Planes: TypeAlias = NDArray[Any]
Moves: TypeAlias = NDArray[Any]
"""Room for `MOST_MOVES` moves, a byte each."""


class Network(NamedTuple):
    """Packed weights and scratch arrays. One thread at a time may use it."""

    weights: NDArray[np.int16]
    planes: Planes
    active: Ints
    units: NDArray[np.int16]
    outputs: NDArray[np.int32]
    moves: Moves
    keys: NDArray[np.uint64]
    remembered: NDArray[np.int32]
    """The outputs of some earlier inputs, in the row of their key."""


def layers(weights: NDArray[Any]) -> list[NDArray[Any]]:
    """Views of the matrices, each by weight set."""
    parts = np.split(weights.reshape(-1, SIZE), _ENDS[:-1], axis=1)
    return [part.reshape(-1, *shape) for part, shape in zip(parts, SHAPES, strict=True)]


def packed(weights: NDArray[np.int16]) -> NDArray[np.int16]:
    """A copy in the order that `add_rows` and `multiply` read."""
    copy = aligned_zeros(weights.size, np.int16)
    copy[:] = weights.ravel()
    for layer in (one_set for matrices in layers(copy)[1:] for one_set in matrices):
        blocks = [layer] if layer.shape[1] == NARROW else np.hsplit(layer, [_FIRST_OUTPUTS])
        pairs = [(block[0], block[1:].reshape(-1, 2, block.shape[1]).swapaxes(1, 2)) for block in blocks]
        layer.flat = np.concatenate([part for pair in pairs for part in pair], axis=None)
    return copy


def new_network(weights: NDArray[np.int16]) -> Network:
    planes, active, moves = np.zeros(PLANES, np.uint32), np.zeros(INPUTS, np.int64), np.zeros(MOST_MOVES, "B")
    units, outputs = np.zeros(WIDE, np.int16), np.zeros(NARROW, np.int32)
    keys, remembered = np.zeros(_ROWS, np.uint64), np.empty((_ROWS, OUTPUTS), np.int32)
    return Network(weights, planes, active, units, outputs, moves, keys, remembered)


@jit
def forward_once(network: Network, weight_set: int) -> None:
    """Like `forward`, but quick for inputs that it has met. A seat sees the same in many sampled deals."""
    key = np.uint64(weight_set + 1) * _MIXER
    for plane in network.planes:
        key = (key ^ plane) * _MIXER
        key ^= key >> np.uint64(32)
    row = key % np.uint64(_ROWS)
    if network.keys[row] == key:
        for output in range(OUTPUTS):
            network.outputs[output] = network.remembered[row, output]
        return
    forward(network, weight_set)
    network.keys[row] = key
    for output in range(OUTPUTS):
        network.remembered[row, output] = network.outputs[output]


@jit
def forward(network: Network, weight_set: int) -> None:
    """Work out `outputs` from `planes`. Most inputs and units are 0, and only the others are visited."""
    weights, planes, active, units, outputs = network[:5]
    start, used = weight_set * SIZE, 0
    for plane in range(0, PLANES, 2):
        bits = np.int64(planes[plane]) | np.int64(planes[plane + 1]) << 32
        while bits:
            active[used], used = plane * 32 + lowest(int(bits)), used + 1
            bits &= bits - 1
    add_rows(WIDE, weights, start, active, used, units)
    for layer in range(_NARROW_LAYERS + 1):
        used = 0
        for pair in range(NARROW // 2 if layer else WIDE // 2):
            active[used] = pair
            used += units[2 * pair] | units[2 * pair + 1] != 0
        if layer == _NARROW_LAYERS:
            multiply(_FIRST_OUTPUTS, weights, start + _ENDS[layer], units, active, used, outputs)
            start += SIZE - (1 + NARROW) * _LAST_OUTPUTS
            multiply(_LAST_OUTPUTS, weights, start, units, active, used, outputs[_FIRST_OUTPUTS:])
            return
        multiply(NARROW, weights, start + _ENDS[layer], units, active, used, outputs)
        for unit in range(NARROW):
            units[unit] = min(max(outputs[unit] >> FRACTION, 0), 32767)
