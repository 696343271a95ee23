"""`plain`: the fixed baseline. It solves 20 evenly drawn deals with open cards, and plays the best mean."""

import threading
from itertools import combinations
from random import Random

import numpy as np

from marias.rules import (
    PACK,
    Action,
    Card,
    Cards,
    Declare,
    Marriage,
    Pass,
    Phase,
    Play,
    Rank,
    Suit,
    Swap,
    Take,
    View,
    card_points,
    marriage_points,
    married,
)
from marias.search import game as fields
from marias.search.kernel import NO_GUESS, move_values, value
from marias.search.knowledge import ASIDE, knowledge_of
from marias.search.position import MOVES, SWAP, Position
from marias.search.replay import replayed
from marias.search.sampling import Deals, even_deals
from marias.search.solver import card_set
from marias.search.table import Table, new_table

SAMPLES = 20
WORTH_TAKING = 48

_OWN = threading.local()


def choose(seen: View, rng: Random) -> Action:
    if len(seen.legal) == 1:
        return seen.legal[0]
    known = knowledge_of(seen)
    deals = even_deals(known, SAMPLES, np.random.default_rng(rng.getrandbits(128)))
    if seen.phase == Phase.PLAYING:
        return _card(seen, replayed(known, deals))
    if seen.phase == Phase.DECLARING:
        options = _plausible(seen.hand)
        return max(options, key=lambda option: _mean_total(seen, known.seat, deals, [option] * SAMPLES))
    talons = [tuple(card for card in PACK if talon >> card.number & 1) for talon in deals[:, ASIDE]]
    declarations = [_plausible(seen.hand + talon)[0] for talon in talons]
    return Take() if _mean_total(seen, known.seat, deals, declarations) > WORTH_TAKING else Pass()


def _table() -> Table:
    if not hasattr(_OWN, "table"):
        _OWN.table = new_table()
    table: Table = _OWN.table
    return table


def _plausible(twelve: Cards) -> list[Declare]:
    """Three discards with the best-looking trump, and one with the second best."""
    pairs = married(twelve)

    def strength(suit: Suit) -> int:
        return sum(10 + card.points + 7 * (card in pairs) for card in twelve if card.suit == suit)

    def appeal(declaration: Declare) -> int:
        kept = [card for card in twelve if card not in declaration.discard]
        voids = len(Suit) - len({card.suit for card in kept})
        return 6 * voids + sum(
            -30 * (card.suit == declaration.trump)
            - 25 * (card in pairs)
            + (-10 if card.rank >= Rank.TEN and Card(card.suit, Rank.ACE) in twelve else card.points)
            - sum(other.suit == card.suit for other in kept)
            for card in declaration.discard
        )

    first, second = (
        sorted((Declare(trump, pair) for pair in combinations(twelve, 2)), key=appeal, reverse=True)
        for trump in sorted(Suit, key=strength, reverse=True)[:2]
    )
    return first[:3] + second[:1]


def _mean_total(seen: View, seat: int, deals: Deals, declarations: list[Declare]) -> float:
    total, guess = 0, NO_GUESS
    for deal, declaration in zip(deals.tolist(), declarations, strict=True):
        hand = (deal[seat] | deal[ASIDE]) ^ card_set(declaration.discard)
        others = deal[(seat + 1) % 3], deal[(seat + 2) % 3]
        guess = value(_table(), Position(hand, *others, int(declaration.trump), int(seen.rules.sedma)), guess)
        total += guess + card_points(declaration.discard)
    return total / len(deals)


def open_position(game: list[int]) -> Position:
    declarer, lying = game[fields.DECLARER], game[fields.LYING]
    hand0, hand1, hand2 = (game[fields.HAND + (declarer + step) % 3] for step in range(3))
    first, second = game[fields.FIRST] if lying else 0, game[fields.SECOND] if lying == 2 else 0
    seat = (game[fields.SEAT] - declarer) % 3
    return Position(hand0, hand1, hand2, game[fields.TRUMP], game[fields.SEDMA], seat, lying, first, second)


def _card(seen: View, games: Deals) -> Action:
    values, sums, guess = np.zeros(MOVES, np.int64), np.zeros(MOVES, np.int64), NO_GUESS
    for game in games.tolist():
        guess = move_values(_table(), open_position(game), guess, values)
        sums += values

    def merit(action: Play | Marriage | Swap) -> tuple[float, bool, int]:
        mean = sums[action.card.number + SWAP * isinstance(action, Swap)] / len(games)
        announces = isinstance(action, Marriage)
        if seen.seat != seen.declarer:
            # The solver counts only the declarer's marriages.
            mean = announces * marriage_points(action.card.suit, seen.trump) - mean
        return mean, announces, -action.card.rank

    return max((action for action in seen.legal if isinstance(action, Play | Marriage | Swap)), key=merit)
