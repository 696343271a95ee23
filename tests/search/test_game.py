from random import Random

import numpy as np
import pytest

from marias.rules import SEATS, history, legal_actions, view
from marias.search import game as g
from marias.search.features import PLANES, observe
from marias.search.knowledge import knowledge_of, moves_of
from marias.search.solver import card_set
from tests.support.imagined import true_game
from tests.support.rounds import random_states, redraw


@pytest.mark.parametrize("sedma", [False, True])
def test_the_compiled_round_allows_and_scores_what_the_rules_do(sedma):
    for seed in range(150):
        states = random_states(seed, sedma)
        game, forehand = true_game(states[0]), states[0].board.forehand
        for before, action in history(states[-1]):
            assert game[g.SEAT] == (before.turn - forehand) % 3
            assert g.legal_moves(game) == sum(
                {1 << moves_of(legal)[0] % g.QUIET for legal in legal_actions(before)}
            )
            for move in moves_of(action):
                g.advance(game, move)
        result = states[-1].result
        assert game[g.STAGE] == (g.FINISHED if result else g.PASSED_OUT)
        if result:
            assert g.declarer_total(game) == result.declarer_total
            for seat in SEATS:
                others = (sum(result.points) - result.points[seat]) / 2
                assert g.edge(game, (seat - forehand) % 3) == result.points[seat] - others


def test_what_the_table_has_seen_of_a_hand_is_true():
    for seed in range(100):
        for state in random_states(seed, sedma=True):
            game = true_game(state)
            for seat in SEATS:
                hand, shown = game[g.HAND + seat], game[g.SHOWN + seat]
                assert hand == card_set(state.hands[(seat + state.board.forehand) % 3])
                assert hand & shown == shown
                assert hand & ~shown & game[g.LACKS + seat] == 0


def seen_by_the_network(game):
    planes = np.zeros(PLANES, np.uint32)
    return observe(game, planes), planes.tolist()


def test_the_network_sees_the_same_wherever_the_unseen_cards_lie():
    for seed in range(25):
        for state in random_states(seed)[:-1]:
            other = redraw(state, state.turn, Random(seed), tries=6)
            from_the_view = knowledge_of(view(state, state.turn)).game
            assert seen_by_the_network(true_game(state)) == seen_by_the_network(from_the_view)
            assert seen_by_the_network(true_game(other)) == seen_by_the_network(from_the_view)
