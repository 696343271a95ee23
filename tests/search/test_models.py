from random import Random

import numpy as np
import pytest

from marias.rules import SEATS, Play, history, legal_actions, view
from marias.rules.encoding import encoding_of
from marias.rules.games.rulebook import Marriage, Rules
from marias.search.beliefs.likelihood import replayed
from marias.search.cards import card_set
from marias.search.evaluator import evaluator
from marias.search.network import MOST_MOVES, OUTPUTS, PLANES
from tests.support.rounds import random_states
from tests.support.sampled import GAMES, known_to, model_of, redrawn, states_of, true_states


def listed(model, compiled):
    moves = np.zeros(MOST_MOVES, np.uint8)
    return moves[: model.list_moves(compiled, moves)].tolist()


@pytest.mark.parametrize("game", GAMES)
def test_the_compiled_round_allows_and_scores_what_the_rules_do(game):
    model, encoding = model_of(GAMES[game]), encoding_of(game)
    for seed in range(200):
        states = states_of(game, seed)
        compiled, forehand = true_states(states[0])[0], states[0].board.forehand
        for before, action in history(states[-1]):
            assert compiled.seat == (before.turn - forehand) % 3
            legal = set(legal_actions(before))
            legal -= {Play(one.card) for one in legal if isinstance(one, Marriage)}
            if before.phase != "discarding":
                assert {*listed(model, compiled)} == {encoding.numbers[encoding.split(a)[0]] for a in legal}
            for move in encoding.split(action):
                model.step(compiled, encoding.numbers[move])
        result = states[-1].result
        assert compiled.stage == model.FINISHED + (result is None)
        for seat in SEATS if result else ():
            assert model.sheet_points(compiled, (seat - forehand) % 3) == result.points[seat]


@pytest.mark.parametrize("game", ["voleny", "licitovany"])
def test_every_plan_leads_through_its_discards_to_a_legal_announcement(game):
    model, encoding, rng, planned = model_of(GAMES[game]), encoding_of(game), Random(0), set()
    for state in (state for seed in range(100) for state in states_of(game, seed)):
        for plan in listed(model, true_states(state)[0]) if state.phase == "discarding" else ():
            compiled, seen, moves = true_states(state)[0], view(state, state.turn), []
            model.step(compiled, plan)
            while plan >= MOST_MOVES and len(moves) < 3:
                model.step(compiled, move := rng.choice(listed(model, compiled)))
                moves.append(encoding.moves[move])
            for action in (encoding.join(moves[:2]), moves[2]) if moves else [encoding.moves[plan]]:
                assert action in seen.legal
                seen = seen.after(action)
            planned.add(action)
    assert len(planned) == {"voleny": 3, "licitovany": 39}[game]


@pytest.mark.parametrize("game", GAMES)
def test_what_everyone_knows_of_a_hand_is_true_and_includes_the_voids_of_the_rules(game):
    for state in (state for seed in range(60) for state in states_of(game, seed)):
        compiled, forehand = true_states(state)[0], state.board.forehand
        for seat in SEATS:
            hand, shown, lacks = compiled.hands[seat], compiled.shown[seat], compiled.lacks[seat]
            assert hand == card_set(state.hands[(seat + forehand) % 3])
            assert shown & ~hand & ~compiled.played[seat] == 0
            assert hand & ~shown & lacks == 0
            voids = {suit for suit in range(4) if lacks >> suit * 8 & 255 == 255}
            assert voids >= state.board.voids()[(seat + forehand) % 3]


@pytest.mark.parametrize("sedma", [False, True])
def test_the_card_that_beliefs_call_usual_is_the_one_that_the_bots_play(sedma):
    model, replaced = model_of(Rules()), 0
    for state in (state for seed in range(40) for state in random_states(seed, sedma)[:-1]):
        seen, compiled = view(state, state.turn), true_states(state)[0]
        for action in (action for action in seen.legal if isinstance(action, Play)):
            usual = evaluator(seen).canonical(action)
            assert model.usual(compiled, action.card.number) == usual.card.number
            replaced += usual != action
    assert replaced > 50


def shown_to_the_network(model, compiled):
    planes, moves = np.zeros(PLANES, np.uint32), listed(model, compiled)
    order = model.observe(compiled, planes)
    outputs = [model.output_of(compiled, move, order) for move in moves]
    assert max(outputs) < OUTPUTS
    assert len(set(outputs)) == len(outputs) or len(outputs) == 8  # the seven cards to choose from, or blind
    return planes.tolist(), outputs, model.weight_set(compiled), model.scale(compiled)


@pytest.mark.parametrize("game", GAMES)
def test_the_network_sees_the_same_wherever_the_unseen_cards_lie(game):
    model, rng = model_of(GAMES[game]), np.random.default_rng(0)
    for seed in range(25):
        for state in states_of(game, seed)[:-1]:
            known, shown = known_to(state), shown_to_the_network(model, true_states(state)[0])
            others = [
                *replayed(known, known.uniform(2, rng)),
                *true_states(redrawn(state, state.turn, Random(0))),
            ]
            assert [shown_to_the_network(model, other) for other in others] == [shown] * 3
