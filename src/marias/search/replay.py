"""The round so far, played again on imagined deals: where it leads, and how well each deal explains it."""

import math

import numpy as np
from numpy.typing import NDArray

from marias.search.bits import count, highest, lowest
from marias.search.game import (
    DISCARD,
    FIELDS,
    HAND,
    LYING,
    PLAYING,
    QUIET,
    SEAT,
    SEDMA,
    STAGE,
    TALON,
    TRUMP,
    WINS,
    Game,
    advance,
    legal_moves,
)
from marias.search.jit import jit, jit_inline
from marias.search.knowledge import LAY_AWAY, Knowledge
from marias.search.network import Network, think, worth
from marias.search.sampling import Deals
from marias.search.tricks import marriage_bonus

Floats = NDArray[np.float64]

# Nobody plays just like the network. Each other seat is taken to be one of these kinds of player, and its
# own moves tell which. A row is how common the kind is, how often it moves at random, and the loss in
# points that makes a bid, a trump, a discard and a card e times less likely. The rows are close to what
# fits the moves of `expert`, `plain` and `beginner` best.
KINDS = np.array(
    [
        [0.35, 0.01, 5.0, 2.5, 0.9, 0.6],
        [0.45, 0.06, 8.0, 5.0, 2.0, 1.8],
        [0.20, 0.25, 15.0, 7.0, 4.0, 3.5],
    ]
)
_SHARE, _SLIPS, _SPREAD = range(3)


@jit_inline
def _deal(game: Game, like: Game, deal: NDArray[np.int64]) -> None:
    for field in range(FIELDS):
        game[field] = like[field] if field in (SEDMA, WINS) else 0
    game[HAND], game[HAND + 1], game[HAND + 2], game[TALON] = deal[0], deal[1], deal[2], deal[3]


@jit
def _replay(games: NDArray[np.int64], like: Game, deals: Deals, moves: NDArray[np.int64]) -> None:
    for index in range(len(deals)):
        game, discard = games[index], deals[index, 4]
        _deal(game, like, deals[index])
        for move in moves:
            if move == LAY_AWAY:
                advance(game, lowest(discard))
            advance(game, highest(discard) if move == LAY_AWAY else move)


def replayed(known: Knowledge, deals: Deals) -> NDArray[np.int64]:
    """A `Game` for each deal, as it would stand now."""
    games = np.empty((len(deals), FIELDS), np.int64)
    _replay(games, known.game, deals, known.moves)
    return games


@jit
def _chances(network: Network, game: Game, kinds: Floats, one: int, other: int, chances: Floats) -> None:
    """Multiply in how likely each kind of player is to make move `one` (row 0) and move `other` (row 1)."""
    legal = legal_moves(game)
    if legal & (legal - 1) == 0:
        return
    order = think(network, game)
    for kind in range(len(kinds)):
        sharpness, slips = 1 / kinds[kind, _SPREAD + game[STAGE]], kinds[kind, _SLIPS]
        base, total, rest = worth(network, order, one), 0.0, legal
        while rest:
            total += math.exp((worth(network, order, lowest(rest)) - base) * sharpness)
            rest &= rest - 1
        chances[0, kind] *= (1 - slips) / total + slips / count(legal)
        if other != one:
            share = math.exp((worth(network, order, other) - base) * sharpness)
            chances[1, kind] *= (1 - slips) * share / total + slips / count(legal)


@jit
def _explain(
    network: Network,
    like: Game,
    seat: int,
    moves: NDArray[np.int64],
    deals: Deals,
    kinds: Floats,
    game: Game,
    room: Floats,
    likelihoods: Floats,
) -> None:
    by_seat, orders = room[:3], room[3:]
    for index in range(len(deals)):
        _deal(game, like, deals[index])
        room[:] = 1.0
        for move in moves:
            actor = game[SEAT]
            if move == LAY_AWAY:
                low, high = lowest(deals[index, 4]), highest(deals[index, 4])
                if actor != seat:
                    # The two cards may have been chosen in either order.
                    _chances(network, game, kinds, low, high, orders)
                    for row in range(2):
                        first, second = (high, low) if row else (low, high)
                        game[HAND + actor] ^= 1 << first
                        game[DISCARD] = 1 << first
                        _chances(network, game, kinds, second, second, orders[row:])
                        game[HAND + actor] ^= 1 << first
                    game[DISCARD] = 0
                    for kind in range(len(kinds)):
                        by_seat[actor, kind] *= orders[0, kind] + orders[1, kind]
                advance(game, low)
                advance(game, high)
                continue
            if actor != seat:
                _chances(network, game, kinds, move % QUIET, move % QUIET, by_seat[actor:])
                leads_quietly = move >= QUIET and game[STAGE] == PLAYING and game[LYING] == 0
                if leads_quietly and marriage_bonus(game[HAND + actor], move % QUIET, game[TRUMP]) > 0:
                    for kind in range(len(kinds)):
                        by_seat[actor, kind] *= kinds[kind, _SLIPS]
            advance(game, move)
        likelihoods[index] = 1
        for actor in range(3):
            total = 0.0
            for kind in range(len(kinds)):
                total += kinds[kind, _SHARE] * by_seat[actor, kind]
            likelihoods[index] *= total


def likelihoods(network: Network, known: Knowledge, deals: Deals, kinds: Floats = KINDS) -> Floats:
    """For each deal, the chance that the other two seats would have done all that they did."""
    result, room = np.empty(len(deals)), np.empty((5, len(kinds)))
    _explain(network, known.game, known.seat, known.moves, deals, kinds, known.game.copy(), room, result)
    return result
