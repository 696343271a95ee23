from random import Random

import numpy as np
import pytest

from marias.arena import Match, play_deal
from marias.records import parse_card
from marias.rules import Suit, history, view
from marias.search.beliefs.likelihood import likely_states, replayed, weigh
from marias.search.evaluator import whereabouts
from marias.search.network import new_network
from marias.search.network.weights import shipped
from tests.support import czech
from tests.support.sampled import GAMES, known_to, prepared, states_of, true_states

HANDS = "AH TH KH 9H 8H AC KC 8C 7S 9S", "7H JH TC 9C 8S KS AS 7D 8D JD", "TD QD"
LOOSE = np.array([[1, 0.3, 15, 8, 5, 4]])


def network_for(known):
    return new_network(shipped(known.model).weights)


def in_hands(states, weights=None):
    """The chance of each card in each hand."""
    return np.average(states["hands"][:, :, None] >> np.arange(32) & 1, axis=0, weights=weights)


def believed(state, seat):
    return whereabouts(view(state, seat), Random(0), 2000)


def test_a_defender_expects_the_declarer_to_be_long_in_trumps_and_to_keep_them():
    found = believed(prepared(*HANDS, "take, declare H TD QD"), 1)
    hearts = np.sum([places for card, places in found.items() if card.suit == Suit.HEARTS], axis=0)
    assert hearts[0] > 4  # of six, where chance alone gives 2.7
    assert hearts[3] < 0.25  # against 0.55


def test_a_king_led_in_silence_says_that_the_queen_is_elsewhere():
    before, after = (
        believed(prepared(*HANDS, f"take, declare H TD QD{lead}"), 1)[parse_card("QH")][2]
        for lead in ("", ", play KH")
    )
    assert before < 0.4 < 0.6 < after


def test_a_nine_thrown_says_that_the_eight_is_likelier_elsewhere_but_does_not_prove_it():
    hands = "AH TH KH QH 9H 8H AC KC 7S 9S", "7H JH 9C 7C 8S KS AS 7D 8D JD", "TD QD"
    nine, seven = (
        believed(prepared(*hands, f"take, declare H TD QD, play AC, play {card}"), 0)[parse_card("8C")][1]
        for card in ("9C", "7C")
    )
    assert 0.02 < nine < 0.25 < 0.45 < seven


def test_a_hundred_says_that_the_declarer_has_the_marriage_of_trumps():
    hands = "AH TH KH QH 9H AC TC", "7H JH KC 9C 8S KS TS 9D 8D JD", "8H AS 7D 7S 7C"
    said = "choose 9H,discard 7D 7C,ask,pass,pass,announce "
    game, hundred = (
        believed(czech.prepared(GAMES["voleny"], *hands, said + part), 1)[parse_card("QH")][0]
        for part in ("game", "hundred")
    )
    assert game < 0.7 < 0.8 < hundred


@pytest.mark.parametrize("game", GAMES)
def test_importance_sampling_agrees_with_weighing_uniformly_drawn_deals(game):
    rounds = (play_deal(Match("beginner", "beginner", GAMES[game]), n).rounds[0] for n in range(99))
    state = next(s for end in rounds for s, _ in history(end) if len(s.tricks) == 2)
    # A loose kind of player, or even deals would be too rough a yardstick.
    known, rng = known_to(state, (state.declarer + 1) % 3), np.random.default_rng(1)
    known.styles = LOOSE
    found = in_hands(*likely_states(network_for(known), known, 6000, rng))
    expected = in_hands(*weigh(network_for(known), known, known.uniform(30_000, rng), rng))
    assert found == pytest.approx(expected, abs=0.06)


def test_drawing_the_discard_by_the_policy_leaves_every_deal_of_a_random_player_equally_likely():
    known, rng = known_to(prepared(*HANDS, "take, declare H TD QD"), 1), np.random.default_rng(0)
    known.styles = np.array([[1.0, 1, 1, 1, 1, 1]])
    found = in_hands(*weigh(network_for(known), known, known.uniform(40_000, rng), rng))
    assert found[0][found[0] > 0] == pytest.approx(10 / 22, abs=0.08)
    assert found[0, 16:24].sum() == pytest.approx(6 * 10 / 22, abs=0.15)  # the trumps


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["beginner", "club"])
def test_weighing_finds_the_cards_of_a_sensible_player_better_than_chance(game, level):
    weighed, even, rng = 0, 0, np.random.default_rng(0)
    for number in range(20):
        end = play_deal(Match(level, level, GAMES[game]), number).rounds[0]
        for state in [state for state, _ in history(end) if len(state.tricks) == 4][:1]:
            known, truth = known_to(state, (state.declarer + 1) % 3), in_hands(true_states(state))
            weighed += ((in_hands(*likely_states(network_for(known), known, 400, rng)) - truth) ** 2).sum()
            even += ((in_hands(replayed(known, known.uniform(400, rng))) - truth) ** 2).sum()
    assert weighed < 0.97 * even


@pytest.mark.parametrize("game", GAMES)
def test_even_senseless_play_leaves_deals_that_fit(game):
    for seed in range(20):
        for state in states_of(game, seed)[:-1:2]:
            known = known_to(state)
            states, weights = likely_states(network_for(known), known, 1 + seed, np.random.default_rng(seed))
            assert weights.sum() == pytest.approx(1)
            assert (states["hands"][:, known.seat] == true_states(state)["hands"][0, known.seat]).all()
            assert (np.bitwise_count(states["hands"]) == np.bitwise_count(true_states(state)["hands"])).all()
            assert not (states["hands"] & states["lacks"] & ~states["shown"]).any()
