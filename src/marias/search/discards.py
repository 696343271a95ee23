"""Giving each imagined declarer a discard that suits the twelve cards, since few random ones do."""

import math

import numpy as np
from numpy.typing import NDArray

from marias.search.bits import count, lowest
from marias.search.game import DISCARD, HAND, SEAT, Game
from marias.search.jit import jit
from marias.search.knowledge import LAY_AWAY, Knowledge
from marias.search.network import Network, think, worth
from marias.search.replay import Floats, replayed
from marias.search.sampling import Deals

_SPREAD, _AT_RANDOM = 2.0, 0.05


@jit
def _offer(network: Network, game: Game, laid: int, free: int, owed: int, chances: Floats) -> None:
    """Fill in the chance of each card to follow the cards `laid` away. The cards `owed` must all go."""
    cards = (owed if count(owed & ~laid) + count(laid) == 2 else free) & ~laid
    game[HAND + game[SEAT]] ^= laid
    game[DISCARD] = laid
    order = think(network, game)
    game[HAND + game[SEAT]] ^= laid
    total, base = 0.0, worth(network, order, lowest(cards))
    for card in range(32):
        chances[card] = math.exp((worth(network, order, card) - base) / _SPREAD) if cards >> card & 1 else 0
        total += chances[card]
    for card in range(32):
        if cards >> card & 1:
            chances[card] = (1 - _AT_RANDOM) * chances[card] / total + _AT_RANDOM / count(cards)


@jit
def _drawn(chances: Floats, dice: float) -> int:
    found = 0
    for card in range(32):
        if chances[card] > 0 and dice >= 0:
            found = card
            dice -= chances[card]
    return found


@jit
def _choose(
    network: Network,
    games: NDArray[np.int64],
    hidden: int,
    allowed: int,
    dice: Floats,
    room: Floats,
    deals: Deals,
    favour: Floats,
) -> None:
    firsts, seconds = room[0], room[1]
    for index in range(len(games)):
        game = games[index]
        free = game[HAND + game[SEAT]] & hidden
        owed = free & ~allowed
        _offer(network, game, game[DISCARD], free, owed, firsts)
        one = _drawn(firsts, dice[index, 0])
        _offer(network, game, 1 << one, free, owed, seconds)
        other = _drawn(seconds, dice[index, 1])
        chance = firsts[one] * seconds[other]
        _offer(network, game, 1 << other, free, owed, seconds)
        chance += firsts[other] * seconds[one]
        spare = count(free & allowed)
        pairs = spare * (spare - 1) // 2 if owed == 0 else spare if count(owed) == 1 else 1
        deals[index, 4], favour[index] = 1 << one | 1 << other, chance * pairs


def choose_discards(network: Network, known: Knowledge, deals: Deals, rng: np.random.Generator) -> Floats:
    """Replace each deal's hidden discard. Returns how much likelier each was than in an even draw."""
    assert known.declarer is not None
    before = known._replace(moves=known.moves[: known.moves.tolist().index(LAY_AWAY)])
    hidden, allowed = sum(1 << card for card in known.hidden), known.allowed[known.declarer]
    dice, favour = rng.random((len(deals), 2)), np.empty(len(deals))
    _choose(network, replayed(before, deals), hidden, allowed, dice, np.empty((2, 32)), deals, favour)
    return favour
