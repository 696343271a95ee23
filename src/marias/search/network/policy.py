"""The network's rating of moves. These functions are compiled for a game by `for_game`."""

from typing import Any

import numpy as np

from marias.search.cards import wide
from marias.search.compiler import Floats, Ints, States
from marias.search.model import ANY_MODEL
from marias.search.network.perceptron import STEP, UNIT, Network, forward_once

game = ANY_MODEL


def rate(network: Network, state: Any) -> int:
    """Run the network for the seat on turn. Returns the order of the suits, which `rating` needs."""
    order = game.observe(state, network.planes)
    forward_once(network, game.weight_set(state))
    return order


def rating(network: Network, state: Any, order: int, move: int) -> float:
    """Of a legal move, in the policy's points. Only differences between moves mean anything."""
    return UNIT * STEP * STEP * float(network.outputs[game.output_of(state, wide(move), order)])


def best_move(network: Network, state: Any) -> int:
    size, best, highest = game.list_moves(state, network.moves), wide(network.moves[0]), -np.inf
    if size > 1:
        order = rate(network, state)
        for move in network.moves[:size]:
            rated = rating(network, state, order, move)
            if rated > highest:
                best, highest = wide(move), rated
    return best


def fill_values(network: Network, states: States, path: Ints, values: Floats) -> int:
    """Make the moves of the path in the first state, and rate the next, in points of edge.

    Returns how many `network.moves` there are.
    """
    state = states[0]
    for move in path:
        game.step(state, move)
    size, order = game.list_moves(state, network.moves), rate(network, state)
    for index in range(size):
        values[index] = rating(network, state, order, network.moves[index]) / game.scale(state)
    return size


def scale_of(states: States) -> float:
    return game.scale(states[0])


def edge(state: Any, seat: int) -> float:
    """This seat's sheet points, less the mean of the other two."""
    others = game.sheet_points(state, (seat + 1) % 3) + game.sheet_points(state, (seat + 2) % 3)
    return game.sheet_points(state, seat) - others / 2
