"""The French pack: jack, queen and king of a court in the colour of their suit."""

from art import clothes, hats, heads, props
from art.card import Court, bust, double_headed, frame, panel, sprite
from art.heads import GRIN, STERN_BROWS, man, woman
from art.ornament import blossom, leaf, sprig
from art.palette import (
    BLACK,
    BLOND,
    BLUE,
    BROWN,
    CREAM,
    FAIR,
    GINGER,
    GOLD,
    GREEN,
    GREY,
    NAVY,
    OCHRE,
    PAPER,
    RED,
    SUIT,
    TAN,
    TEAL,
    WHITE,
    WINE,
)
from art.pips import LAYOUTS, pips
from art.props import fist
from art.signs import FRENCH, sign
from art.svg import at, disc, dots, flat, line, ring, upside_down

COURTS = {
    "KC": Court(
        man(heads.curls(BROWN), heads.curly_beard(BROWN), skin=TAN),
        hats.lily_crown(SUIT),
        clothes.mantle(SUIT, RED),
        props.orb(RED) + fist(TAN, SUIT),
    ),
    "QC": Court(
        woman(heads.plaits(GINGER), GREEN),
        hats.trefoil_crown(SUIT),
        clothes.round_gown(SUIT, TEAL),
        props.tulip(RED) + fist(FAIR, SUIT),
        looks_left=True,
    ),
    "JC": Court(
        man(heads.cropped(BLOND), mouth=GRIN),
        hats.archer_cap(SUIT, RED),
        clothes.hood(TEAL, SUIT),
        props.arrows(RED) + fist(FAIR, TEAL),
    ),
    "KS": Court(
        man(heads.mane(GREY), heads.forked_beard(GREY), brows=STERN_BROWS),
        hats.tall_crown(SUIT),
        clothes.armour(SUIT),
        props.sword() + fist(FAIR, SUIT),
        looks_left=True,
    ),
    "QS": Court(
        woman(heads.coils(BLACK), BLUE),
        hats.diadem(SUIT),
        clothes.pointed_gown(SUIT, BLUE),
        props.fan(SUIT) + fist(FAIR, BLUE),
        collar=clothes.standing_collar(),
    ),
    "JS": Court(
        man(heads.bob(BROWN), heads.twirl(BROWN), skin=TAN, brows=STERN_BROWS),
        hats.helmet(BLUE),
        clothes.tabard(SUIT, BLUE),
        props.halberd(SUIT) + fist(TAN, BLUE),
    ),
    "KH": Court(
        man(heads.mane(WHITE), heads.long_beard(WHITE)),
        hats.arched_crown(SUIT),
        clothes.ermine_cape(SUIT, NAVY),
        props.sceptre(SUIT) + fist(FAIR, SUIT),
    ),
    "QH": Court(
        woman(heads.tresses(BLOND), BLUE),
        hats.coronet(SUIT),
        clothes.square_gown(SUIT, NAVY),
        props.rose() + fist(FAIR, SUIT),
    ),
    "JH": Court(
        man(heads.bob(GINGER)),
        hats.beret(SUIT, PAPER),
        clothes.lace_coat(SUIT, NAVY, GOLD),
        props.lute() + fist(FAIR, SUIT),
        looks_left=True,
    ),
    "KD": Court(
        man(heads.bob(GINGER), heads.round_beard(GINGER)),
        hats.pointed_crown(SUIT),
        clothes.stole(SUIT, WINE),
        props.goblet() + fist(FAIR, SUIT),
        looks_left=True,
    ),
    "QD": Court(
        woman(heads.updo(BROWN), BROWN, skin=TAN),
        hats.ray_tiara(SUIT),
        clothes.ruffed_gown(SUIT, OCHRE),
        props.mirror() + fist(TAN, SUIT),
        looks_left=True,
    ),
    "JD": Court(
        man(heads.curls(BLACK), skin=TAN),
        hats.chaperon(SUIT),
        clothes.doublet(SUIT, OCHRE),
        props.pennant(SUIT) + fist(TAN, SUIT),
    ),
}


def court(name: str) -> str:
    figure = COURTS[name]
    halo = flat(disc(113, 70, 43, "#f7dfa6"))
    half = halo + bust(figure) + at(169, 144, figure.held) + sign(name[1], 170, 31, 32)
    return double_headed(name, panel(CREAM), half, SUIT)


def ace(suit: str) -> str:
    flowers = (at(x, y, blossom(SUIT, GOLD), scale=0.68) for x, y in ((83, 25), (175, 25), (175, 168)))
    tendril = line(
        "M175 164C175 138 156 134 157 116C158 100 181 100 181 113C181 122 169 122 170 114", OCHRE, 2
    )
    leaves = at(170, 144, leaf(OCHRE), turn=32, scale=0.9) + at(173, 168, leaf(OCHRE), turn=-85, scale=1.2)
    spray = flat(at(129, 92, sprig(OCHRE, SUIT, GOLD), scale=1.25), tendril, leaves, *flowers)
    rim = flat(disc(0, 0, 51, SUIT), dots(ring(47.2), GOLD, 3, 7.4), disc(0, 0, 43.5, PAPER))
    # Each sign is set by eye in the middle of the medallion.
    height, size = {"C": (146, 63), "S": (147, 67), "H": (154, 64), "D": (150, 76)}[suit]
    ground = panel(CREAM) + frame() + spray + upside_down(spray)
    return ground + at(100, 150, rim) + sign(suit, 100, height, size)


def pack() -> str:
    cards: dict[str, str] = {}
    for suit in FRENCH:
        cards |= {rank + suit: frame() + pips(rank, suit) for rank in LAYOUTS}
        cards |= {rank + suit: court(rank + suit) for rank in "JQK"}
        cards["A" + suit] = ace(suit)
    return sprite(FRENCH, cards)
