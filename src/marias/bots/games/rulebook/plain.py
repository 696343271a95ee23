"""`plain`: the fixed baseline. It solves 20 uniform deals with open cards, and plays the best mean."""

from itertools import combinations
from random import Random

import numpy as np

from marias.rules import Action, Pass, Phase, Play, Take, View, marriage_points, married
from marias.rules.cards import PACK, Card, Cards, Rank, Suit, card_points
from marias.rules.games.rulebook import Declare, Marriage, Swap, rules_of
from marias.search.beliefs.likelihood import replayed
from marias.search.cards import card_set
from marias.search.compiler import States
from marias.search.games.rulebook.knowledge import Knowledge
from marias.search.games.rulebook.solver import solve_states
from marias.search.games.rulebook.solver.position import Position
from marias.search.games.rulebook.solver.transpositions import new_memory
from marias.search.games.rulebook.solver.values import NO_GUESS, value

SAMPLES = 20
TAKES_ABOVE = 48


def choose(seen: View, rng: Random) -> Action:
    if len(seen.legal) == 1:
        return seen.legal[0]
    known = Knowledge(seen)
    histories = known.uniform(SAMPLES, np.random.default_rng(rng.getrandbits(128)))
    deals = histories.deals
    if seen.phase == Phase.PLAYING:
        return _card(seen, replayed(known, histories))
    if seen.phase == Phase.DECLARING:
        options = _plausible(seen.hand)
        return max(options, key=lambda option: _mean_total(seen, known.seat, deals, [option] * SAMPLES))
    talons = [tuple(card for card in PACK if talon >> card.number & 1) for talon in deals["talon"]]
    declarations = [_plausible(seen.hand + talon)[0] for talon in talons]
    return Take() if _mean_total(seen, known.seat, deals, declarations) > TAKES_ABOVE else Pass()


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


def _mean_total(seen: View, seat: int, deals: States, declarations: list[Declare]) -> float:
    memory, total, guess = new_memory(), 0, NO_GUESS
    for deal, declaration in zip(deals, declarations, strict=True):
        hand, one, other = np.roll(deal["hands"], -seat).tolist()
        hand = (hand | int(deal["talon"])) ^ card_set(declaration.discard)
        guess = value(
            memory, Position(hand, one, other, int(declaration.trump), int(rules_of(seen).sedma)), guess
        )
        total += guess + card_points(declaration.discard)
    return total / len(deals)


def _card(seen: View, states: States) -> Action:
    totals = dict(zip(seen.legal, solve_states(states, seen.legal).sum(1), strict=True))

    def merit(action: Action) -> tuple[int, bool, int]:
        assert isinstance(action, Play | Marriage | Swap)
        total, announces = totals[action], isinstance(action, Marriage)
        if seen.seat != seen.declarer:
            # The solver counts only the declarer's marriages.
            total = announces * SAMPLES * marriage_points(action.card.suit, seen.trump) - total
        return total, announces, -action.card.rank

    return max(seen.legal, key=merit)
