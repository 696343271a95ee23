"""The plan of a card, 200 by 300, and of the sprite that holds a pack.

The page lays a large index over the top left corner (62 by 112) and the opposite one, so all art keeps
to the notched panel between them.
"""

from typing import NamedTuple

from art.heads import Hair
from art.palette import GOLD, OCHRE, PAPER
from art.signs import sign
from art.svg import at, cord, disc, document, dots, flat, flipped, inked, line, shape, tag, upside_down, use

PANEL = (
    "M76 8H182Q192 8 192 18V184H146Q134 184 134 196V282Q134 292 124 292"
    "H18Q8 292 8 282V116H54Q66 116 66 104V18Q66 8 76 8"
)
SLANT = 16.7
HEAD = (113, 73)


class Court(NamedTuple):
    head: Hair
    hat: str
    dress: str
    held: str
    looks_left: bool = False
    collar: str = ""


def panel(tint: str) -> str:
    return flat(shape(PANEL, tint))


def frame(colour: str = OCHRE) -> str:
    return line(PANEL, colour, 1.8)


def bust(court: Court) -> str:
    turned = flipped if court.looks_left else str
    behind = at(0, 0, court.collar, turned(court.head.behind), scale=1.1)
    front = at(0, 0, turned(court.head.front + court.hat), scale=1.1)
    return at(*HEAD, behind, court.dress, front)


def above_the_sash(*children: str) -> str:
    """Cuts a figure off along the slanted sash. A nested viewport does it, where a clip path would not
    survive being used from another file."""
    upright = tag("g", *children, transform=f"translate(100 200)skewY({-SLANT})translate(-100 -150)")
    viewport = tag("svg", upright, x=-100, y=-200, width=200, height=200, overflow="hidden")
    return tag("g", viewport, transform=f"translate(100 150)skewY({SLANT})")


def sash(colour: str) -> str:
    ribbon = flat(shape("M-92 -5.5H92V5.5H-92", colour)) + dots("M-84 0H-10M84 0H10", PAPER, 3, 10)
    edges = tag("g", cord("M-91.5 -5H91.5M-91.5 5H91.5", GOLD, 1.6), stroke_linecap="butt")
    slanted = tag("g", ribbon, edges, transform=f"skewY({SLANT})")
    return at(100, 150, slanted, disc(0, 0, 8, GOLD), disc(0, 0, 4, colour), flat(disc(0, 0, 1.4, PAPER)))


def double_headed(name: str, ground: str, half: str, colour: str) -> str:
    top = tag("g", above_the_sash(half), id=f"half-{name}")
    return ground + top + upside_down(use(f"half-{name}")) + sash(colour) + frame()


def sprite(signs: dict[str, str], cards: dict[str, str]) -> str:
    return document(
        tag("defs", *(tag("g", drawing, id=f"sign-{suit}") for suit, drawing in signs.items())),
        *(tag("symbol", sign(suit, 50, 50, 100), id=suit, viewBox="0 0 100 100") for suit in signs),
        *(tag("symbol", inked(card), id=name, viewBox="0 0 200 300") for name, card in cards.items()),
    )
