"""The search."""

from marias.search.bits import count, lowest
from marias.search.jit import jit, jit_inline
from marias.search.position import SWAP, Position, after, legal_cards, legal_swaps
from marias.search.table import AGE, BITS, HEADER, NODES, Table
from marias.search.tricks import (
    above,
    beats,
    card_points,
    marriage_bonus,
    marriage_points,
    playable,
    points,
    suit_cards,
    trick_winner,
)


@jit_inline
def _can_beat(cards: int, top: int, trump: int) -> bool:
    return cards & (above(top) | (0 if top >> 3 == trump else suit_cards(trump))) != 0


@jit
def _promise(position: Position, card: int) -> int:
    hand0, hand1, hand2, trump, _, seat, lying, first, second = position
    hands, extra = (hand0, hand1, hand2), 0
    if lying == 2:
        ours = ((seat + 1 + trick_winner(first, second, card, trump)) % 3 == 0) == (seat == 0)
    elif lying == 1:
        heads = beats(card, first, trump)
        last = playable(hands[(seat + 1) % 3], trump, lying + 1, first, card)
        beaten = _can_beat(last, card if heads else first, trump)
        ours = heads and not beaten if seat == 0 else not beaten if seat == 2 else heads or beaten
    else:
        middle = playable(hands[(seat + 1) % 3], trump, lying + 1, card, card)
        last = playable(hands[(seat + 2) % 3], trump, lying + 1, card, card)
        ours = not _can_beat(middle | last if seat == 0 else middle if seat == 2 else last, card, trump)
        extra = (marriage_bonus(hand0, card, trump) if seat == 0 else 0) - 3 * (count(middle) + count(last))
    return extra + (30 + card_points(card) if ours else -card_points(card))


@jit
def bound(table: Table, position: Position, need: int) -> int:
    """A lower bound on the value that is at least `need`, or an upper bound below `need`."""
    table[NODES] += 1
    hand0, hand1, hand2, trump, sedma, seat, lying, _, _ = position
    low = high = slot = key = tag = 0
    if lying == 0:
        left = hand0 | hand1 | hand2
        if left == 0 or need <= 0:
            return 0
        high = points(left) + marriage_points(hand0, trump) + 40 * (sedma & left >> (trump * 8))
        if high < need:
            return high
        key = (hand0 | hand1) << 32 | hand0 | hand2
        tag = table[AGE] << 5 | sedma << 4 | trump << 2 | seat
        slot = HEADER + 2 * (((key ^ key >> 29) + seat) * 0x1E3779B97F4A7C15 >> (64 - BITS) & (1 << BITS) - 1)
        if table[slot] == key and table[slot + 1] >> 16 == tag:
            low, high = int(table[slot + 1] & 255), int(table[slot + 1] >> 8 & 255)
            if low >= need:
                return low
            if high < need:
                return high
    moves = legal_cards(position) | legal_swaps(position) << SWAP
    best = 999 if seat else -1
    while moves:
        move, top, rest = 0, -999, moves
        while rest:
            option = lowest(rest)
            rest &= rest - 1
            promise = 999 if option >= SWAP else _promise(position, option)
            if promise > top:
                move, top = option, promise
        moves ^= 1 << move
        following, gain = after(position, move)
        found = gain + bound(table, following, need - gain)
        best = min(best, found) if seat else max(best, found)
        if (found >= need) == (seat == 0):
            break
    if lying == 0:
        table[slot] = key
        table[slot + 1] = tag << 16 | (high << 8 | best if best >= need else best << 8 | low)
    return best
