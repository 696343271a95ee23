import pickle
from itertools import product
from random import Random

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough
from open_spiel.python.observation import make_observation

from marias.adapters.openspiel import MariasGame
from marias.adapters.pettingzoo import observation_of
from marias.rules import SEATS
from tests.adapters.helper import played_out
from tests.support.rounds import random_states, redraw

Utility = pyspiel.GameType.Utility


def state_of(state):
    options = {"sedma": state.rules.sedma, "scoring": str(state.rules.scoring), "dealer": state.dealer}
    return pyspiel.load_game("python_marias", options).state_of(state)


def all_that_is_told(state, seat):
    return (
        state.information_state_string(seat),
        state.information_state_tensor(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
        state.legal_actions(seat),
    )


@pytest.mark.parametrize("sedma", [False, True])
@pytest.mark.parametrize(
    ("scoring", "reward", "utility", "bounds"),
    [
        ("points", "sheet", Utility.GENERAL_SUM, (0, 220)),
        ("points", "edge", Utility.ZERO_SUM, (-220, 220)),
        ("wins", "sheet", Utility.ZERO_SUM, (-2, 2)),
        ("wins", "edge", Utility.ZERO_SUM, (-3, 3)),
    ],
)
def test_openspiels_own_random_games_pass(sedma, scoring, reward, utility, bounds):
    game = pyspiel.load_game(f"python_marias(sedma={sedma},scoring={scoring},reward={reward})")
    assert (game.get_type().utility, (game.min_utility(), game.max_utility())) == (utility, bounds)
    pyspiel.random_sim_test(game, num_sims=10, serialize=True, verbose=False)


@pytest.mark.parametrize("seat", SEATS)
def test_a_seat_is_told_the_same_wherever_the_unseen_cards_lie(seat):
    redrawn = 0
    for seed in range(15):
        for state in random_states(seed)[seed % 3 :: 3]:
            other = redraw(state, seat, Random(seed), tries=8)
            redrawn += other.deal != state.deal
            assert all_that_is_told(state_of(other), seat) == all_that_is_told(state_of(state), seat)
    assert redrawn > 70


@pytest.mark.parametrize("recall", [False, True])
def test_the_public_observation_holds_no_seats_cards(recall):
    kind = pyspiel.IIGObservationType(perfect_recall=recall, private_info=pyspiel.PrivateInfoType.NONE)
    observation = make_observation(MariasGame(), kind)
    for state in played_out(1)[::2] + played_out(3)[::2]:
        told = set()
        for other, seat in product(map(state_of, [state, redraw(state, None, Random(1), tries=8)]), SEATS):
            observation.set_from(other, seat)
            told.add((observation.tensor.tobytes(), observation.string_from(other, seat)))
        assert len(told) == 1


def test_both_adapters_give_the_same_tensor_and_mask():
    for state in map(state_of, played_out(3)[:-1]):
        given = observation_of(state.episode.sight(state.current_player()))
        assert state.information_state_tensor() == given["observation"].tolist()
        assert state.legal_actions_mask() == given["action_mask"].tolist()


def test_chance_deals_each_card_once_and_unseen():
    state = pyspiel.load_game("python_marias").new_initial_state()
    for left in range(32, 0, -1):
        assert state.chance_outcomes() == [(card, 1 / left) for card in range(left)]
        assert not any(state.information_state_tensor(0))
        with pytest.raises(ValueError, match="still to be dealt"):
            state.apply_action(left)
        state.apply_action(left - 1)
    assert (state.current_player(), str(state.round.deal.talon)) == (0, "(7C, 8C)")


def test_three_passes_end_the_game_with_nothing():
    state = MariasGame().state_after([*range(32), 105, 105, 105])
    assert (state.is_terminal(), state.returns()) == (True, [0, 0, 0])


def test_the_returns_are_the_sheet():
    for end in (random_states(seed)[-1] for seed in range(20)):
        assert state_of(end).round == end
        assert tuple(state_of(end).returns()) == (end.result.points if end.result else (0, 0, 0))


@pytest.mark.parametrize("length", [0, 7, 32, 34, 35, 36, 50])
def test_a_state_survives_serializing_pickling_and_cloning(length):
    whole = state_of(played_out(3)[-1])
    game, history = whole.get_game(), whole.history()
    state = game.state_after(history[:length])
    copies = [
        pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[1],
        pickle.loads(pickle.dumps(game)).deserialize_state(state.serialize()),
        pickle.loads(pickle.dumps(state)),
        state.clone(),
    ]
    for copy in copies:
        assert all(all_that_is_told(copy, seat) == all_that_is_told(state, seat) for seat in SEATS)
        for number in history[length:]:
            copy.apply_action(number)
        assert (copy.history(), copy.returns(), str(copy)) == (history, whole.returns(), str(whole))
    assert state.history() == history[:length]


def test_an_illegal_move_changes_nothing():
    state = MariasGame().state_after(range(32))
    with pytest.raises(ValueError, match="must_bid"):
        state.apply_action(0)
    assert (len(state.history()), state.legal_actions()) == (32, [104, 105])


def test_what_the_game_cannot_do_is_named():
    with pytest.raises(ValueError, match="scoring is 'points' or 'wins', not 'win'"):
        pyspiel.load_game("python_marias(scoring=win)")
    with pytest.raises(ValueError, match="sedma=True"):
        MariasGame().state_of(played_out(1, sedma=True)[0])
    open_cards = pyspiel.IIGObservationType(
        perfect_recall=True, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    with pytest.raises(ValueError, match="one seat's cards"):
        make_observation(MariasGame(), open_cards)


def test_openspiels_tools_play_it():
    assert "IsTerminal() = True" in generate_playthrough.playthrough(
        "python_marias(sedma=True)", None, seed=1
    )
    table = rl_environment.Environment("python_marias", scoring="wins")
    step = table.reset()
    while not step.last():
        step = table.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sorted(map(abs, step.rewards)) == [1, 1, 2]
