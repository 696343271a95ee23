"""Crowns and hats, in the coordinates of the head. None rises above -57."""

from art.ornament import blossom, leaf
from art.palette import BLACK, BROWN, CREAM, GOLD, GREEN, INK, OCHRE, PAPER, RED, ROSE, STEEL, WOOD
from art.svg import at, beads, cord, disc, dots, flat, flipped, line, oval, pair, shape, twin

BROW = "M-19 -20Q0 -24 20 -20"


def band(colour: str) -> str:
    return twin("M0 -27Q14 -27 24 -24Q26 -19 23 -15Q12 -18 0 -18", colour)


def jewelled(jewel: str) -> str:
    return (
        band(GOLD) + pair(flat(oval(15, -21, 2.8, 2.2, jewel), disc(8, -22, 1.3, PAPER))) + gem(-22.5, jewel)
    )


def gem(y: float, colour: str) -> str:
    return at(0, y, twin("M0 -4.5L3.6 0L0 4.5", colour))


def feather(x: float, y: float, turn: float, colour: str, scale: float = 1) -> str:
    vane = "M0 0C-10 -12 -8 -32 6 -36Q18 -38 18 -27Q14 -30 11 -27L12 -21L8 -21L8 -13L5 -14Q4 -5 0 0"
    return at(x, y, shape(vane, colour), line("M0 0Q-3 -24 8 -31", width=0.7), turn=turn, scale=scale)


def pointed_crown(jewel: str) -> str:
    behind = twin("M0 -30L10 -46L16 -32L22 -24L0 -24", OCHRE)
    points = twin("M0 -51Q3 -36 9 -34Q14 -36 16 -47Q18 -36 22 -35Q26 -36 30 -42L23 -22L0 -22", GOLD)
    pearls = disc(0, -52, 3, PAPER) + pair(disc(16, -48, 2.6, PAPER), disc(30, -43, 2.6, PAPER))
    return behind + points + pearls + jewelled(jewel)


def arched_crown(velvet: str) -> str:
    cap = twin("M0 -43C14 -52 34 -46 28 -32L22 -22L0 -22", velvet)
    arch = "M2 -43C14 -52 34 -46 27 -31L23 -24"
    cross = twin("M0 -56L2 -56L2 -53.5L5 -53.5L5 -50L2 -50L3 -44L4 -24L0 -24", GOLD)
    ermine = band(PAPER) + dots(BROW, INK, 2.6, 7.6)
    return cap + pair(cord(arch, GOLD, 3.6), dots(arch, PAPER, 2, 5)) + cross + ermine


def lily_crown(velvet: str) -> str:
    lily = twin("M0 -24Q7 -17 3 -12C11 -18 14 -6 4 -6L6 3L0 3", GOLD)
    cap = twin("M0 -46Q22 -45 23 -22L0 -22", velvet)
    return cap + pair(at(19, -25, lily, turn=16, scale=0.9)) + at(0, -28, lily, scale=1.12) + jewelled(velvet)


def tall_crown(jewel: str) -> str:
    wall = twin("M0 -55L8 -39L15 -50L20 -37L28 -46L23 -22L0 -22", GOLD)
    facets = flat(
        shape("M0 -53L7 -38L5 -26H0", OCHRE), pair(shape("M15 -48L19 -36L16 -25H12", OCHRE)), opacity=0.6
    )
    return wall + facets + gem(-35, jewel) + jewelled(jewel)


def oak_crown(velvet: str) -> str:
    lobes = "M0 -26Q5 -26 4 -20Q10 -22 7 -14Q13 -15 8 -7Q11 -4 5 1L0 1"
    oak = twin(lobes, GOLD) + line("M0 0V-20M-4 -14L0 -10L4 -14M-5 -8L0 -4L5 -8", OCHRE, 1)
    cap = twin("M0 -44Q24 -44 24 -22L0 -22", velvet)
    return cap + pair(at(18, -24, oak, turn=20, scale=0.95)) + at(0, -26, oak, scale=1.1) + jewelled(velvet)


def coronet(jewel: str) -> str:
    points = twin("M0 -46Q3 -34 7 -33Q11 -34 13 -42Q14 -33 17 -31Q21 -32 24 -36L19 -21Q10 -25 0 -25", GOLD)
    tips = disc(0, -47, 2.8, jewel) + pair(disc(13, -43, 2.3, PAPER), disc(24, -37, 2.3, jewel))
    return points + tips + dots("M-15 -26Q0 -31 16 -26", jewel, 2.8, 6.1)


def diadem(velvet: str) -> str:
    arch = twin("M0 -52C8 -42 30 -42 27 -14Q17 -26 0 -26", velvet)
    edge = cord("M0 -51C8 -42 30 -42 26 -16", GOLD, 2.4)
    rays = line("M7 -29L10 -38M14 -26L19 -33", GOLD, 1.5)
    return arch + pair(edge, rays) + gem(-37, GOLD) + beads("M-23 -16Q0 -35 24 -15", PAPER, 3.2)


def trefoil_crown(jewel: str) -> str:
    trefoil = twin("M0 -12L2 -12L6 2L0 2", GOLD) + pair(disc(3.6, -12, 3.2, GOLD)) + disc(0, -17, 3.4, GOLD)
    sides = pair(at(15, -25, trefoil, turn=20, scale=0.85))
    return sides + at(0, -29, trefoil, scale=1.1) + at(0, -5, jewelled(jewel), scale=0.88)


def ray_tiara(jewel: str) -> str:
    def ray(turn: float, scale: float) -> str:
        return at(
            0, -8, at(0, -18, twin("M0 -24L5 -11L2 2L0 2", GOLD), gem(-11, jewel), scale=scale), turn=turn
        )

    return pair(ray(48, 0.72), ray(25, 0.9)) + ray(0, 1.12) + cord("M-19 -19Q0 -33 19 -19", GOLD, 3.4)


def beret(colour: str, plume: str) -> str:
    cloth = shape("M-22 -17C-42 -20 -36 -38 -10 -42C14 -46 36 -36 31 -24Q28 -19 22 -17", colour)
    slashes = line("M-24 -26L-20 -33M-11 -29L-8 -37M3 -30L4 -37", GOLD, 2)
    return cloth + slashes + band(GOLD) + feather(17, -23, -32, plume, 0.85) + disc(17, -22, 3.6, colour)


def archer_cap(colour: str, plume: str) -> str:
    peak = shape("M-23 -18Q-20 -42 -6 -49Q14 -42 25 -18", colour)
    brim = shape("M-28 -12L-27 -31Q0 -28 34 -15Q0 -20 -28 -12", GOLD)
    return (
        peak
        + flipped(feather(13, -24, 2, plume, 0.85))
        + brim
        + dots("M-22 -23Q0 -23 16 -19", colour, 2.4, 6)
    )


def helmet(plume: str) -> str:
    dome = twin("M0 -44C16 -42 23 -30 23 -18L0 -18", STEEL) + line("M-15 -26Q-13 -35 -7 -37", PAPER, 2.2)
    brim = twin("M0 -24Q20 -23 34 -13Q18 -13 0 -17", STEEL)
    crest = flipped(feather(-2, -40, 72, plume, 0.85))
    return (
        crest
        + dome
        + twin("M0 -48L3 -45L3 -22L0 -22", GOLD)
        + brim
        + dots("M-17 -18Q0 -23 18 -18", OCHRE, 2, 6.9)
    )


def chaperon(colour: str) -> str:
    folds = shape("M16 -26Q22 -48 0 -48Q-24 -50 -34 -28L-37 -6L-32 -10L-29 -3L-25 -12L-18 -26", colour)
    roll = twin("M0 -33Q16 -33 26 -28Q32 -20 25 -14Q12 -18 0 -18", GOLD)
    twist = line(
        "M-21 -18Q-16 -22 -16 -29M-9 -20Q-4 -24 -4 -31M3 -20Q8 -24 8 -31M15 -18Q20 -22 20 -28", colour, 3.4
    )
    return folds + line("M2 -43Q-18 -44 -27 -30", GOLD, 1) + roll + twist


def tricorn(colour: str) -> str:
    edge = "M-35 -24Q-26 -38 -16 -37Q-6 -34 0 -19Q6 -34 16 -37Q26 -38 35 -24"
    brim = twin("M0 -19Q6 -34 16 -37Q26 -38 35 -24Q28 -14 18 -17Q8 -17 0 -12", colour)
    cockade = at(-18, -26, disc(0, 0, 5, PAPER), disc(0, 0, 2.4, RED))
    return twin("M0 -45Q18 -45 21 -20L0 -18", colour) + brim + cord(edge, GOLD, 2.2) + cockade


def shako(colour: str) -> str:
    drum = twin("M0 -48L24 -46L21 -18L0 -18", colour) + cord("M-23 -45Q0 -48 23 -45", GOLD, 2.2)
    braid = line("M-22 -40Q0 -14 22 -40", GOLD, 1.8) + at(0, -36, blossom(GOLD, RED), scale=0.6)
    return drum + braid + twin("M0 -22L22 -20L24 -14Q12 -11 0 -12", BLACK) + disc(0, -51, 5, PAPER)


def hunter_hat(colour: str) -> str:
    top = twin("M0 -44Q8 -50 14 -45L22 -20L0 -20", colour) + twin("M0 -29L19.5 -28L22 -20L0 -20", RED)
    brim = shape("M-34 -25Q-20 -20 0 -22Q22 -23 35 -15Q20 -14 0 -16Q-28 -10 -34 -25", colour)
    return top + flipped(feather(16, -23, 4, CREAM, 0.85)) + brim


def cavalier_hat(colour: str) -> str:
    top = twin("M0 -44Q17 -45 19 -38L22 -22L0 -22", colour) + line("M-19 -30Q0 -33 20 -28", GOLD, 3.5)
    brim = shape("M-39 -11Q-30 -26 0 -26Q22 -27 30 -38Q38 -20 20 -16Q-10 -20 -39 -11", colour)
    return top + flipped(feather(-12, -30, 52, PAPER, 1.05)) + brim


def fur_cap(colour: str) -> str:
    fur = twin("M0 -33L24 -31Q30 -23 25 -14Q12 -18 0 -17", BROWN)
    tufts = line("M-20 -27v7M-14 -29v6M-7 -27v6M0 -30v7M7 -27v6M14 -29v6M20 -27v7", OCHRE, 1)
    return shape("M-21 -28C-20 -52 16 -56 22 -28", colour) + disc(1, -49, 3.6, GOLD) + fur + tufts


def straw_hat(ribbon: str) -> str:
    top = twin("M0 -43Q19 -43 21 -22L0 -22", GOLD) + twin("M0 -32L19 -31L21 -22L0 -22", ribbon)
    brim = twin("M0 -26Q26 -26 39 -13Q20 -16 0 -17", GOLD) + dots("M-28 -18Q0 -25 29 -18", OCHRE, 1.6, 4)
    return top + brim + at(-13, -30, leaf(GREEN), turn=-40) + at(-13, -29, blossom(PAPER, GOLD), scale=0.7)


def garland_cap(colour: str) -> str:
    cap = twin("M0 -42Q22 -42 24 -34L23 -18L0 -20", colour) + band(WOOD)
    sprig = at(-14, -26, leaf(GREEN), turn=-35, scale=1.2) + at(-12, -26, leaf(GREEN), turn=10, scale=1.3)
    flowers = (
        at(x, y, blossom(tint, GOLD), scale=0.62) for x, y, tint in ((-17, -22, PAPER), (-6, -24, ROSE))
    )
    return cap + dots("M4 -22.5Q14 -22 22 -20", GOLD, 2.4, 5) + sprig + "".join(flowers)


def fool_cap(left: str, right: str) -> str:
    horn = "M0 -20L0 -33C8 -52 34 -50 35 -27C30 -35 24 -33 23 -18"
    middle = twin("M0 -51Q9 -42 10 -26L0 -26", GOLD) + disc(0, -52, 3.4, GOLD)
    horns = shape(horn, right) + flipped(shape(horn, left)) + pair(disc(35, -24, 3.8, GOLD))
    return middle + horns + band(GOLD) + dots(BROW, left, 2.8, 7.6)
