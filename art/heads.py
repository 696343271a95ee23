"""Faces, hair and beards. The origin lies between the eyes; a face is 42 wide and its chin is at 29."""

from collections.abc import Callable
from typing import NamedTuple

from art.palette import BROWN, FAIR, GOLD, INK, PAPER, RED, ROSE, TAN, WINE
from art.svg import at, disc, flat, line, oval, pair, shape, tag, twin


class Hair(NamedTuple):
    behind: str
    front: str


def strands(course: str) -> str:
    return tag("path", d=course, fill="none", stroke_width=0.8, opacity=0.45)


def parting(colour: str) -> str:
    half = "M0 -31C17 -31 26 -20 23 3C19 -7 7 -9 0 -20"
    return twin(half, colour) + pair(strands("M4 -23Q10 -15 20 -10"))


def forelock(colour: str) -> str:
    return shape("M-22 3C-28 -36 28 -36 22 3L18 -4L17 -13Q10 -10 5 -16Q-6 -8 -16 -12L-18 -4", colour)


def cropped(colour: str) -> Hair:
    return Hair("", forelock(colour))


def bob(colour: str) -> Hair:
    behind = twin("M0 -30C22 -30 27 -14 27 2C27 10 33 14 31 21C28 30 14 28 0 26", colour)
    fringe = twin("M0 -30C18 -30 25 -18 22 4L18 -11Q9 -14 0 -13", colour)
    return Hair(behind + pair(strands("M24 8Q29 21 21 23")), fringe + pair(strands("M4 -14V-22M11 -13V-21")))


def curls(colour: str) -> Hair:
    locks = (disc(x, y, 7, colour) + strands(f"M{x} {y + 3}a3 3 0 1 0 0 -6") for x, y in CURLS)
    return Hair(pair(*locks), forelock(colour))


CURLS = ((19, 22), (25, 13), (25, 2), (23, -9), (19, -17))


def mane(colour: str) -> Hair:
    half = "M0 -30C22 -30 28 -16 27 -4C34 4 28 10 31 16C37 26 28 35 18 32L0 30"
    return Hair(twin(half, colour) + pair(strands("M25 6Q24 14 27 19Q29 26 23 27")), parting(colour))


def tresses(colour: str) -> Hair:
    half = "M0 -31C22 -31 29 -16 28 -2C28 8 36 13 34 23C33 30 41 34 38 46L0 50"
    waves = strands("M24 4C24 14 30 16 28 25Q27 31 33 39M20 20Q24 28 22 38")
    return Hair(twin(half, colour) + pair(waves), parting(colour))


def plaits(colour: str) -> Hair:
    links = (
        at(23 + step * 0.6, 8 + step * 7.5, oval(0, 0, 6, 5, colour), turn=30) for step in range(6, -1, -1)
    )
    return Hair("", pair(shape("M27 56Q19 64 27 70Q35 64 27 56", colour), *links) + parting(colour))


def coils(colour: str) -> Hair:
    coil = at(24, 2, oval(0, 0, 9, 12, colour), line("M-5 -8L8 4M-7 0L4 10M5 -9L-7 4M8 -2L-3 10", GOLD, 1))
    return Hair(pair(coil), parting(colour))


def updo(colour: str) -> Hair:
    half = "M0 -34C14 -38 30 -30 29 -17C35 -9 30 4 22 7L0 7"
    earring = line("M21 8V14") + oval(21, 17, 2.4, 3.4, PAPER)
    return Hair(twin(half, colour) + pair(strands("M25 -17Q30 -8 25 0"), earring), parting(colour))


def wig(colour: str) -> Hair:
    rolls = pair(*(oval(24, y, 7, 4.8, colour) + strands(f"M26 {y - 2}a2 2 0 1 1 0 4") for y in (10, 2, -6)))
    return Hair("", twin("M0 -30C18 -30 24 -20 22 -4Q16 -16 0 -16", colour) + rolls)


def moustache(colour: str) -> str:
    return twin("M0 12.5C6 9 9 16 17 13C15 21 5 20 0 16", colour)


def twirl(colour: str) -> str:
    return twin("M0 12.5C7 9 13 19 21 8C22 20 7 20 0 15.5", colour)


def goatee(colour: str) -> str:
    return twin("M0 24L6 23Q7 32 0 39", colour) + twirl(colour)


def beard(foot: str, grain: str) -> Callable[[str], str]:
    def grown(colour: str) -> str:
        mass = twin(f"M0 14Q14 17 18 7L21 1{foot}", colour)
        mouth = flat(twin("M0 15L8 16Q7 23.5 0 23.5", TAN)) + line("M-5 18.6Q0 22 5 18.6", WINE, 1.4)
        return mass + pair(strands(grain)) + mouth + moustache(colour)

    return grown


round_beard = beard("C26 22 16 38 0 39", "M5 27Q6 31 3 35M12 23Q13 28 10 32")
long_beard = beard("C27 20 20 32 14 40Q8 48 0 55", "M3 28Q6 38 2 46M10 24Q13 31 8 39M17 20Q18 25 16 29")
forked_beard = beard("C26 20 22 38 11 50Q3 46 0 37", "M5 27Q5 36 10 42M14 23Q16 31 13 37")
curly_beard = beard(
    "Q28 10 23 17Q27 26 18 30Q18 40 8 39Q4 45 0 44", "M3 33a3 3 0 1 0 3 -4M13 27a3 3 0 1 0 3 -5"
)


def neck(skin: str) -> str:
    return twin("M0 16L9 16L9.5 33Q12 39 24 42L22 66L0 70", skin) + flat(
        twin("M0 20L9 20L9 27Q5 33 0 33", WINE), opacity=0.16
    )


def eyes(colour: str) -> str:
    white = flat(shape("M4 .5Q8.5 -5.5 14 0Q9 4.6 4 .5", PAPER))
    iris = flat(disc(0, 0, 2.7, colour), disc(0, 0, 1.5, INK), disc(-0.9, -0.9, 0.7, PAPER))
    lid = line("M4 .3Q8.5 -5.5 14.3 0", width=1.3)
    return pair(white) + at(9.6, -0.2, iris) + at(-8, -0.2, iris) + pair(lid)


def face(outline: str, skin: str, *features: str) -> str:
    cheeks = flat(pair(oval(12.5, 9.5, 5, 4, ROSE)), opacity=0.55)
    return pair(oval(20.5, 3, 3.4, 5.4, skin)) + twin(outline, skin) + cheeks + at(1, 0, *features)


SMILE = line("M-6 18Q0 22.5 7 17.5", WINE, 1.4) + line("M-1.5 23.3H2.5", ROSE, 1.4)
GRIN = tag("path", d="M-7 17Q0 19 7.5 16.5Q6 23.5 0 23.5Q-5 23.5 -7 17Z", fill=PAPER, stroke=WINE)
KIND_BROWS = "M4 -7Q9 -10.5 15 -6.5"
STERN_BROWS = "M3.5 -5.5Q10 -10 16 -7.5"


def man(
    hair: Hair, whiskers: str = "", *, skin: str = FAIR, brows: str = KIND_BROWS, mouth: str = SMILE
) -> Hair:
    outline = "M0 -26C13 -26 21 -18 21 -4C21 8 20 15 15 21C11 26 6 29 0 29"
    nose = line("M1.5 -1Q2.5 4 4.8 8.5Q4 11.5 -1.5 11", "#a8603f")
    features = face(outline, skin, eyes(BROWN), pair(line(brows, BROWN, 2)), nose, mouth)
    return Hair(hair.behind + neck(skin), features + whiskers + hair.front)


def woman(hair: Hair, iris: str, *, skin: str = FAIR) -> Hair:
    outline = "M0 -26C13 -26 20 -18 20 -4C20 13 11 27 0 27"
    lashes = pair(line("M13 -1L15.8 -2.6"), line("M4.5 -7Q10 -10.5 15 -6.5", BROWN, 1.1))
    nose = line("M1.5 3Q2 6 3.2 8.5Q2 10.5 -1 10", "#b8704f", 1.1)
    lips = flat(twin("M0 15.8Q2 14 6.2 16.2Q4 21 0 21", RED)) + line("M-6 16.3Q0 18.8 6 16.3", WINE, 0.8)
    return Hair(hair.behind + neck(skin), face(outline, skin, eyes(iris), lashes, nose, lips) + hair.front)
