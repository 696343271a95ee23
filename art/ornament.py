"""Flowers, leaves and vines in the manner of painted furniture."""

from art.svg import around, at, disc, line, pair, shape, twin


def leaf(colour: str) -> str:
    """Grows upwards from the origin, 18 long."""
    return twin("M0 -18C6 -12 6 -5 0 0", colour)


def blossom(petal: str, eye: str, radius: float = 10) -> str:
    return around(6, disc(0, -radius * 0.62, radius * 0.38, petal)) + disc(0, 0, radius * 0.4, eye)


def bud(petal: str, heart: str) -> str:
    """A tulip head that stands on the origin, 22 high."""
    return twin("M0 -22Q8 -14 4 -3L0 0", heart) + pair(shape("M0 0C13 0 8 -13 13 -19C3 -17 -1 -8 0 0", petal))


def sprig(green: str, petal: str, heart: str) -> str:
    """A tulip between two scrolls; it stands on the origin, 60 high and 64 wide."""
    scroll = line("M0 0C4 -14 16 -22 25 -18C34 -13 28 -2 21 -5Q17 -8 21 -11", green, 1.6)
    leaves = at(0, -18, leaf(green), turn=42) + at(17, -19, leaf(green), turn=38, scale=0.75)
    return (
        line("M0 0V-40", green, 1.6)
        + pair(scroll, leaves, disc(14, -41, 2, petal))
        + at(0, -38, bud(petal, heart))
    )


def laurel(radius: float, turns: range, colour: str, berry: str) -> str:
    """Pairs of leaves along a circle, at the given angles clockwise from the top."""
    twig = at(0, 0, leaf(colour), turn=-58, scale=0.7) + at(0, 0, leaf(colour), turn=-122, scale=0.7)
    return "".join(at(0, 0, at(0, -radius, twig, disc(0, 0, 1.7, berry)), turn=turn) for turn in turns)
