from random import Random

import numpy as np
import pytest

from marias.bots.instinct import candidates
from marias.bots.outlook import Outlook
from marias.records import parse_action
from marias.rules import Pass, Phase, Take, view
from tests.support.imagined import prepared
from tests.support.rounds import random_states, redraw

STRONG = "AH TH KH QH 9H 8H AC TC AS 7D", "7H JH KC 9C 8S KS TS 9D 8D JD", "TD 7S"


def estimate(seen, rng, work=10):
    outlook = Outlook(seen, rng, work)
    return outlook.estimates(list(candidates(seen) if seen.phase == Phase.DECLARING else seen.legal))


def test_every_kind_of_decision_gets_the_same_figures_wherever_the_unseen_cards_lie():
    for seed in range(4):
        for state in random_states(seed, sedma=True)[:-1]:
            seen, other = view(state, state.turn), redraw(state, state.turn, Random(seed), tries=6)
            found, again = (estimate(view(s, s.turn), Random(0), work=20) for s in (state, other))
            assert found.actions == again.actions
            assert np.array_equal(found.edges, again.edges)
            assert found.edges.shape == found.totals.shape == (len(found.actions), len(found.weights))
            assert seen.phase == Phase.DECLARING or set(found.actions) == set(seen.legal)


def test_in_the_last_trick_a_declarers_estimate_is_the_result():
    for seed in range(30):
        *_, state, end = random_states(seed)
        if state.phase == Phase.PLAYING:
            found, points = estimate(view(state, state.turn), Random(0), work=5), end.result.points
            assert found.mean(found.best) == pytest.approx(1.5 * points[state.turn] - sum(points) / 2)
            assert set(found.totals[0]) == {end.result.declarer_total}
            assert found.chance(found.best) == (end.result.declarer_won == (state.turn == state.declarer))


def test_taking_with_a_strong_hand_is_far_better_than_passing():
    found = estimate(view(prepared(*STRONG), 0), Random(0), work=200)
    gain, error = found.gain(Take(), over=Pass())
    assert found.best == Take()
    assert gain > 50 > 10 * error > 0
    assert found.chance(Take()) > 0.99


def test_the_dealers_pass_is_worth_a_new_deal_and_has_no_winning_chance():
    found = estimate(view(prepared(*STRONG, "pass, pass"), 2), Random(0), work=20)
    assert found.chance(Pass()) is None
    assert -25 < found.mean(Pass()) < -10  # the dealer is asked last


def test_a_marriage_left_unannounced_costs_its_points():
    found = estimate(view(prepared(*STRONG, "take, declare H 7D TD"), 0), Random(0), work=100)
    gain, _ = found.gain(parse_action("marriage QH"), over=parse_action("play QH"))
    assert gain == pytest.approx(40, abs=3)


def test_the_stated_error_is_how_much_an_estimate_varies():
    seen = view(prepared(*STRONG, "take, declare H 7D TD, play 7S"), 1)
    one, other = parse_action("play TS"), parse_action("play 8S")
    gains, errors = np.transpose([estimate(seen, Random(n), work=100).gain(one, other) for n in range(40)])
    assert 0.6 < gains.std() / errors.mean() < 1.6


def test_only_the_seat_on_turn_has_an_outlook():
    with pytest.raises(ValueError, match="on turn"):
        estimate(view(prepared(*STRONG), 1), Random(0))


def test_a_foolish_declaration_is_far_behind_the_likely_ones():
    seen, foolish = view(prepared(*STRONG, "take"), 0), parse_action("declare D KH AH")
    found = Outlook(seen, Random(0), 50).estimates([*candidates(seen), foolish])
    assert found.gain(found.best, over=foolish)[0] > 40
