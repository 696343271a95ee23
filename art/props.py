"""What the courts hold. The origin is the fist; nothing rises above -88 or is wider than 40."""

from art.ornament import blossom, leaf
from art.palette import BLUE, CREAM, GOLD, GREEN, INK, OCHRE, PAPER, RED, ROSE, SKY, STEEL, WINE, WOOD
from art.svg import at, beads, cord, disc, dots, flat, line, oval, pair, shape, twin


def fist(skin: str, sleeve: str) -> str:
    arm = shape("M-5 9L11 6L19 70H-14", sleeve) + cord("M-5 12L11 9", PAPER, 5)
    hand = shape("M-5 -8H4Q11 -6 11 1Q10 8 4 8H-4Q-8 7 -6.5 4Q-9 2 -7 0Q-9 -3 -7 -4Q-8 -7 -5 -8", skin)
    return arm + hand + line("M-6 -4H1M-6 0H1M-6 4H1", width=0.8)


def shaft(top: float, colour: str = WOOD) -> str:
    return cord(f"M0 {top:g}V40", colour, 3)


def sword() -> str:
    blade = twin("M0 -88L5.5 -77L5 -14L0 -14", PAPER) + flat(shape("M0 -86L5 -77L4.4 -15H0", STEEL))
    return blade + shaft(-12) + cord("M-13 -17Q0 -10 13 -17", GOLD, 3.6) + disc(0, -14, 3.4, RED)


def sceptre(jewel: str) -> str:
    lily = twin("M0 -86Q9 -76 3 -68C14 -78 19 -60 5 -60L3 -54L0 -54", GOLD)
    return (
        shaft(-56, GOLD)
        + lily
        + oval(0, -56, 6, 3.4, jewel)
        + oval(0, -34, 4.6, 3, jewel)
        + oval(0, -14, 4.6, 3, GOLD)
    )


def orb(colour: str) -> str:
    cross = twin("M0 -58L3.5 -58L2 -51L9 -52.5L9 -45.5L2 -47L3.5 -36L0 -36", GOLD)
    globe = disc(0, -22, 15, colour) + cord("M-14 -23Q0 -17 14 -23M0 -36V-21", GOLD, 3.4)
    return cross + globe + dots("M-10 -21.5Q0 -18 11 -22", PAPER, 1.8, 5)


def goblet() -> str:
    cup = twin("M0 -48L15 -48C15 -30 9 -26 3 -23L2.5 6L0 6", GOLD) + oval(0, -48, 15, 3.6, WINE)
    return cup + dots("M-9 -38Q0 -34 10 -38", RED, 3.6, 9.2) + oval(0, -17, 5.5, 3, GOLD)


def halberd(tassel: str) -> str:
    axe = shape("M-14 -60L-2 -63L6 -63L12 -72Q22 -58 12 -44L6 -53L-2 -54", STEEL)
    return (
        shaft(-66)
        + axe
        + twin("M0 -88L4.5 -73L1.5 -66L1.5 -48L0 -48", STEEL)
        + twin("M0 -46L3 -45L6 -32L0 -33", tassel)
    )


def pennant(colour: str) -> str:
    flag = shape("M-8 -72Q4 -76 19 -70L10 -59L19 -46Q4 -52 -8 -46", colour) + line(
        "M-6 -60Q0 -62 7 -60", GOLD, 3
    )
    return at(0, 0, at(8, 0, flag), shaft(-74), twin("M0 -88L4 -78L0 -72", GOLD), turn=-8)


def stem() -> str:
    leaves = at(0, -16, leaf(GREEN), turn=42, scale=1.15) + at(0, -26, leaf(GREEN), turn=-40)
    return cord("M0 8Q-2 -24 1 -50", GREEN, 1.8) + leaves


def rose() -> str:
    heart = disc(0, 0, 7.5, ROSE) + line("M0 0a2 2 0 1 1 2 -3a4.5 4.5 0 1 1 -6.5 0", WINE, 1)
    return stem() + at(1, -58, blossom(RED, RED, 15), heart)


def tulip(colour: str) -> str:
    petals = twin("M0 -28Q10 -20 7 -4L0 0", GOLD) + pair(
        shape("M0 1C16 0 12 -16 15 -25C4 -21 -2 -10 0 1", colour)
    )
    return stem() + at(1, -48, petals)


def fan(colour: str) -> str:
    rib = twin("M0 -46Q6 -46 6 -40L0 0", PAPER) + flat(twin("M0 -45Q5 -45 5 -40L4 -31L0 -32", colour))
    ribs = (at(-2, -3, rib, flat(disc(0, -38, 1.6, GOLD)), turn=turn) for turn in (-36, 20, -22, 6, -8))
    return "".join(ribs)


def mirror() -> str:
    glass = (
        oval(0, -46, 14, 19, GOLD)
        + oval(0, -46, 10, 15, SKY)
        + line("M-5 -46L3 -55M-3 -39L5 -48", PAPER, 1.6)
    )
    return shaft(-28, GOLD) + glass + disc(0, -68, 3.4, PAPER) + oval(0, -24, 5, 3, GOLD)


def key() -> str:
    bow = at(0, -60, blossom(GOLD, CREAM, 13))
    return shaft(-50, GOLD) + shape("M2 -32H14V-27H9V-23H14V-17H2", GOLD) + bow + oval(0, -44, 5, 2.4, GOLD)


def lute() -> str:
    body = twin("M0 -44C8 -42 17 -24 17 -14C17 0 8 3 0 3", OCHRE) + disc(0, -23, 5, INK)
    pegs = pair(line("M3 -78H8M3 -72H8", INK, 2))
    neck = twin("M0 -82L4 -82L4.5 -68L3 -66L3.5 -34L0 -34", WOOD)
    return body + pegs + neck + pair(line("M1.2 -68V-11", CREAM, 0.6)) + line("M-6 -11H6", INK, 2.4)


def arrows(colour: str) -> str:
    arrow = (
        cord("M0 8V-70", OCHRE, 1.4) + twin("M0 -70L5 -77L5 -61L0 -54", colour) + line("M0 -72V-54", GOLD, 1)
    )
    return at(0, 0, arrow, turn=-10, scale=0.92) + at(0, 0, arrow, turn=11, scale=0.92) + at(0, -7, arrow)


def horn() -> str:
    bell = shape("M-3 8C-16 -14 -12 -36 -8 -58L17 -48C2 -36 -4 -18 3 6", CREAM)
    bands = cord("M-11 -34L2 -30M-9 -16L-1 -16", GOLD, 2.6)
    return bell + bands + at(4.5, -53, oval(0, 0, 14, 5, GOLD), oval(0, 0, 10, 2.4, WOOD), turn=22)


def tankard() -> str:
    mug = twin("M0 -42L12 -42L14 -6L0 -6", GOLD) + line("M-6 -34V-13M0 -34V-13M6 -34V-13", OCHRE, 2)
    foam = shape("M-13 -39C-20 -46 -11 -53 -6 -50C-3 -58 8 -56 9 -50C18 -50 17 -39 10 -39Q8 -30 4 -38", PAPER)
    return at(-3, 0, cord("M12 -34C23 -35 23 -15 13 -15", STEEL, 2.6), mug, foam)


def scroll() -> str:
    sheet = shape("M-13 -56H13Q16 -32 12 -6H-14Q-10 -32 -13 -56", PAPER)
    writing = line("M-6 -46H8M-6 -40H8M-6 -34H4", BLUE, 1.2)
    return sheet + writing + cord("M-14 -57H14", CREAM, 5) + disc(3, -21, 5, RED)


def axe() -> str:
    head = shape("M-7 -70H4Q10 -71 16 -77Q22 -62 15 -48Q10 -58 4 -59H-7", STEEL)
    return shaft(-75) + head + line("M15 -71Q18 -62 14 -54", PAPER, 1.6)


def wheat() -> str:
    grains = (pair(at(0, y, leaf(GOLD), turn=28, scale=0.5)) for y in (-62, -55, -48, -41))
    ear = line("M0 20V-60", OCHRE, 1.8) + at(0, -65, leaf(GOLD), scale=0.55) + "".join(grains)
    return pair(at(0, 0, ear, turn=13, scale=0.86)) + at(0, -6, ear)


def maypole() -> str:
    ribbons = line("M-10 -56Q-16 -44 -11 -36T-12 -20", RED, 2.6) + line(
        "M10 -56Q16 -44 11 -36T12 -20", BLUE, 2.6
    )
    tree = twin("M0 -86L7 -75L4 -75L10 -65L0 -65", GREEN)
    wreath = beads("M-12 -57Q0 -49 13 -58", GREEN, 5) + dots("M-12 -57Q0 -49 13 -58", PAPER, 2.4, 6)
    return shaft(-66, PAPER) + dots("M0 -46V-10", RED, 3, 7) + ribbons + tree + wreath


def lantern() -> str:
    glass = twin("M0 -64L11 -64L8 -38L0 -38", GOLD) + flat(twin("M0 -59Q7 -46 0 -43", PAPER))
    return (
        shaft(-36)
        + glass
        + disc(0, -78, 3.4, "none")
        + twin("M0 -76L14 -64L0 -64", RED)
        + cord("M-9 -37H9", RED, 2.6)
    )
