from random import Random

import numpy as np
import pytest

from marias.rules import Card, Deal, Suit, start, view
from marias.search.compiler import for_game
from marias.search.evaluator import evaluator
from marias.search.network import weights
from marias.search.network.perceptron import OUTPUTS, STEP, UNIT, forward, forward_once, layers, new_network
from marias.search.network.policy import fill_values
from tests.support.sampled import GAMES, model_of, states_of, true_states

MODELS = {model_of(rules) for rules in GAMES.values()}


@pytest.mark.parametrize("game", GAMES)
def test_whole_number_arithmetic_gives_what_floating_point_does(game):
    model, values = model_of(GAMES[game]), np.zeros(64)
    first, *rest = layers(weights.read_weights(model, model.WEIGHTS_FILE).weights * STEP)
    network = new_network(weights.shipped(model).weights)
    for state in (state for seed in range(20) for state in states_of(game, seed)[:-1]):
        states = true_states(state)
        size, compiled = for_game(fill_values, model)(network, states, np.zeros(0, int), values), states[0]
        own, order = model.weight_set(compiled), model.observe(compiled, network.planes)
        units = first[own][np.unpackbits(network.planes.view(np.uint8), bitorder="little") == 1].sum(0)
        for layer in rest:
            units = np.maximum(units, 0) @ layer[own, 1:] + layer[own, 0]
        expected = (
            UNIT * units[[model.output_of(compiled, int(move), order) for move in network.moves[:size]]]
        )
        assert values[:size] * model.scale(compiled) == pytest.approx(expected, abs=0.3, rel=0.01)


def test_remembered_outputs_are_those_of_the_same_inputs_and_weights():
    rng, model = np.random.default_rng(0), model_of(GAMES["voleny"])
    remembering, plain = (new_network(weights.shipped(model).weights) for _ in range(2))
    # Many of these differ in one bit or only in the weight set, and some fall in one row.
    for weight_set, plane, bit, other in rng.integers(
        [model.SETS, len(plain.planes), 32, 2], size=(20_000, 4)
    ):
        for network, run in ((remembering, forward_once), (plain, forward)):
            network.planes[:] = other
            network.planes[plane] ^= np.uint32(1 << bit)
            run(network, weight_set)
        assert (remembering.outputs[:OUTPUTS] == plain.outputs[:OUTPUTS]).all()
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
