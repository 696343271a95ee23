"""A network in which each layer is fully connected to the next."""

from itertools import accumulate, pairwise

import numpy as np

from marias.search.compiler import jit, lowest
from marias.search.network import OUTPUTS, PLANES, Network
from marias.search.network.vectors import add_rows, multiply, rectify

_WIDE, _NARROW = 256, 128
_WIDTHS = (_WIDE, _NARROW, _NARROW, OUTPUTS)
SHAPES = ((PLANES * 32, _WIDE), *((1 + below, above) for below, above in pairwise(_WIDTHS)))
OUTPUT_LAYERS = 1
_SECOND, _THIRD, _LAST, SIZE = accumulate(rows * width for rows, width in SHAPES)
_FIRST_BLOCK, _SECOND_BLOCK = 64, OUTPUTS - 64


@jit
def forward(network: Network, weight_set: int) -> None:
    weights, planes, active, units, sums, outputs = network[:6]
    start, used = weight_set * SIZE, 0
    for plane in range(0, PLANES, 2):
        bits = np.int64(planes[plane]) | np.int64(planes[plane + 1]) << 32
        while bits:
            active[used], used = plane * 32 + lowest(int(bits)), used + 1
            bits &= bits - 1
    add_rows(_WIDE, weights, start, active, used, units)
    multiply(_WIDE, _NARROW, weights, start + _SECOND, units, sums)
    rectify(_NARROW, sums, units)
    multiply(_NARROW, _NARROW, weights, start + _THIRD, units, sums)
    rectify(_NARROW, sums, units)
    multiply(_NARROW, _FIRST_BLOCK, weights, start + _LAST, units, outputs)
    start += _LAST + (1 + _NARROW) * _FIRST_BLOCK
    multiply(_NARROW, _SECOND_BLOCK, weights, start, units, outputs[_FIRST_BLOCK:])
