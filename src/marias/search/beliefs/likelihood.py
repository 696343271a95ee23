"""Sampled histories, replayed: where they lead, and how well each explains the other seats' moves.

The functions without a `Knowledge` are compiled for a game by `for_game`.
"""

import math
from typing import Any

import numpy as np

from marias.search.beliefs.importance import importance_sample, resample
from marias.search.beliefs.knowledge import ASIDE, Histories, Knowledge
from marias.search.beliefs.sampling import Layouts
from marias.search.cards import wide
from marias.search.compiler import Floats, Ints, States, count, for_game
from marias.search.model import ANY_MODEL, DISCARD
from marias.search.network import Network
from marias.search.network.policy import rate, rating

game = ANY_MODEL

_PRIOR, _AT_RANDOM, _TEMPERATURES = range(3)
"""The columns of `Knowledge.styles`."""
_DRAWN_TEMPERATURE, _DRAWN_AT_RANDOM = 2.0, 0.05
_HABIT = 0.8
"""The share of choices among equal moves that are made by habit, and so fall on the usual one."""
_DRAWS = 3
"""Histories that are weighted for each one that is kept."""


def _replay(states: States, moves: Ints) -> None:
    for index in range(len(states)):
        for move in moves[index]:
            game.step(states[index], move)


def _weigh(
    network: Network, state: Any, size: int, order: int, move: int, styles: Floats, odds: Floats
) -> None:
    """For each style, multiply the odds by the probability of the move. The network has rated the state."""
    listed, highest, alike = False, -np.inf, 0
    for index, other in enumerate(network.moves[:size]):
        listed, highest = listed or other == move, max(highest, rating(network, state, order, other))
        alike |= (other != move and game.usual(state, wide(other)) == move) << index
    is_usual = game.usual(state, move) == move
    for style in range(len(styles)):
        sharpness, at_random = 1 / styles[style, _TEMPERATURES + game.kind(state)], styles[style, _AT_RANDOM]
        total, replaced = 0.0, 0.0
        for index, other in enumerate(network.moves[:size]):
            weight = math.exp((rating(network, state, order, other) - highest) * sharpness)
            total, replaced = total + weight, replaced + weight * (alike >> index & 1)
        own = math.exp(min(0, rating(network, state, order, move) - highest) * sharpness)
        share = (own + _HABIT * replaced if is_usual else own * (1 - _HABIT)) / total
        odds[style] *= ((1 - at_random) * share + at_random / size) * (1 if listed else at_random)


def _draw_card(network: Network, state: Any, order: int, cards: int, draw: float) -> tuple[int, float]:
    """One of the cards, the likelier the better the policy likes to lay it away, and its probability."""
    highest, total, found, probability = -np.inf, 0.0, 0, 1.0
    for sweep in range(3):
        for card in range(32):
            if cards >> card & 1:
                rated = rating(network, state, order, DISCARD + card) / _DRAWN_TEMPERATURE
                if sweep == 0:
                    highest = max(highest, rated)
                elif sweep == 1:
                    total += math.exp(rated - highest)
                elif draw >= 0:
                    found, share = card, math.exp(rated - highest) / total
                    probability = (1 - _DRAWN_AT_RANDOM) * share + _DRAWN_AT_RANDOM / count(cards)
                    draw -= probability
    return found, probability


def _redraw_discard(
    network: Network,
    state: Any,
    free: int,
    owed: int,
    styles: Floats,
    odds: Floats,
    moves: Ints,
    draws: Floats,
) -> None:
    """Few random discards suit the twelve cards, so draw one by the policy, and correct the odds for that.

    Any of the `free` cards may go, and the `owed` ones must.
    """
    spare = count(free & ~owed)
    bias = float(spare * (spare - 1) // 2 if owed == 0 else spare if count(owed) == 1 else 1)
    for index in range(2):
        size, order = game.list_moves(state, network.moves), rate(network, state)
        card, probability = _draw_card(
            network, state, order, owed if count(owed) + index == 2 else free, draws[index]
        )
        moves[index], free, owed = DISCARD + card, free & ~(1 << card), owed & ~(1 << card)
        _weigh(network, state, size, order, moves[index], styles, odds)
        game.step(state, moves[index])
        bias *= probability
    for style in range(len(styles)):
        odds[style] /= bias


def _weigh_histories(
    network: Network,
    histories: Histories,
    known: tuple[int, ...],
    styles: Floats,
    odds: Floats,
    draws: Floats,
) -> None:
    """`odds` is by history, seat and style."""
    seat, discard_at, free, owed = known
    for index in range(len(odds)):
        state, moves = histories.deals[index], histories.moves[index]
        for at in range(len(moves)):
            hand, own = state.hands[state.seat], odds[index, state.seat]
            if at == discard_at:
                _redraw_discard(
                    network, state, hand & free, hand & owed, styles, own, moves[at:], draws[index]
                )
            elif discard_at < 0 or at != discard_at + 1:
                # Earlier discards were drawn blindly, and weighing them would leave too few histories.
                if state.seat != seat and not DISCARD <= moves[at] < DISCARD + 32:
                    size = game.list_moves(state, network.moves)
                    if size > 1 or wide(network.moves[0]) != moves[at]:
                        _weigh(network, state, size, rate(network, state), moves[at], styles, own)
                game.step(state, moves[at])


def replayed(known: Knowledge, histories: Histories) -> States:
    """The state in which the round would now be, for each history."""
    states = histories.deals.copy()
    for_game(_replay, known.model)(states, histories.moves)
    return states


def weigh(
    network: Network, known: Knowledge, histories: Histories, rng: np.random.Generator
) -> tuple[States, Floats]:
    """Where each history leads, and its weight. The last discard is drawn anew, in `histories` too."""
    styles = known.styles
    states, odds = histories.deals.copy(), np.ones((len(histories.deals), 3, len(styles)))
    owed = 0 if known.discarder is None else known.hidden & ~known.allowed[known.discarder]
    facts = known.seat, known.discard_at, known.hidden & known.allowed[ASIDE], owed
    compiled = for_game(_weigh_histories, known.model)
    compiled(network, Histories(states, histories.moves), facts, styles, odds, rng.random((len(states), 2)))
    return states, (odds * styles[:, _PRIOR]).sum(2).prod(1)


def likely_states(
    network: Network, known: Knowledge, size: int, rng: np.random.Generator
) -> tuple[States, Floats]:
    """About `size` states that the round may be in, and weights that sum to 1."""

    def weigh_layouts(layouts: Layouts) -> tuple[States, Floats]:
        return weigh(network, known, known.histories(known.cards_of(layouts), rng), rng)

    # Drawing the discard anew needs a uniform draw between the discarder's hand and the talon.
    pooled = [] if known.discarder is None else [known.places.index(known.discarder), 2]
    return resample(*importance_sample(known.sampler(), weigh_layouts, pooled, _DRAWS * size, rng), size, rng)
