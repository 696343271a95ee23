"""Rollouts in which every seat makes its best-rated move. They are compiled for a game by `for_game`."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.search.compiler import Floats, Ints, States, count, lowest
from marias.search.model import ANY_MODEL
from marias.search.network.adaptation import Adaptation, adapted_move
from marias.search.network.perceptron import Network
from marias.search.network.policy import edge

game = ANY_MODEL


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


def roll_out(
    network: Network, adaptation: Adaptation, states: States, moves: Ints, forehand: int, ends: Ends
) -> None:
    """Make the moves in each state and play it to its end. Unless all pass, fill in `ends`."""
    for index in range(len(states)):
        state, made = states[index], 0
        seat = state.seat
        while state.stage < game.FINISHED:
            player, lying, played = state.seat, state.lying, state.played[state.seat]
            game.step(
                state, moves[made] if made < len(moves) else adapted_move(network, adaptation, state, seat)
            )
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
