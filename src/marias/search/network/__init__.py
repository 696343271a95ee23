"""The policy network, on 16-bit integers. Its inputs are planes of 32 bits. It has several weight sets."""

from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from marias.search.compiler import Ints, aligned_zeros
from marias.search.network.vectors import FRACTION

PLANES, OUTPUTS = 24, 72
STEP = 2.0**-FRACTION
"""A weight is a whole number of these, and an output a whole number of their square."""
UNIT = 20.0
"""The policy's points to one unit of output."""
MOST_MOVES = 128
_REMEMBERED = 1 << 15
_SCRATCH = 1024

Planes: TypeAlias = NDArray[Any]
Moves: TypeAlias = NDArray[Any]
"""Room for `MOST_MOVES` moves, a byte each."""


class Network(NamedTuple):
    """Packed weights and scratch arrays. One thread at a time may use it."""

    weights: NDArray[np.int16]
    planes: Planes
    active: Ints
    units: NDArray[np.int16]
    sums: NDArray[np.int32]
    outputs: NDArray[np.int32]
    moves: Moves
    keys: NDArray[np.uint64]
    remembered: NDArray[np.int32]
    """The outputs of some earlier inputs, in the row of their key."""


class Architecture(Protocol):
    """A module: `perceptron` or `suitwise`."""

    SHAPES: tuple[tuple[int, int], ...]
    """Of the layers. Each but the first begins with a row for its bias."""
    SIZE: int
    """Of one weight set."""
    OUTPUT_LAYERS: int
    """They come last."""

    def forward(self, network: Network, weight_set: int) -> None:
        """Work out `outputs` from `planes`. Most inputs and units are 0, and only the others are visited."""


def layers(architecture: Architecture, weights: NDArray[Any]) -> list[NDArray[Any]]:
    """Views of the matrices, each by weight set."""
    ends = np.cumsum([rows * width for rows, width in architecture.SHAPES])
    parts = np.split(weights.reshape(-1, architecture.SIZE), ends[:-1], axis=1)
    return [part.reshape(-1, *shape) for part, shape in zip(parts, architecture.SHAPES, strict=True)]


def packed(architecture: Architecture, weights: NDArray[np.int16]) -> NDArray[np.int16]:
    """A copy in the order that `add_rows` and `multiply` read."""
    copy = aligned_zeros(weights.size, np.int16)
    copy[:] = weights.ravel()
    for layer in (one_set for matrices in layers(architecture, copy)[1:] for one_set in matrices):
        # LLVM multiplies ten times as fast where the width is a power of 2, so other widths are split in two.
        blocks = [block for block in np.hsplit(layer, [1 << layer.shape[1].bit_length() - 1]) if block.size]
        pairs = [(block[0], block[1:].reshape(-1, 2, block.shape[1]).swapaxes(1, 2)) for block in blocks]
        layer.flat = np.concatenate([part for pair in pairs for part in pair], axis=None)
    return copy


def new_network(weights: NDArray[np.int16]) -> Network:
    return Network(
        weights,
        planes=np.zeros(PLANES, np.uint32),
        active=np.zeros(_SCRATCH, np.int64),
        units=aligned_zeros(_SCRATCH, np.int16),
        sums=aligned_zeros(_SCRATCH, np.int32),
        outputs=np.zeros(OUTPUTS, np.int32),
        moves=np.zeros(MOST_MOVES, np.uint8),
        keys=np.zeros(_REMEMBERED, np.uint64),
        remembered=np.empty((_REMEMBERED, OUTPUTS), np.int32),
    )
