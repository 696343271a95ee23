import statistics
from random import Random

import numpy as np
import pytest

from marias.arena.standing import interval
from marias.rules import Phase, apply, new_round, view
from marias.rules.games.rulebook import Rules
from marias.search.compiler import for_game
from marias.search.evaluator import evaluator
from marias.search.games.rulebook import model
from marias.search.network.adaptation import adapt, adapted_move, new_adaptation
from marias.search.network.perceptron import new_network
from marias.search.network.policy import best_move
from marias.search.network.weights import shipped
from tests.support.sampled import redrawn, true_states


def policys_round(seed, rules):
    state, states = new_round(Random(seed), rules), []
    while state.turn is not None:
        states.append(state)
        state = apply(state, next(iter(evaluator(view(state, state.turn)).policy())))
    return states


@pytest.mark.parametrize("rules", [Rules(), Rules(sedma=True, scoring="wins")])
def test_adapted_rollouts_bring_more_on_other_deals_than_those_learnt_from(rules):
    gains, rng = [], Random(0)
    for seed in range(12):
        for state in policys_round(seed, rules)[:8]:
            decision = evaluator(view(state, state.turn))
            if decision.adapts:
                actions, fresh = list(decision.candidates())[:1], decision.belief(rng, 200)
                before = decision.edges(fresh, actions)
                decision.adapt(decision.belief(rng, 300), actions)
                gains += ((decision.edges(fresh, actions) - before) @ fresh.weights).tolist()
    assert statistics.mean(gains) > interval(gains)


def test_corrections_change_only_that_seats_moves_and_never_by_a_card_that_it_cannot_see():
    network, changed = new_network(shipped(model).weights), 0
    for seed in range(8):
        first, *later = [state for state in policys_round(seed, Rules()) if state.phase == Phase.PLAYING]
        deal, adaptation = true_states(first), new_adaptation()
        seat, lead = int(deal[0]["seat"]), for_game(best_move, model)(network, deal[0])
        # Learning from the true deal alone is the strongest temptation to use its cards.
        for_game(adapt, model)(network, adaptation, deal.repeat(100), deal.repeat(2), np.array([[lead]]))
        for state in later:
            true, other = (true_states(one)[0] for one in (state, redrawn(state, state.turn, Random(0))))
            move, again = (for_game(adapted_move, model)(network, adaptation, s, seat) for s in (true, other))
            assert move == again
            if move != for_game(best_move, model)(network, true):
                assert state.turn == first.turn
                changed += 1
    assert changed >= 3
