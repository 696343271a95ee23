"""What self-play does to one round between two runs of the network. It is compiled for a game and a device.

The rounds come first in `states`, and the branches after them. A branch is a copy of a round in which one
move is tried, and which the best-rated moves then finish.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.search.cards import wide
from marias.search.compiler import Ints, States
from marias.search.model import CONTRACT
from marias.search.network import OUTPUTS, PLANES, UNIT
from marias.search.network.policy import edge

game: Any = None
"""A game's model, and the device's `claim`. `for_game` fills it in."""
Singles = NDArray[np.float32]

TEMPERATURES = np.array([4.0, 2.5, 1.0, 1.0])
"""By the kind of decision, in the policy's points: how far from the best a careful player's moves may be."""
_HOPELESS_SHARE = 0.08
"""Of the moves that look hopeless, so many are tried."""
_SLIPS = 0.005
"""The share of cards and discards that are made at random."""
DRAWS = 84
"""For one decision: two for each of at most 40 moves, and the following."""
_AT_RANDOM, _WHICH, _VARY = range(80, 83)
SET, SLOT, ORDER, SIZE = range(4)
ROW, OUTPUT, SEAT, VARIANT = range(1, 5)


class Pool(NamedTuple):
    """The arrays on the device."""

    states: States
    words: Ints
    """The same memory. A GPU would copy a record byte by byte."""
    moves: NDArray[np.uint8]
    asked: Ints
    """By state: the weight SET and the SLOT in which it waits for the network, its ORDER, and SIZE moves."""
    planes: NDArray[np.int32]
    outputs: Singles
    """Like `planes`, by weight set and slot."""
    counts: Ints
    """For each weight set the slots in use, then for each the samples so far, and then the states in use."""
    tried: Ints
    """By branch: its sample's SET and ROW, its move's OUTPUT, the SEAT that made it, and the VARIANT."""
    scales: Singles
    """By branch."""
    sample_planes: NDArray[np.int32]
    sample_rewards: Singles
    """By weight set, row and output; NaN for a move that was not tried."""
    sample_kinds: Ints
    blanks: States
    new_deal: Singles
    """By variant, like `blanks`, and seat."""
    variants: Ints
    """By round, like all that follows."""
    packs: Ints
    styles: Singles
    """For each seat a factor on the temperatures, and then the share of bids and contracts made at random."""
    draws: Singles
    edges: Singles


def _ask(index: int, pool: Pool) -> None:
    """Make the forced moves, and put the next choice before the network."""
    state, moves, asked = pool.states[index], pool.moves[index], pool.asked[index]
    while state.stage < game.FINISHED:
        size = game.list_moves(state, moves)
        if size > 1:
            weight_set = game.weight_set(state)
            slot = game.claim(pool.counts, weight_set)
            asked[ORDER] = game.observe(state, pool.planes[weight_set, slot])
            asked[SET], asked[SLOT], asked[SIZE] = weight_set, slot, size
            return
        game.step(state, wide(moves[0]))
    asked[SIZE] = -1


def _rating(index: int, pool: Pool, number: int) -> float:
    asked = pool.asked[index]
    output = game.output_of(pool.states[index], wide(pool.moves[index, number]), asked[ORDER])
    return UNIT * float(pool.outputs[asked[SET], asked[SLOT], output])


def _best(index: int, pool: Pool) -> int:
    best, highest = 0, -math.inf
    for number in range(pool.asked[index, SIZE]):
        rating = _rating(index, pool, number)
        if rating > highest:
            best, highest = number, rating
    return best


def deal(index: int, pool: Pool) -> None:
    pool.states[index] = pool.blanks[pool.variants[index]]
    game.begin(pool.states[index], pool.packs[index])
    pool.asked[index, SIZE] = 0


def _branch_out(index: int, pool: Pool, tried: int) -> None:
    """Keep the round's inputs as a sample, and make a branch for each move whose bit is set."""
    state, asked = pool.states[index], pool.asked[index]
    weight_set, words = asked[SET], len(pool.words) // len(pool.states)
    row = game.claim(pool.counts, game.SETS + weight_set) % pool.sample_kinds.shape[1]
    pool.sample_kinds[weight_set, row] = game.kind(state)
    for output in range(OUTPUTS):
        pool.sample_rewards[weight_set, row, output] = math.nan
    for plane in range(PLANES):
        pool.sample_planes[weight_set, row, plane] = pool.planes[weight_set, asked[SLOT], plane]
    for number in range(asked[SIZE]):
        branch = game.claim(pool.counts, 2 * game.SETS) if tried >> number & 1 else len(pool.states)
        if branch < len(pool.states):
            move, target = wide(pool.moves[index, number]), pool.tried[branch]
            target[SET], target[ROW], target[OUTPUT] = (
                weight_set,
                row,
                game.output_of(state, move, asked[ORDER]),
            )
            target[SEAT], target[VARIANT] = state.seat, pool.variants[index]
            pool.scales[branch], pool.asked[branch, SIZE] = game.scale(state), 0
            for word in range(words):
                pool.words[branch * words + word] = pool.words[index * words + word]
            game.step(pool.states[branch], move)


def explore(index: int, pool: Pool) -> None:
    """A round's next move, as a more or less careful player would make it. Several are tried in branches."""
    state, size, draws = pool.states[index], pool.asked[index, SIZE], pool.draws[index]
    if size <= 0:
        return
    kind, tried, chosen, highest = game.kind(state), 0, 0, -math.inf
    temperature, best = TEMPERATURES[kind], _rating(index, pool, _best(index, pool))
    for number in range(size):
        behind = best - _rating(index, pool, number)
        tried |= (
            draws[2 * number] <= max(_HOPELESS_SHARE, math.exp((1 - behind) / (3 * temperature)))
        ) << number
        gumbel = -math.log(-math.log(draws[2 * number + 1] + 1e-9))
        noisy = pool.styles[index, state.seat] * temperature * gumbel - behind
        if noisy > highest:
            chosen, highest = number, noisy
    if tried & tried - 1:  # one move alone teaches nothing
        _branch_out(index, pool, tried)
    if draws[_AT_RANDOM] < (pool.styles[index, 3] if kind <= CONTRACT else _SLIPS):
        chosen = min(int(draws[_WHICH] * size), size - 1)
    game.step(state, wide(pool.moves[index, chosen]))
    game.vary(state, draws[_VARY])
    pool.asked[index, SIZE] = 0


def advance(index: int, pool: Pool) -> None:
    """Make the best-rated move if the network has answered, and ask it about the next."""
    if pool.asked[index, SIZE] > 0:
        game.step(pool.states[index], wide(pool.moves[index, _best(index, pool)]))
    if pool.asked[index, SIZE] >= 0:
        _ask(index, pool)


def score(index: int, pool: Pool) -> None:
    state, target = pool.states[index], pool.tried[index]
    played = state.stage == game.FINISHED
    if index < len(pool.edges):
        for seat in range(3):
            pool.edges[index, seat] = edge(state, seat) if played else math.nan
        return
    seat = target[SEAT]
    points = pool.scales[index] * (edge(state, seat) if played else pool.new_deal[target[VARIANT], seat])
    points += game.tiebreak(state, seat) if played else 0
    pool.sample_rewards[target[SET], target[ROW], target[OUTPUT]] = points / UNIT
