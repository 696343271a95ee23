from random import Random

import numpy as np
import pytest

from marias.rules import Card, Deal, Suit, start, view
from marias.search.compiler import for_game
from marias.search.evaluator import evaluator
from marias.search.network import new_network, weights
from marias.search.network.policy import forward_once
from tests.support.sampled import GAMES, model_of

MODELS = {model_of(rules) for rules in GAMES.values()}


@pytest.mark.parametrize("game", ["rulebook", "voleny"])
def test_remembered_outputs_are_those_of_the_same_inputs_and_weights(game):
    rng, model = np.random.default_rng(0), model_of(GAMES[game])
    runs = for_game(forward_once, model), model.ARCHITECTURE.forward
    remembering, plain = (new_network(weights.shipped(model).weights) for _ in range(2))
    # Many of these differ in one bit or only in the weight set, and some fall in one row.
    for weight_set, plane, bit, other in rng.integers(
        [model.SETS, len(plain.planes), 32, 2], size=(20_000, 4)
    ):
        for network, run in zip((remembering, plain), runs, strict=True):
            network.planes[:] = other
            network.planes[plane] ^= np.uint32(1 << bit)
            run(network, weight_set)
        assert (remembering.outputs == plain.outputs).all()
    assert 0 < np.count_nonzero(remembering.keys) < 10_000


def test_the_names_of_the_suits_mean_nothing_to_the_network():
    def renamed(cards):
        return tuple(Card(Suit(3 - card.suit), card.rank) for card in cards)

    for deal in map(Deal.shuffled, map(Random, range(20))):
        other = Deal(tuple(map(renamed, deal.hands)), renamed(deal.talon))
        one, same = (evaluator(view(start(cards), 0)).policy() for cards in (deal, other))
        assert any(one.values())
        assert one == same


def test_weights_for_other_features_are_refused(tmp_path):
    one, other = MODELS
    with pytest.raises(ValueError, match="trained on other features"):
        weights.read_weights(one, other.WEIGHTS_FILE)
    with np.load(one.WEIGHTS_FILE) as stored:
        np.savez(tmp_path / "bare.npz", weights=stored["weights"])
    with pytest.raises(ValueError, match="trained on other features"):
        weights.read_weights(one, tmp_path / "bare.npz")


def test_all_weights_together_take_under_ten_megabytes():
    assert sum(model.WEIGHTS_FILE.stat().st_size for model in MODELS) < 10_000_000
