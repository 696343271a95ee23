"""The search, a card at a time: for the rest of a trick that has begun, and while a swap can still come.

It answers like `trickwise`, which is faster and takes over as soon as it can. Trumps are suit `TRUMP` here.
"""

from marias.search.bits import count, lowest
from marias.search.bounds import declarer_by_cashing, declarer_by_trumps, defenders_by_trumps
from marias.search.holdings import TRUMP, TRUMPS, worth
from marias.search.jit import jit, jit_inline
from marias.search.ordering import (
    WORST,
    after_trying,
    beating,
    margin_of,
    married_cards,
    most_promising,
    score_leads,
    score_seconds,
    score_thirds,
    scores_row,
)
from marias.search.position import SWAP, Position, after, hand_to_play, legal_cards, legal_swaps
from marias.search.table import NODES, Table, filed, recall, remember
from marias.search.tricks import KINGS, QUEENS, marriage_points
from marias.search.trickwise import bound_between_tricks

_SEVEN = 1
_TRUMP_MARRIAGE = TRUMPS & (KINGS | QUEENS)


@jit_inline
def _swap_can_come(position: Position) -> bool:
    hand0, hand1, hand2 = position.hand0, position.hand1, position.hand2
    left, holder = hand0 | hand1 | hand2, hand0 if hand0 & _SEVEN else hand1 if hand1 & _SEVEN else hand2
    return position.sedma & left & _SEVEN != 0 and (left ^ holder) & TRUMPS != 0


@jit_inline
def _stake(position: Position) -> int:
    """All that is left to gain. A swap may yet bring the declarer the trump marriage."""
    return (
        worth(position.hand0 | position.hand1 | position.hand2) + marriage_points(position.hand0, TRUMP) + 40
    )


@jit_inline
def _without_swapping(position: Position) -> tuple[int, int]:
    """Bounds on the value. The side with the seven need not swap, so what it is sure of still holds."""
    hand0, hand1, hand2 = position.hand0, position.hand1, position.hand2
    high = _stake(position) - 40
    if not hand0 & _SEVEN:
        return 0, high - defenders_by_trumps(hand0, hand1, hand2)
    if count(hand0 & _TRUMP_MARRIAGE) == 1 and (hand1 | hand2) & _TRUMP_MARRIAGE:
        high += 40
    if position.seat == 0:
        return declarer_by_cashing(hand0, hand1, hand2), high
    return declarer_by_trumps(hand0, hand1, hand2), high


@jit_inline
def _apart(position: Position) -> int:
    """The cards that no neighbour in the hand can stand for, nor across."""
    hand0, hand1, hand2, _, sedma, _, lying, first, second = position
    left = hand0 | hand1 | hand2
    others = left ^ hand_to_play(position)
    apart = others | married_cards(hand0) | (1 << first if lying else 0) | (1 << second if lying == 2 else 0)
    if not sedma & left & _SEVEN:
        return apart
    if lying < 2 and others & _SEVEN:
        # A trump played now may be taken, and later meet the neighbour that was kept.
        return apart | TRUMPS
    return apart | _SEVEN | (left & _TRUMP_MARRIAGE if hand0 & _SEVEN else 0)


@jit_inline
def _score(table: Table, row: int, position: Position, cards: int) -> None:
    hand0, hand1, hand2, _, _, seat, lying, first, second = position
    following = hand1 if seat == 0 else hand2 if seat == 1 else hand0
    opponents, married = hand0 if seat else hand1 | hand2, married_cards(hand0)
    leader, heads = (seat + 3 - lying) % 3, beating(first) >> second & 1
    if lying == 0:
        score_leads(table, row, seat, cards, following, (hand0 | hand1 | hand2) ^ cards ^ following, married)
    elif lying == 1:
        score_seconds(table, row, leader, cards, first, following, opponents, married)
    else:
        ours = seat != 0 and (leader + heads) % 3 != 0
        score_thirds(table, row, leader, cards, beating(second if heads else first), ours, opponents, married)


@jit
def bound(table: Table, position: Position, need: int) -> int:
    """A lower bound on the value that is at least `need`, or an upper bound below `need`."""
    hand0, hand1, hand2, _, _, seat, lying, _, _ = position
    key = word = 0
    if lying == 0:
        if not _swap_can_come(position):
            return bound_between_tricks(table, hand0, hand1, hand2, seat, need)
        low, high = _without_swapping(position)
        if low < need and need <= high:
            key, word, matching = filed(hand0, hand1, hand2, seat, True)
            low, conceded = recall(table, key, word, matching)
            high = _stake(position) - conceded
        if low >= need:
            return low
        if high < need:
            return high

    left, apart = hand0 | hand1 | hand2, _apart(position)
    swaps, cards, row, best = legal_swaps(position), legal_cards(position), scores_row(count(left)), WORST
    scored = cards & cards - 1 == 0
    while best < 0 and swaps | cards:
        # Only once the swaps are through: the search after one has as many cards left, and uses this row.
        if not (swaps or scored):
            _score(table, row, position, cards)
            scored = True
        move = SWAP + lowest(swaps) if swaps else most_promising(table, row, cards)
        following, gain = after(position, move)
        table[NODES] += 1
        margin = margin_of(gain + bound(table, following, need - gain), need, seat == 0)
        if swaps:
            swaps, best = swaps & swaps - 1, max(best, margin)
        else:
            cards, best = after_trying(move, margin, cards, best, apart)

    found = need + (best if seat == 0 else ~best)
    if lying == 0:
        remember(table, key, word, found, need, _stake(position))
    return found
