"""The German pack: the Unter is a countryman with his sign low, the Ober a gentleman with his sign high."""

from art import clothes, hats, heads, props
from art.beasts import BEASTS
from art.card import Court, bust, double_headed, frame, panel, sprite
from art.heads import GRIN, STERN_BROWS, man
from art.ornament import blossom, laurel, sprig
from art.palette import (
    BLACK,
    BLOND,
    BLUE,
    BROWN,
    FAIR,
    GINGER,
    GOLD,
    GREEN,
    GREY,
    LIME,
    NAVY,
    OCHRE,
    PAPER,
    PINE,
    RED,
    RUST,
    TAN,
    WHITE,
    WOOD,
)
from art.pips import LAYOUTS, pips
from art.props import fist
from art.signs import GERMAN, sign
from art.svg import at, disc, flat, pair, shape

COLOURS = {"C": WOOD, "S": GREEN, "H": RED, "D": BLUE}
TINTS = {"C": "#f8e8cb", "S": "#e9f1d3", "H": "#fce5dc", "D": "#e1eef3"}
HALOS = {"C": "#f0d3a2", "S": "#d1e4ad", "H": "#f8cabd", "D": "#c1dde9"}

COURTS = {
    "KC": Court(
        man(heads.mane(GINGER), heads.forked_beard(GINGER), brows=STERN_BROWS),
        hats.oak_crown(PINE),
        clothes.mantle(WOOD, PINE),
        props.sword() + fist(FAIR, WOOD),
    ),
    "QC": Court(
        man(heads.mane(BLACK), heads.goatee(BLACK), skin=TAN),
        hats.cavalier_hat(WOOD),
        clothes.lace_coat(RUST, WOOD, PINE),
        props.tankard() + fist(TAN, RUST),
    ),
    "JC": Court(
        man(heads.bob(BLOND), heads.moustache(BLOND)),
        hats.fur_cap(RUST),
        clothes.braces(RUST, PINE),
        props.axe() + fist(FAIR, RUST),
        looks_left=True,
    ),
    "KS": Court(
        man(heads.bob(WHITE), heads.long_beard(WHITE), skin=TAN),
        hats.pointed_crown(GREEN),
        clothes.stole(GREEN, RED),
        props.sceptre(GREEN) + fist(TAN, GREEN),
        looks_left=True,
    ),
    "QS": Court(
        man(heads.cropped(GINGER), heads.round_beard(GINGER)),
        hats.hunter_hat(PINE),
        clothes.frock_coat(GREEN, PINE, RED),
        props.horn() + fist(FAIR, GREEN),
    ),
    "JS": Court(
        man(heads.cropped(BLOND), mouth=GRIN),
        hats.straw_hat(GREEN),
        clothes.waistcoat(GREEN, RED),
        props.wheat() + fist(FAIR, PAPER),
    ),
    "KH": Court(
        man(heads.curls(BLOND), heads.curly_beard(BLOND)),
        hats.lily_crown(RED),
        clothes.ermine_cape(RED, PINE),
        props.goblet() + fist(FAIR, RED),
    ),
    "QH": Court(
        man(heads.cropped(BLACK), heads.twirl(BLACK), brows=STERN_BROWS),
        hats.shako(RED),
        clothes.hussar(RED, NAVY),
        props.rose() + fist(FAIR, RED),
    ),
    "JH": Court(
        man(heads.cropped(BROWN), heads.twirl(BROWN), skin=TAN),
        hats.garland_cap(RED),
        clothes.waistcoat(RED, NAVY),
        props.maypole() + fist(TAN, PAPER),
        looks_left=True,
    ),
    "KD": Court(
        man(heads.curls(GREY), heads.round_beard(GREY)),
        hats.arched_crown(BLUE),
        clothes.mantle(BLUE, RED),
        props.orb(BLUE) + fist(FAIR, BLUE),
        looks_left=True,
    ),
    "QD": Court(
        man(heads.wig(WHITE), heads.moustache(GREY)),
        hats.tricorn(NAVY),
        clothes.frock_coat(BLUE, RED, GOLD),
        props.scroll() + fist(FAIR, BLUE),
        looks_left=True,
    ),
    "JD": Court(
        man(heads.bob(GINGER), mouth=GRIN),
        hats.fool_cap(RED, BLUE),
        clothes.hood(RED, BLUE),
        props.lantern() + fist(FAIR, RED),
    ),
}


def court(name: str) -> str:
    rank, suit = name[0], name[1]
    figure = COURTS[name]
    half = flat(disc(113, 70, 43, HALOS[suit])) + bust(figure)
    if rank == "J":
        half += at(170, 101, figure.held) + disc(164, 139, 25, PAPER) + sign(suit, 164, 139, 40)
    else:
        half += at(169, 146, figure.held) + sign(suit, 170, 32, 38)
    return double_headed(name, panel(TINTS[suit]), half, COLOURS[suit])


def daus(suit: str) -> str:
    colour = COLOURS[suit]
    hills = flat(
        shape("M8 226Q40 206 76 228Q104 240 134 222V270H8", HALOS[suit]),
        shape("M8 264Q70 246 134 266V282Q134 292 124 292H18Q8 292 8 282", LIME),
        *(
            at(x, y, blossom(PAPER, GOLD), scale=0.42)
            for x, y in ((21, 281), (56, 284), (92, 283), (121, 279))
        ),
    )
    wreath = flat(pair(laurel(52, range(22, 180, 14), PINE if suit == "S" else GREEN, RED)))
    medallion = at(129, 73, flat(disc(0, 0, 45, PAPER)), wreath, at(0, 52, blossom(RED, GOLD, 8)))
    flowers = flat(at(163, 178, sprig(OCHRE, colour, GOLD), scale=0.72))
    beast = at(64, 272, BEASTS[suit](), scale=1.02 if suit == "S" else 1.08)
    return (
        panel(TINTS[suit])
        + hills
        + medallion
        + sign(suit, 129, 75 if suit == "H" else 72, 70 if suit == "H" else 78)
        + flowers
        + beast
        + frame()
    )


def numeral(rank: str, suit: str) -> str:
    # The acorn is the slimmest sign, and is drawn larger to weigh as much as the others.
    return panel(TINTS[suit]) + frame() + pips(rank, suit, {"C": 1.14, "H": 1}.get(suit, 1.06))


def pack() -> str:
    cards: dict[str, str] = {}
    for suit in GERMAN:
        cards |= {rank + suit: numeral(rank, suit) for rank in LAYOUTS}
        cards |= {rank + suit: court(rank + suit) for rank in "JQK"}
        cards["A" + suit] = daus(suit)
    return sprite(GERMAN, cards)
