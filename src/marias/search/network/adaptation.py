"""Adapting the policy to one seat's hand, before its actions are compared.

The other seats hold other cards in each sampled deal, so the policy's errors for them average out. The seat's
own hand is the same in all, so an error in its later play recurs, and spoils an action that is in fact good.
Here rollouts also try its other later moves, and what they bring corrects the network's ratings.

A correction is found by what the seat knows, never by a hidden card. These functions are compiled for a game
by `for_game`.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.search.cards import wide
from marias.search.compiler import Floats, Ints, States, jit
from marias.search.model import ANY_MODEL
from marias.search.network.perceptron import MIXER, MOST_MOVES, Network
from marias.search.network.policy import best_move, edge, rate, rating

game = ANY_MODEL

_CELLS = 1 << 18
_CORRECTION, _SAMPLES = range(2)
_PRIORS = (30, 20)
"""The network's rating counts as so many deals, for each of the two cells that correct a move."""
_TEMPERATURE = 4
"""In the policy's points. A move that seems so far behind the best is tried in about a third of the deals."""


class Adaptation(NamedTuple):
    """What was learnt, and scratch arrays. One thread at a time may use it."""

    cells: NDArray[np.float32]
    """A hash table. Moves that share a cell by chance only add a little noise."""
    moves: Ints
    ratings: Floats
    results: Floats


def new_adaptation() -> Adaptation:
    cells = np.zeros((_CELLS, 2), np.float32)
    return Adaptation(cells, np.zeros(MOST_MOVES, np.int64), np.zeros(MOST_MOVES), np.zeros(MOST_MOVES))


@jit
def _hashed(key: int, value: int) -> int:
    mixed = np.uint64(key ^ value) * MIXER
    return wide(mixed ^ mixed >> np.uint64(29))


@jit
def _keys(state: Any) -> tuple[int, int]:
    """One for all positions with this hand and suit led, which learns fast, and one for this position."""
    led = state.lying + 4 * (state.first >> 3) if state.lying else 0
    similar = _hashed(_hashed(state.hands[state.seat], state.trump << 32), led)
    trick = (state.first if state.lying else 0) + (32 * state.second if state.lying == 2 else 0)
    same = _hashed(similar, state.played[0] | state.played[1] | state.played[2] | trick << 32)
    for step in (1, 2):
        same = _hashed(same, state.lacks[(state.seat + step) % 3])
    return similar, same


@jit
def _cell(key: int, move: int) -> int:
    return key + move & _CELLS - 1


@jit
def _correction(adaptation: Adaptation, keys: tuple[int, int], move: int) -> float:
    similar, same = _cell(keys[0], move), _cell(keys[1], move)
    return float(adaptation.cells[similar, _CORRECTION] + adaptation.cells[same, _CORRECTION])


def adapted_move(network: Network, adaptation: Adaptation, state: Any, seat: int) -> int:
    """Like `best_move`, with the corrections if this seat is on turn."""
    if state.seat != seat:
        return best_move(network, state)
    size, best, highest = game.list_moves(state, network.moves), wide(network.moves[0]), -np.inf
    if size > 1:
        order, keys = rate(network, state), _keys(state)
        for move in network.moves[:size]:
            rated = rating(network, state, order, move) + _correction(adaptation, keys, wide(move))
            if rated > highest:
                best, highest = wide(move), rated
    return best


def _result(network: Network, adaptation: Adaptation, state: Any, seat: int) -> float:
    """Play to the end. In the policy's points."""
    scale = game.scale(state)
    while state.stage < game.FINISHED:
        game.step(state, adapted_move(network, adaptation, state, seat))
    return scale * edge(state, seat) + game.tiebreak(state, seat)


def _list_trials(network: Network, adaptation: Adaptation, state: Any, best: int, deal: int) -> int:
    """Fill in the moves to try and their ratings, the best first, and return their number."""
    size, order, keys, tried = game.list_moves(state, network.moves), rate(network, state), _keys(state), 1
    adaptation.moves[0] = best
    adaptation.ratings[0] = rating(network, state, order, best) + _correction(adaptation, keys, best)
    for index in range(size):
        move = wide(network.moves[index])
        rated = rating(network, state, order, move) + _correction(adaptation, keys, move)
        draw = _hashed(keys[1], deal * MOST_MOVES + move) % _CELLS / _CELLS  # as good as a random number
        if move != best and draw < math.exp((rated - adaptation.ratings[0]) / _TEMPERATURE):
            adaptation.moves[tried], adaptation.ratings[tried], tried = move, rated, tried + 1
    return tried


@jit
def _correct(adaptation: Adaptation, state: Any, tried: int) -> None:
    """Move the ratings towards the results. Only the differences between the moves count."""
    mean_error = 0.0
    for index in range(tried):
        mean_error += (adaptation.results[index] - adaptation.ratings[index]) / tried
    keys = _keys(state)
    for index in range(tried):
        error = adaptation.results[index] - adaptation.ratings[index] - mean_error
        for level in range(len(keys)):
            cell = adaptation.cells[_cell(keys[level], adaptation.moves[index])]
            cell[_SAMPLES] += 1 - 1 / tried  # a comparison of two moves is half a sample for each
            cell[_CORRECTION] += error / (cell[_SAMPLES] + _PRIORS[level])


def adapt(network: Network, adaptation: Adaptation, states: States, scratch: States, openings: Ints) -> None:
    """In each state, make each row of `openings`, play on, and learn at each later turn of the same seat.

    `scratch` has room for two states.
    """
    line, trial, seat = scratch[0], scratch[1], states[0].seat
    for index in range(len(states)):
        for opening in openings:
            scratch[0] = states[index]
            for move in opening:
                game.step(line, move)
            scratch[1] = scratch[0]
            adaptation.results[0] = _result(network, adaptation, trial, seat)
            while line.stage < game.FINISHED:
                best = adapted_move(network, adaptation, line, seat)
                if line.seat == seat and game.list_moves(line, network.moves) > 1:
                    tried = _list_trials(network, adaptation, line, best, index)
                    for other in range(1, tried):
                        scratch[1] = scratch[0]
                        game.step(trial, adaptation.moves[other])
                        adaptation.results[other] = _result(network, adaptation, trial, seat)
                    _correct(adaptation, line, tried)
                game.step(line, best)
