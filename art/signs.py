"""The eight suit signs. Each fills the square from -50 to 50."""

from art.palette import BLUE, CREAM, GOLD, GREEN, INK, LIME, PINE, RED, SUIT
from art.svg import at, disc, dots, flat, inked, line, pair, shape, twin, use

HEART = "M0 -24C5 -38 14 -44 25 -44C39 -44 48 -33 48 -19C48 6 16 22 0 48"
LEAF = "M0 -49C9 -30 43 -18 43 11C43 34 16 42 0 27"
NUT = "M0 -49Q3 -44 8 -43C24 -37 27 -14 25 8L0 8"
BALL = "M0 -37C23 -37 40 -20 40 2C40 24 23 41 0 41"

FRENCH = {
    "C": flat(
        disc(0, -25, 22.5, SUIT),
        pair(disc(25.5, 11, 22.5, SUIT)),
        twin("M0 -12L12 -8L14 4L3 14Q5 38 17 48L0 48", SUIT),
    ),
    "S": flat(twin("M0 -49C14 -26 45 -13 45 12C45 35 16 41 4 22Q5 39 17 48L0 48", SUIT)),
    "H": flat(twin(HEART, SUIT)),
    "D": flat(twin("M0 -50Q17 -22 40 0Q17 22 0 50", SUIT)),
}

GERMAN = {
    "C": inked(
        twin("M0 30L4 30L6 48L0 48", "#5b3a20"),
        twin(NUT, "#d9822f"),
        flat(shape(NUT, "#b25a20")),
        line("M-15 -12Q-15 -26 -9 -32", "#f7cd8a", 5),
        twin(NUT, "none"),
        twin("M0 -3Q18 -3 30 1Q35 4 33 12C30 28 16 37 0 37", "#6b4424"),
        dots("M-22 10Q0 4 24 10M-16.5 21Q0 18 18 21", GOLD, 5.5, 11.1),
        width=3,
    ),
    "S": inked(
        twin("M0 20L3 20Q3 38 8 48L0 48", PINE),
        twin(LEAF, "#5fae46"),
        flat(shape(LEAF, GREEN)),
        line("M0 -32V27", PINE, 3.5),
        line("M-2 16Q-18 16 -29 6M-2 0Q-14 -2 -21 -10M-2 -14L-10 -21", PINE, 3),
        line("M3 16Q18 16 29 6M3 0Q14 -2 21 -10M3 -14L10 -21", LIME, 3),
        twin(LEAF, "none"),
        width=3,
    ),
    "H": inked(
        twin(HEART, "#e63c36"),
        flat(shape(HEART, "#bf2130")),
        line("M-37 -19Q-37 -31 -26 -33", "#f9b4a6", 5),
        twin(HEART, "none"),
        width=3,
    ),
    "D": inked(
        disc(0, -39, 9, RED),
        disc(0, 42, 6.5, RED),
        twin(BALL, "#fbcf3f"),
        flat(shape(BALL, "#efac1f")),
        twin(BALL, "none"),
        line("M-25 -17Q-20 -25 -12 -27", CREAM, 5),
        twin("M0 -5Q22 -5 41 -10Q45 -1 42 8Q22 13 0 13", BLUE),
        dots("M-30 1Q0 7 32 1", CREAM, 6, 15.05),
        line("M0 26V40", INK, 5),
        flat(disc(0, 25, 5.5, INK)),
        width=3,
    ),
}


def sign(suit: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """The sign of whichever pack this is drawn into."""
    return at(x, y, use(f"sign-{suit}"), scale=size / 100, turn=turn)
