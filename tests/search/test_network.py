from random import Random

import numpy as np
import pytest

from marias.rules import Card, Deal, Suit, start
from marias.search.features import output_of
from marias.search.game import PLAYING, STAGE, legal_moves
from marias.search.network import (
    OUTPUTS,
    STEP,
    UNIT,
    WEIGHTS_FILE,
    layers,
    losses,
    new_network,
    think,
    worth,
)
from tests.support.imagined import true_game
from tests.support.rounds import random_states


def test_whole_number_arithmetic_gives_what_floating_point_does():
    with np.load(WEIGHTS_FILE) as stored:
        halves = stored["weights"].reshape(2, -1) * STEP
    network = new_network()
    for seed in range(20):
        for state in random_states(seed)[:-1]:
            game = true_game(state)
            order = think(network, game)
            first, *rest = layers(halves[int(game[STAGE] == PLAYING)])
            units = first[np.unpackbits(network.planes.view(np.uint8), bitorder="little") == 1].sum(0)
            for layer in rest:
                units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
            for move in (move for move in range(OUTPUTS) if legal_moves(game) >> move & 1):
                assert worth(network, order, move) == pytest.approx(
                    UNIT * units[output_of(move, order)], abs=0.1
                )


def test_the_names_of_the_suits_mean_nothing_to_the_network():
    for seed in range(20):
        deal = Deal.shuffled(Random(seed))

        def renamed(cards):
            return tuple(Card(Suit(3 - card.suit), card.rank) for card in cards)

        found = np.zeros((2, OUTPUTS))
        for row, cards in zip(
            found, [deal, Deal(tuple(map(renamed, deal.hands)), renamed(deal.talon))], strict=True
        ):
            losses(new_network(), true_game(start(cards)), row)
        assert found[0].tolist() == found[1].tolist()
