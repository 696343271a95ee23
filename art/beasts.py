"""The animals of the German aces. Each stands on the origin and carries the Daus's second sign."""

from art.ornament import leaf
from art.palette import BLUE, BROWN, CREAM, GOLD, INK, OCHRE, PAPER, RED, ROSE, RUST, SKY, WOOD
from art.signs import sign
from art.svg import at, cord, disc, dots, flat, line, oval, pair, shape, twin

FAWN = "#c27c3e"
FUR = "#dd7a32"


def eye(x: float, y: float, radius: float = 2.6) -> str:
    return flat(disc(x, y, radius, INK), disc(x + radius / 3, y - radius / 3, radius / 3, PAPER))


def squirrel() -> str:
    tail = "M-8 -3C-42 0 -48 -30 -36 -52C-31 -62 -36 -68 -44 -64C-52 -74 -42 -98 -21 -96C2 -92 3 -66 -6 -50"
    ear = "M8 -71Q2 -84 8 -95Q19 -84 17 -73"
    return (
        shape(tail, "#b8521f")
        + line("M-22 -14C-40 -34 -14 -56 -17 -74Q-22 -88 -35 -78", GOLD, 2)
        + dots("M-17 -34C-14 -48 -5 -64 -10 -80", CREAM, 2.4, 7)
        + shape("M-10 0C-24 -20 -12 -46 10 -56L26 -50C32 -32 28 -12 20 0", FUR)
        + shape("M26 -50C32 -32 28 -12 20 0Q8 -30 26 -50", CREAM)
        + line("M-5 -29C10 -34 20 -18 13 -4")
        + shape("M-4 0Q-4 -6 12 -6Q28 -7 29 0", FUR)
        + at(8, -1, shape(ear, RUST))
        + shape("M4 -62C4 -76 20 -80 30 -72Q38 -66 42 -60Q37 -48 20 -49Q4 -50 4 -62", FUR)
        + shape(ear, FUR)
        + flat(shape("M11 -74Q7 -81 9 -87Q14 -81 14 -74", CREAM), oval(20, -57, 5, 3.5, ROSE))
        + eye(26, -65, 3)
        + disc(41, -60, 1.8, INK)
        + line("M30 -55Q34 -53 37 -54")
        + sign("C", 42, -34, 32, 14)
        + cord("M10 -41Q20 -28 34 -30", FUR, 6)
    )


def stag() -> str:
    body = (
        "M-36 -52C-36 -64 -20 -64 -6 -62Q8 -62 12 -72L14 -88L28 -84C28 -70 32 -56 24 -44L21 -24L22 0H17"
        "L14 -24L11 -38Q-4 -33 -18 -40L-27 -24L-26 0H-31L-35 -26L-33 -36Q-37 -44 -36 -52"
    )
    antler = "M2 0C14 -6 20 -18 16 -32M10 -5Q6 -12 7 -18M16 -14Q24 -16 27 -24M17 -21L11 -28"
    return (
        shape("M-24 -44L-12 -40L-20 -23L-14 0H-19L-27 -24M18 -50L38 -40L34 -20L29 -21L31 -35L14 -39", WOOD)
        + at(-34, -57, leaf(PAPER), turn=-45, scale=0.75)
        + shape(body, FAWN)
        + shape("M28 -80C28 -70 32 -56 24 -44Q17 -62 23 -80", CREAM)
        + dots("M-27 -55Q-12 -55 6 -54M-22 -48H4", CREAM, 3, 7.5)
        + line("M-30 -1H-27M18 -1H21M-18 -1H-15", INK, 3.4)
        + at(20, -97, pair(cord(antler, CREAM, 2.4)))
        + at(15, -91, leaf(FAWN), turn=-68, scale=0.9)
        + sign("S", 50, -66, 30, 155)
        + shape("M12 -90Q16 -100 27 -97L43 -87Q44 -81 38 -80L22 -79Q12 -81 12 -90", FAWN)
        + eye(27, -90, 2.2)
        + disc(42, -85.5, 1.8, INK)
    )


def dove() -> str:
    def quills(x: float, y: float, turns: tuple[int, ...], length: float, tip: str) -> str:
        quill = twin("M0 -50C9 -44 7 -20 0 0", PAPER) + flat(twin("M0 -44Q5 -38 0 -28", tip))
        return "".join(at(x, y, quill, turn=turn, scale=length) for turn in turns)

    body = "M-24 -32C-8 -40 6 -48 10 -64C12 -80 34 -80 35 -65C35 -58 32 -54 33 -44C33 -20 2 -8 -24 -32"
    return (
        line("M4 -22V-1M-2 0H10M14 -24L16 -1M11 0H23", RED, 2.2)
        + quills(-12, -30, (-118, -100, -82), 0.78, BLUE)
        + shape("M33 -70L44 -65L33 -62", GOLD)
        + shape(body, PAPER)
        + quills(6, -38, (-64, -48, -32, -16), 1.15, RED)
        + shape("M-14 -46Q-18 -56 -9 -56Q-9 -65 -1 -62Q12 -50 14 -40Q10 -26 -4 -33Q-12 -37 -14 -46", SKY)
        + dots("M14 -57Q22 -49 31 -52", RED, 2.8, 5)
        + eye(27, -68, 2.2)
        + line("M42 -64Q48 -58 48 -44", OCHRE, 1.4)
        + sign("H", 48, -37, 27)
    )


def owl() -> str:
    plumage = line("M0 -50q4 6 8 0q4 6 8 0M-4 -42q4 6 8 0q4 6 8 0M0 -34q4 6 8 0", OCHRE, 1.4)
    wing = shape("M25 -66C40 -54 38 -30 24 -16C16 -32 16 -52 25 -66", BROWN)
    sight = disc(12, -77, 8, GOLD) + eye(12, -77, 4.8)
    body = (
        twin("M0 -20L12 -20L9 -2L0 1", BROWN)
        + twin("M0 -96Q14 -97 20 -95L30 -105Q32 -94 29 -86C34 -60 36 -14 0 -14", FAWN)
        + twin("M0 -60C26 -62 24 -20 0 -18", CREAM)
        + pair(plumage, wing, dots("M27 -56Q30 -42 25 -26", GOLD, 2.6, 6.5))
        + twin("M0 -84C8 -96 27 -92 26 -76C25 -62 8 -60 0 -67", PAPER)
        + pair(sight)
        + twin("M0 -74L4 -70L0 -60", RUST)
    )
    branch = cord("M-41 -11Q-10 -16 20 -14Q42 -14 54 -28", WOOD, 4.5)
    claws = pair(*(oval(x, -14, 2, 4.4, GOLD) for x in (7, 11, 15)))
    return at(-4, -16, body, branch, claws, line("M44 -18V-4", RED, 1.8), sign("D", 44, 4, 27))


BEASTS = {"C": squirrel, "S": stag, "H": dove, "D": owl}
