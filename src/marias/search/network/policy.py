"""The network's rating of moves, and rollouts in which every seat makes its best-rated move, or nearly.

These functions are compiled for a game by `for_game`.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.search.cards import wide
from marias.search.compiler import Floats, Ints, States, count, lowest
from marias.search.model import ANY_MODEL, PLAY_CARD
from marias.search.network import OUTPUTS, STEP, UNIT, Network

game = ANY_MODEL
_NO_LIKING = np.zeros(32)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
"""Odd, with well-spread bits, so that two inputs all but never get the same key."""


class Ends(NamedTuple):
    """How rollouts ended, by deal. `Outcomes` says what the fields mean."""

    edges: Floats
    points: Floats
    totals: Floats
    wins: Floats
    players: NDArray[np.int8]
    takers: NDArray[np.int8]
    tricks: NDArray[np.int8]
    winners: NDArray[np.int8]


def forward_once(network: Network, weight_set: int) -> None:
    """Like `forward`, but quick for inputs that it has met. A seat sees the same in many sampled deals."""
    key = np.uint64(weight_set + 1) * _MIXER
    for plane in network.planes:
        key = (key ^ plane) * _MIXER
        key ^= key >> np.uint64(32)
    row = key & np.uint64(len(network.keys) - 1)
    if network.keys[row] == key:
        for output in range(OUTPUTS):
            network.outputs[output] = network.remembered[row, output]
        return
    game.ARCHITECTURE.forward(network, weight_set)
    network.keys[row] = key
    for output in range(OUTPUTS):
        network.remembered[row, output] = network.outputs[output]


def rate(network: Network, state: Any) -> int:
    """Run the network for the seat on turn. Returns the order of the suits, which `rating` needs."""
    order = game.observe(state, network.planes)
    forward_once(network, game.weight_set(state))
    return order


def rating(network: Network, state: Any, order: int, move: int) -> float:
    """Of a legal move, in the policy's points. Only differences between moves mean anything."""
    return UNIT * STEP * STEP * float(network.outputs[game.output_of(state, wide(move), order)])


def best_move(network: Network, state: Any) -> int:
    return _liked_move(network, state, _NO_LIKING)


def _liked_move(network: Network, state: Any, liking: Floats) -> int:
    """The best move if the `liking` for each card is added to the ratings of playing it."""
    size, best, highest = game.list_moves(state, network.moves), wide(network.moves[0]), -np.inf
    if size > 1:
        order, plays = rate(network, state), game.kind(state) == PLAY_CARD
        for move in network.moves[:size]:
            rated = rating(network, state, order, move) + plays * liking[move % 32]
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


def roll_out(
    network: Network, states: States, moves: Ints, likings: Floats, forehand: int, ends: Ends
) -> None:
    """Make the moves in each state and play it to its end. Unless all pass, fill in `ends`.

    The states take turns with the rows of `likings`.
    """
    for index in range(len(states)):
        state, made, liking = states[index], 0, likings[index % len(likings)]
        seat = state.seat
        while state.stage < game.FINISHED:
            player, lying, played = state.seat, state.lying, state.played[state.seat]
            game.step(state, moves[made] if made < len(moves) else _liked_move(network, state, liking))
            made += 1
            if lying == 2 and state.lying == 0:
                cards, trick = (
                    (state.first, state.second, lowest(played ^ state.played[player])),
                    count(played),
                )
                ends.winners[index, trick] = cards[(state.seat + 2 - player) % 3]
                for place, card in enumerate(cards):
                    ends.players[index, card] = (forehand + player + 1 + place) % 3
                    ends.takers[index, card], ends.tricks[index, card] = (forehand + state.seat) % 3, trick
        if state.stage == game.FINISHED:
            ends.edges[index], ends.points[index] = edge(state, seat), game.sheet_points(state, seat)
            ends.totals[index], ends.wins[index] = game.objective(state), game.wins(state, seat)
