"""What the courts wear. The origin is the head's; the shoulders start at 40 and the sash hides the hem."""

from art.ornament import blossom
from art.palette import BROWN, CREAM, GOLD, INK, OCHRE, PAPER, RED, STEEL
from art.svg import at, beads, cord, disc, dots, flat, line, oval, pair, shape, twin

SHOULDER = "C24 42 44 41 53 51C61 60 63 84 64 112L0 112"


def torso(colour: str) -> str:
    return twin(f"M0 40L11 35{SHOULDER}", colour)


def buttons(x: float, top: float, colour: str = GOLD) -> str:
    return "".join(disc(x, y, 2.1, colour) for y in (top, top + 8, top + 16, top + 24))


def puffs(colour: str, slash: str) -> str:
    sleeve = shape("M34 46C50 38 66 52 64 72Q52 80 38 76Q33 60 34 46", colour)
    slashes = flat(shape("M40 48Q47 58 44 73Q39 60 40 48M47 47Q57 56 54 73Q50 58 47 47", slash))
    return pair(sleeve, slashes, cord("M38 77Q52 81 63 73", GOLD, 3))


def ruff() -> str:
    pleats = ((24, 29), (19, 35), (11, 39), (4, 41))
    return pair(*(at(x, y, oval(0, 0, 4.6, 7, PAPER), turn=-x * 2.6) for x, y in pleats))


def medal(y: float, jewel: str) -> str:
    return disc(0, y, 6.5, GOLD) + disc(0, y, 3.4, jewel)


def ermine_tails(*places: tuple[float, float]) -> str:
    return pair(flat(*(at(x, y, twin("M0 -3.5Q1 0 2.2 3L0 2", INK)) for x, y in places)))


def ermine_cape(robe: str, lining: str) -> str:
    cape = twin("M0 40L11 35C24 41 44 40 54 51Q58 57 59 63Q50 70 41 66Q32 74 22 69Q10 74 0 66", PAPER)
    tails = ermine_tails((34, 49), (48, 57), (36, 60), (24, 63))
    front = twin("M0 60L13 60L16 112L0 112", lining) + pair(line("M24 70L27 112", GOLD, 3))
    return torso(robe) + front + cape + tails + beads("M-23 42Q0 80 23 42", GOLD, 3.8) + medal(64, robe)


def mantle(robe: str, tunic: str, fur: str = PAPER) -> str:
    lapel = shape("M11 34Q26 36 39 44Q40 56 30 62L28 112H15Q17 60 11 34", fur)
    tails = ermine_tails((22, 45), (31, 50), (23, 59), (22, 73), (22, 87))
    lattice = line("M-14 50L14 78M-14 64L14 92M14 50L-14 78M14 64L-14 92", GOLD, 1.1)
    brocade = pair(
        *(flat(at(x, y, blossom(GOLD, robe), scale=0.45)) for x, y in ((47, 58), (38, 74), (54, 78)))
    )
    return torso(robe) + brocade + twin("M0 40L14 38L18 112L0 112", tunic) + lattice + pair(lapel) + tails


def armour(cloak: str) -> str:
    plate = twin("M0 40L11 35L30 44L34 112L0 112", STEEL) + line("M0 44V100")
    lames = (at(0, y, shape("M28 42C44 37 59 48 61 62Q44 56 31 60", STEEL)) for y in (8, 0))
    rim = cord("M31 60Q44 56 60 62", GOLD, 2) + disc(30, 48, 4.6, GOLD)
    scarf = shape("M-30 47Q-4 76 30 47L31 60Q0 90 -31 60", cloak) + line("M-29 55Q-2 82 29 55", GOLD, 1.3)
    return torso(cloak) + plate + scarf + pair(*lames, rim)


def stole(robe: str, tunic: str) -> str:
    collar = twin("M0 42L12 34L36 43Q34 70 0 72", GOLD)
    jewels = dots("M-28 47Q0 82 29 46", robe, 5, 8.9) + line("M-20 41Q0 66 20 41", OCHRE)
    stripes = pair(line("M45 49Q51 70 51 112", GOLD, 2), dots("M38 64L40 112", CREAM, 2.5, 7))
    return torso(robe) + twin("M0 60L20 60L22 112L0 112", tunic) + stripes + collar + jewels


def square_gown(colour: str, sleeve: str) -> str:
    bodice = twin("M0 60L20 58L22 41L40 45Q56 60 60 112L0 112", colour)
    trim = "M-23 42L-21 59Q0 63 21 59L23 42"
    panel = twin("M0 62L13 61L8 112L0 112", sleeve) + line("M-10 68L9 74L-8 80L8 86", GOLD, 1.3)
    necklace = beads("M-10 37Q0 54 11 36", PAPER, 2.6) + oval(0, 50, 2.6, 3.4, colour)
    return (
        bodice + panel + cord(trim, GOLD, 3.6) + dots(trim, colour, 1.8, 5) + puffs(sleeve, CREAM) + necklace
    )


def standing_collar() -> str:
    """Goes behind the head."""
    lace = shape("M14 52L8 20L32 2Q39 4 38 11Q44 16 40 22Q44 29 38 33Q39 41 32 44", PAPER)
    return pair(lace, line("M18 40L34 12M20 42L37 23M22 44L35 34", OCHRE, 0.8))


def pointed_gown(colour: str, lining: str) -> str:
    bodice = twin("M0 70Q16 60 22 41C34 43 46 43 53 52C60 62 62 84 63 112L0 112", colour)
    inset = twin("M0 58Q8 53 18 55L10 76L0 80", lining)
    trim = cord("M23 42Q17 64 0 76", GOLD, 3.4) + dots("M33 47Q27 72 8 86", GOLD, 2.6, 6)
    seam = line("M44 50Q40 70 43 112", GOLD, 1.3)
    return (
        inset + bodice + pair(trim, seam) + beads("M-9 36Q0 46 10 35", GOLD, 2.2) + oval(0, 46, 3, 4, lining)
    )


def round_gown(colour: str, cloak: str) -> str:
    bodice = twin("M0 58Q20 57 23 41L40 45L44 112L0 112", colour)
    neckline = "M-23 42Q-20 58 0 58Q20 58 23 42"
    drape = shape("M27 42C44 42 54 47 58 60Q63 84 64 112H36Q38 70 27 42", cloak) + line(
        "M32 50Q41 74 40 112", GOLD, 2
    )
    flowers = pair(flat(at(19, 70, blossom(GOLD, colour), scale=0.5)), drape, disc(29, 47, 4.4, GOLD))
    return (
        bodice
        + flowers
        + beads(neckline, PAPER, 3.6)
        + medal(66, cloak)
        + line("M-9 35Q0 41 9 35", colour, 2.6)
    )


def ruffed_gown(colour: str, sleeve: str) -> str:
    stomacher = twin("M0 40L20 42L6 100L0 100", GOLD) + dots("M0 54V90", colour, 4.5, 8)
    return torso(colour) + stomacher + puffs(sleeve, PAPER) + beads("M-24 44Q0 88 24 44", PAPER, 2.8) + ruff()


def doublet(colour: str, sleeve: str) -> str:
    stripes = pair(line("M11 44V112M23 44V112", GOLD, 1.6))
    return torso(colour) + stripes + buttons(0, 53) + puffs(sleeve, CREAM) + ruff()


def hood(colour: str, cape: str, tip: str = GOLD) -> str:
    dags = twin("M0 39L11 33C24 41 42 40 52 50L54 63L40 57L36 72L23 61L13 76L0 64", cape)
    tips = pair(*(disc(x, y, 3, tip) for x, y in ((54, 64), (36, 74), (13, 78))))
    return (
        torso(colour)
        + dags
        + tips
        + line("M-22 44Q0 62 22 44", tip, 1.5)
        + cord("M-11 34Q0 44 11 34", tip, 3)
    )


def tabard(colour: str, other: str) -> str:
    halves = shape("M0 40L11 35L38 44L36 112H0", colour) + shape("M0 40L-11 35L-38 44L-36 112H0", other)
    chevron = cord("M-35 52L0 70L35 52", GOLD, 4.5)
    mail = pair(dots("M43 51V112M49 55V112M55 62V112", INK, 1.3, 4))
    return torso(STEEL) + mail + halves + chevron + twin("M0 37L11 31L17 39Q10 49 0 49", STEEL)


def lace_coat(colour: str, sleeve: str, sash: str) -> str:
    collar = shape("M0 40L10 33L29 42Q31 48 25 49Q25 56 18 54Q15 61 8 56", PAPER)
    baldric = cord("M-34 46L26 92", sash, 8)
    lace = pair(collar, dots("M25 44L11 53", OCHRE, 1.6, 4))
    return torso(colour) + buttons(0, 52) + baldric + puffs(sleeve, GOLD) + lace


def hussar(colour: str, facing: str) -> str:
    frogs = (line(f"M0 {y}H24a2.5 2.5 0 1 0 -2 -1", GOLD, 2) for y in (53, 61, 69, 77, 85))
    epaulette = line("M42 50v9M47 52v9M52 54v9M56 56v8", GOLD, 2.6) + cord("M32 44Q46 44 55 54", GOLD, 4.5)
    collar = twin("M0 36L12 30L15 40L0 47", facing) + line("M0 36V47")
    return torso(colour) + pair(*frogs, epaulette) + buttons(0, 53, PAPER) + collar


def frock_coat(colour: str, facing: str, vest: str) -> str:
    lapel = shape("M11 32L27 40L24 47L32 50L25 112H14Q17 60 11 32", facing) + buttons(23, 56)
    jabot = "".join(at(0, y, twin("M0 -8L4 -8L9 4Q4 9 0 6", PAPER)) for y in (56, 48))
    front = twin("M0 40L14 38L18 112L0 112", vest) + buttons(0, 68, PAPER)
    return (
        torso(colour) + front + jabot + cord("M-9 35Q0 42 9 35", PAPER, 4) + pair(lapel, line("M44 60V112"))
    )


def neckerchief(colour: str) -> str:
    return (
        pair(shape("M0 43Q12 46 11 58Q2 54 0 43", colour))
        + cord("M-10 35L0 42L10 35", colour, 4)
        + disc(0, 43, 3, colour)
    )


def waistcoat(colour: str, scarf: str) -> str:
    side = shape("M15 37L37 44Q33 62 40 78V112H0V68Q12 56 15 37", colour)
    stitches = at(23, 62, flat(blossom(GOLD, RED)), scale=0.62) + dots("M19 42Q16 58 5 70V112", GOLD, 2.2, 5)
    return torso(PAPER) + pair(line("M46 56Q50 66 48 80", STEEL), side, stitches) + neckerchief(scarf)


def braces(shirt: str, scarf: str) -> str:
    straps = pair(cord("M26 43L22 112", BROWN, 7), dots("M26 47L22 112", GOLD, 2, 6))
    bar = cord("M-22 69H22", BROWN, 9) + at(0, 69, blossom(PAPER, GOLD), scale=0.62)
    return torso(shirt) + pair(line("M42 58V112")) + bar + straps + neckerchief(scarf)
