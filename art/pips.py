"""The signs of a seven to a ten: each half of the panel holds its share like the face of a die."""

from typing import NamedTuple

from art.ornament import sprig
from art.palette import GOLD, OCHRE
from art.signs import sign
from art.svg import at, flat, upside_down


class Layout(NamedTuple):
    size: float
    upper_half: list[tuple[float, float]]
    middle_row: list[float]


LAYOUTS = {
    "7": Layout(48, [(100, 45), (158, 45), (129, 98)], [100]),
    "8": Layout(48, [(100, 48), (158, 48), (100, 116), (158, 116)], []),
    "9": Layout(47, [(100, 44), (158, 44), (129, 97)], [42, 100, 158]),
    "T": Layout(44, [(97, 39), (161, 39), (129, 81), (97, 123), (161, 123)], []),
}


def pips(rank: str, suit: str, scale: float = 1) -> str:
    layout = LAYOUTS[rank]
    size = round(layout.size * scale)
    upper = "".join(sign(suit, x, y, size) for x, y in layout.upper_half)
    if rank == "7":
        # A seven leaves two bays of the panel empty.
        upper += flat(at(161, 176, sprig(OCHRE, GOLD, OCHRE), scale=0.72))
    return upper + upside_down(upper) + "".join(sign(suit, x, 150, size) for x in layout.middle_row)
