"""A network whose four suits share their weights, so that what it learns in one suit holds in all.

Two layers sum up each suit. The first suit's summary and the total of the other three make an overview. Two
more layers rate each suit's cards, from its summary and the overview.
"""

from itertools import accumulate

from marias.search.cards import wide
from marias.search.compiler import jit, jit_inline, lowest
from marias.search.network import OUTPUTS, PLANES, Network
from marias.search.network.vectors import add_rows, multiply, rectify

BY_SUIT = 22
"""So many planes have a byte for each suit. Every suit sees the whole of the others."""
RATED = BY_SUIT - 1
"""The plane of the cards to rate. A suit without any has outputs of 0."""
_IS_FIRST = 8 * BY_SUIT + 32 * (PLANES - BY_SUIT)
"""One more input, after those of the planes."""
_WIDE, _NARROW, _GENERAL = 128, 64, 16
GENERAL_OUTPUTS = OUTPUTS - _GENERAL
"""The outputs from here on come from the overview. The first 32 rate the cards."""
_PAIR = 2 * _NARROW

SHAPES = (
    (_IS_FIRST + 1, _WIDE),
    (1 + _WIDE, _NARROW),  # a suit's summary
    (1 + _PAIR, _WIDE),  # the overview
    (1 + _WIDE, _PAIR),  # what it means for the first suit, and for each of the others
    (1 + _NARROW, _NARROW),  # what a suit's summary adds to that
    (1 + _NARROW, _NARROW),
    (1 + _NARROW, 8),  # the suit's cards
    (1 + _WIDE, _GENERAL),
)
OUTPUT_LAYERS = 2
_SUMMARY, _OVERVIEW, _CONTEXT, _OWN, _HIDDEN, _CARDS, _OTHERS, SIZE = accumulate(a * b for a, b in SHAPES)


@jit_inline
def _summarise(network: Network, start: int) -> None:
    """Leave each suit's summary in `units`, after room for one layer."""
    weights, planes, active, units, sums = network[:5]
    shared, bits = 0, wide(planes[BY_SUIT]) | wide(planes[BY_SUIT + 1]) << 32
    while bits:
        active[shared], shared, bits = 8 * BY_SUIT + lowest(bits), shared + 1, bits & bits - 1
    for suit in range(4):
        active[shared], used = _IS_FIRST, shared + (suit == 0)
        for first in range(0, BY_SUIT, 8):
            for plane in range(first, min(first + 8, BY_SUIT)):
                bits |= (wide(planes[plane]) >> 8 * suit & 255) << 8 * (plane - first)
            while bits:
                active[used], used, bits = 8 * first + lowest(bits), used + 1, bits & bits - 1
        add_rows(_WIDE, weights, start, active, used, units)
        multiply(_WIDE, _NARROW, weights, start + _SUMMARY, units, sums)
        rectify(_NARROW, sums, units[_WIDE + suit * _NARROW :])


@jit
def forward(network: Network, weight_set: int) -> None:
    weights, planes, _, units, sums, outputs = network[:6]
    start, summaries, context = weight_set * SIZE, units[_WIDE:], sums[_WIDE:]
    _summarise(network, start)
    for unit in range(_NARROW):
        others = summaries[_NARROW + unit] + summaries[2 * _NARROW + unit] + summaries[3 * _NARROW + unit]
        units[unit], units[_NARROW + unit] = summaries[unit], min(others, 32767)
    multiply(_PAIR, _WIDE, weights, start + _OVERVIEW, units, sums)
    rectify(_WIDE, sums, units)
    multiply(_WIDE, _GENERAL, weights, start + _OTHERS, units, outputs[GENERAL_OUTPUTS:])
    multiply(_WIDE, _PAIR, weights, start + _CONTEXT, units, context)
    for output in range(32):
        outputs[output] = 0
    for suit in range(4):
        if planes[RATED] >> 8 * suit & 255:
            multiply(_NARROW, _NARROW, weights, start + _OWN, summaries[suit * _NARROW :], sums)
            added = context[_NARROW if suit else 0 :]
            for unit in range(_NARROW):
                sums[unit] += added[unit]
            rectify(_NARROW, sums, units)
            multiply(_NARROW, _NARROW, weights, start + _HIDDEN, units, sums)
            rectify(_NARROW, sums, units)
            multiply(_NARROW, 8, weights, start + _CARDS, units, outputs[8 * suit :])
