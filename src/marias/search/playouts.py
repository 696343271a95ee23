"""What comes of a move on imagined deals, when every seat goes on with only what it would know."""

import numpy as np
from numpy.typing import NDArray

from marias.search.game import (
    DECLARER,
    PASSED_OUT,
    SEAT,
    STAGE,
    Game,
    advance,
    copy_game,
    declarer_total,
    edge,
)
from marias.search.jit import jit
from marias.search.network import Network, play_out

EDGE, TOTAL, DECLARES = range(3)


@jit
def _play_all(
    network: Network,
    games: NDArray[np.int64],
    moves: NDArray[np.int64],
    game: Game,
    ends: NDArray[np.float64],
) -> None:
    for index in range(len(games)):
        copy_game(games[index], game)
        seat = game[SEAT]
        for move in moves:
            advance(game, move)
        play_out(network, game)
        if game[STAGE] != PASSED_OUT:
            ends[EDGE, index], ends[TOTAL, index] = edge(game, seat), declarer_total(game)
            ends[DECLARES, index] = game[DECLARER] == seat


def endings(network: Network, games: NDArray[np.int64], moves: list[int]) -> NDArray[np.float64]:
    """The rows EDGE, TOTAL and DECLARES for the seat on turn, a column for each game. NaN if all pass."""
    ends = np.full((3, len(games)), np.nan)
    _play_all(network, games, np.array(moves, np.int64), games[0].copy(), ends)
    return ends
