"""Which card to try next, and which need no try. Scores go to a row of the table, by card."""

from marias.search.bits import count, highest, lowest
from marias.search.holdings import TRUMP, TRUMPS
from marias.search.jit import jit_inline
from marias.search.table import SCORES_AT, WEIGHTS_AT, Table
from marias.search.tricks import QUEENS, above, card_points, playable, suit_cards
from marias.search.weights import WEIGHTS

TRAITS = WEIGHTS.shape[1]
WORST = -1000


@jit_inline
def beating(card: int) -> int:
    """The cards that would take a trick from this one."""
    return above(card) | (0 if card < 8 else TRUMPS)


@jit_inline
def married_cards(hand: int) -> int:
    return 3 * (hand & hand >> 1 & QUEENS)


@jit_inline
def scores_row(cards_left: int) -> int:
    return SCORES_AT + 32 * (cards_left & 31)


@jit_inline
def score_leads(table: Table, row: int, seat: int, own: int, second: int, third: int, married: int) -> None:
    """A lead is good if it wins, and cheap to search if it leaves few replies."""
    weights = WEIGHTS_AT + TRAITS * (seat & 3)
    opponents = second | third if seat == 0 else third if seat == 1 else second
    rest = own
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        replies2, replies3 = playable(second, TRUMP, 1, card, 0), playable(third, TRUMP, 1, card, 0)
        theirs, partners = (replies2 | replies3) & opponents, (replies2 | replies3) & ~opponents
        threats = theirs & beating(card)
        ours = (threats == 0) | (partners & beating(card) & beating(highest(threats | 1)) != 0)
        trumped = opponents & TRUMPS != 0
        table[row + card] = (
            table[weights] * ours
            + table[weights + 2 - ours] * card_points(card)
            + table[weights + 3] * count(replies2)
            + table[weights + 4] * count(replies3)
            + table[weights + 5] * ours * card_points(highest(partners | 1))
            + table[weights + 6] * (married >> card & 1)
            + table[weights + 7] * (trumped & (card < 8))
            + table[weights + 8] * (ours & (own & above(card) != 0))
            + table[weights + 9] * (ours & trumped & (card >= 8))
            + table[weights + 10] * ((not ours) & (card >= 8) & (theirs & TRUMPS != 0))
            + table[weights + 11] * (ours & (threats != 0))
        )


@jit_inline
def _reply_score(
    table: Table, weights: int, card: int, ours: bool, heads: bool, opponents: int, married: int
) -> int:
    suit = suit_cards(card >> 3)
    return int(
        table[weights] * ours
        + table[weights + 2 - ours] * card_points(card)
        + table[weights + 3] * heads
        + table[weights + 4] * (ours & (opponents & above(card) == 0))
        + table[weights + 5] * (married >> card & 1)
        + table[weights + 6] * (opponents & suit == 0)
        + table[weights + 7] * ours * count(opponents & suit & ~above(card))
    )


@jit_inline
def score_seconds(
    table: Table, row: int, leader: int, cards: int, lead: int, third: int, opponents: int, married: int
) -> None:
    weights = WEIGHTS_AT + TRAITS * (3 + (leader & 3))
    threats = playable(third, TRUMP, 1, lead, 0) & beating(lead)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        heads = beating(lead) >> card & 1 != 0
        beaten = threats & (beating(card) if heads else -1) != 0
        ours = heads | beaten if leader == 0 else (not beaten) & (heads | (leader == 1))
        table[row + card] = _reply_score(table, weights, card, ours, heads, opponents, married)


@jit_inline
def score_thirds(
    table: Table, row: int, leader: int, cards: int, winning: int, ours: bool, opponents: int, married: int
) -> None:
    """The trick is `ours` so far, or not, and the cards `winning` would take it."""
    weights = WEIGHTS_AT + TRAITS * (6 + (leader & 3))
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        heads = winning >> card & 1 != 0
        table[row + card] = _reply_score(table, weights, card, ours | heads, heads, opponents, married)


@jit_inline
def most_promising(table: Table, row: int, cards: int) -> int:
    best = -1 << 40
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        best = max(best, int(table[row + card]) * 32 + card)
    return best & 31


@jit_inline
def margin_of(found: int, need: int, for_declarer: bool) -> int:
    """By how much a bound suits a side: 0 or more is success. For the other side it is `~margin`."""
    return found - need if for_declarer else need - 1 - found


@jit_inline
def after_trying(card: int, margin: int, untried: int, best: int, apart: int) -> tuple[int, int]:
    """The cards still worth a try, and the best margin that those out of the way can have.

    Two cards of a hand with no card `apart` between them win the same tricks, so the results of playing
    them differ by no more than their points. One that fails widely enough takes its neighbours with it.
    `apart` has the other seats' cards, and those that matter for more than rank and points.
    """
    if margin >= 0:
        return 0, margin
    untried, best = untried ^ 1 << card, max(best, margin)
    higher, lower = apart & -1 << card, apart & (2 << card) - 1
    neighbours = untried & suit_cards(card >> 3) & (higher & -higher) - 1 & -1 << highest(2 * lower + 1)
    while neighbours:
        other = lowest(neighbours)
        neighbours &= neighbours - 1
        at_most = margin + abs(card_points(other) - card_points(card))
        if at_most < 0:
            untried, best = untried ^ 1 << other, max(best, at_most)
    return untried, best
