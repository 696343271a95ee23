"""The network's first impression of each action, without any search."""

import threading
from itertools import islice, permutations

import numpy as np
from numpy.typing import NDArray

from marias.rules import PACK, Action, Card, Declare, Marriage, Phase, Play, Rank, Suit, View
from marias.search.game import NAME, QUIET, Game, advance
from marias.search.knowledge import knowledge_of, moves_of
from marias.search.network import OUTPUTS, Network, losses, new_network

DECLARATIONS = 16
"""How many of the 264 are worth playing out."""

_OWN = threading.local()


def network() -> Network:
    """This thread's network."""
    if not hasattr(_OWN, "network"):
        _OWN.network = new_network()
    found: Network = _OWN.network
    return found


def stand_in(seen: View, action: Action) -> Action:
    """The action itself, or the lowest card that does just the same: the one that a person would play."""
    if not isinstance(action, Play) or action.card.points:
        return action
    card, rivals = action.card, {*seen.unseen, *seen.trick}
    for rank in reversed(list(Rank)[: card.rank]):
        lower = Card(card.suit, rank)
        if lower in rivals or (seen.rules.sedma and lower == seen.board.trump_seven):
            break
        if lower in seen.hand:
            action = Play(lower)
    return action


def impressions(seen: View) -> dict[Action, float]:
    """The points that each action seems to lose, best first.

    It leaves out what nobody would do: leading from a pair in silence, or the higher of two equal cards.
    """
    game = knowledge_of(seen).game
    first = _losses(game)
    lost: dict[Action, float] = {}
    if seen.phase == Phase.DECLARING:
        for trump in Suit:
            named = _after(game, NAME + trump)
            cards, second = [card.number for card in seen.hand], _losses(named)
            third = {card: _losses(_after(named, card)) for card in cards}
            for one, other in permutations(cards, 2):
                declaration = Declare(trump, (PACK[one], PACK[other]))
                loss = first[NAME + trump] + second[one] + third[one][other]
                lost[declaration] = min(loss, lost.get(declaration, loss))
    else:
        legal = seen.legal
        for action in legal:
            if not (isinstance(action, Play) and Marriage(action.card) in legal):
                usual, loss = stand_in(seen, action), first[moves_of(action)[0] % QUIET]
                lost[usual] = min(loss, lost.get(usual, loss))
    return {action: float(lost[action]) for action in sorted(lost, key=lost.__getitem__)}


def candidates(seen: View) -> dict[Action, float]:
    """The impressions of the actions that are worth playing out."""
    return dict(islice(impressions(seen).items(), DECLARATIONS))


def _after(game: Game, move: int) -> Game:
    game = game.copy()
    advance(game, move)
    return game


def _losses(game: Game) -> NDArray[np.float64]:
    found = np.zeros(OUTPUTS)
    losses(network(), game, found)
    return found
