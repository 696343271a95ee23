"""The back of the cards and the icon of the app."""

from art.ornament import blossom, bud, leaf, sprig
from art.palette import CREAM, GOLD, PAPER, RED, ROSE
from art.signs import HEART
from art.svg import around, at, disc, document, dots, line, pair, ring, tag, twin

GROUND = "#a3222f"


def plate(
    x: float, y: float, width: float, height: float, corner: float, fill: str, **more: str | float
) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=corner, fill=fill, **more)


def back() -> str:
    rosette = around(8, at(0, -17, bud(CREAM, GOLD), scale=0.85)) + at(
        0, 0, around(8, disc(0, -36, 2, GOLD)), turn=22.5
    )
    medallion = disc(0, 0, 44, "#751829") + line(ring(44), GOLD, 2) + dots(ring(50), CREAM, 3, 8.72) + rosette
    corner = at(70, -120, leaf(GOLD), turn=-135) + at(70, -120, blossom(CREAM, GOLD), scale=0.7)
    side = at(50, -30, sprig(GOLD, ROSE, CREAM), scale=0.5, turn=22) + disc(66, 0, 3, GOLD)
    half = at(0, -54, sprig(GOLD, CREAM, ROSE), scale=1.2) + pair(
        corner, side, at(42, -106, blossom(ROSE, CREAM), scale=0.7)
    )
    pattern = at(100, 150, around(2, half), medallion, blossom(GOLD, RED, 13))
    return document(
        plate(0, 0, 200, 300, 0, PAPER),
        plate(9, 9, 182, 282, 9, GROUND),
        plate(16, 16, 168, 268, 5, "none", stroke=GOLD, stroke_width=2),
        tag("g", pattern, stroke_linecap="round"),
        box="0 0 200 300",
    )


def icon() -> str:
    """A crowned heart on a card: the marriage."""
    crown = twin("M0 -19L4.5 -12L11 -17L9 -6L0 -6", "#e5a21f")
    card = plate(-17, -24, 34, 48, 5, PAPER) + crown + at(0, 8, twin(HEART, "#c8202f"), scale=0.27)
    return document(
        plate(0, 0, 64, 64, 14, "#1d6b45"),
        at(26, 33, plate(-16, -22, 32, 44, 5, GOLD), turn=-16),
        at(36, 32, card, turn=8),
        box="0 0 64 64",
    )
