"""What an attentive player remembers of the open cards, and infers from the duties."""

from collections.abc import Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from marias.rules import SEATS, Card, Cards, Contract, Rank, Suit, View, seat_after
from marias.search.games import game_module, has_module


class Memory(NamedTuple):
    """`voids`, `highest` and `held` are by seat."""

    gone: Cards
    unseen: Cards
    voids: tuple[tuple[Suit, ...], ...]
    ranks: tuple[str, ...]
    """From low to high."""
    highest: tuple[Cards, ...]
    """Where a seat has failed to beat a card: the highest unseen card of that suit that it may hold."""
    held: tuple[Cards, ...]
    """The unseen cards that it has shown or promised."""


def memory_of(seen: View) -> Memory:
    contract, unseen = seen.contract or Contract(None), seen.unseen
    voids, highest = seen.board.voids(), [list[Card]() for _ in SEATS]
    for seat, lacks in enumerate(ruled_out(seen)):
        for suit in sorted({card.suit for card in lacks} - voids[seat]):
            if possible := contract.arranged(c for c in unseen if c.suit == suit and c not in lacks):
                highest[seat].append(possible[-1])
            else:
                voids[seat].add(suit)
    return Memory(
        tuple(sorted(seen.board.played)),
        unseen,
        tuple(tuple(sorted(suits)) for suits in voids),
        tuple(map(str, sorted(Rank, key=contract.strength.__getitem__))),
        tuple(map(tuple, highest)),
        _held(seen),
    )


@lru_cache(4)  # it is asked once for each legal card
def ruled_out(seen: View) -> Sequence[Set[Card]]:
    """By seat, the unseen cards that the duties would have made it play. The viewer's own set is empty."""
    lacks, unseen, board = [set[Card]() for _ in SEATS], seen.unseen, seen.board
    if contract := seen.contract:
        for leader, cards in (*(trick[:2] for trick in board.tricks), (board.leader or 0, board.trick)):
            for place, card in list(enumerate(cards))[1:]:
                owed = [c for c in unseen if contract.broken_duty(card, (card, c), cards[:place])]
                if seen.rules.can_take_from_trick(board, card):  # it may lie in place of a higher one
                    owed = [c for c in owed if c.suit != card.suit]
                lacks[seat_after(leader, place)].update(owed)
    return [
        set() if seat == seen.seat else lacks[seat].difference(held) for seat, held in enumerate(_held(seen))
    ]


def _held(seen: View) -> tuple[Cards, ...]:
    holders = {Card(suit, rank): seat for seat, suit, _ in seen.marriages for rank in (Rank.QUEEN, Rank.KING)}
    if has_module("analysis", seen.rules, "shown"):
        holders |= game_module("analysis", seen.rules, "shown").shown(seen.board)
    unseen = seen.unseen
    return tuple(tuple(card for card in unseen if holders.get(card) == seat) for seat in SEATS)
