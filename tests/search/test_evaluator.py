from random import Random

import numpy as np
import pytest

from marias.analysis.lessons import lessons
from marias.records import parse_action
from marias.rules import PACK, Pass, Phase, Play, Take, apply, view
from marias.search.evaluator import SOLVED_FROM, Belief, Evaluation, evaluator
from marias.search.games.rulebook.evaluator import Evaluator
from marias.search.games.rulebook.solver import solve_states
from marias.search.solver import Solver
from tests.support.rounds import random_states
from tests.support.sampled import GAMES, prepared, states_of, true_states

STRONG = "AH TH KH QH 9H 8H AC TC AS 7D", "7H JH KC 9C 8S KS TS 9D 8D JD", "TD 7S"


def estimate(seen, rng, work=10, also=()):
    decision = evaluator(seen)
    actions = decision.candidates() if seen.phase == Phase.DECLARING else seen.legal
    return decision.roll_out(decision.belief(rng, work), [*actions, *also])


def best(found):
    return max(found.actions, key=found.value)


def test_in_the_last_trick_a_declarers_estimate_is_the_result():
    for seed in range(30):
        *_, state, end = random_states(seed)
        if state.phase == Phase.PLAYING:
            found, points = estimate(view(state, state.turn), Random(0), work=5), end.result.points
            assert found.value(best(found)) == pytest.approx(1.5 * points[state.turn] - sum(points) / 2)
            assert set(found.totals[0]) == {end.result.declarer_total}
            assert found.chance(best(found)) == (end.result.declarer_won == (state.turn == state.declarer))


def test_taking_with_a_strong_hand_is_far_better_than_passing():
    found = estimate(view(prepared(*STRONG), 0), Random(0), work=200)
    gain, error = found.gain(Take(), over=Pass())
    assert best(found) == Take()
    assert gain > 50 > 10 * error > 0
    assert found.chance(Take()) > 0.99


def test_the_dealers_pass_is_worth_a_new_deal_and_has_no_winning_chance():
    found = estimate(view(prepared(*STRONG, "pass, pass"), 2), Random(0), work=20)
    assert found.chance(Pass()) is None
    assert -25 < found.value(Pass()) < -10  # the dealer is asked last


def test_a_marriage_left_unannounced_costs_its_points():
    found = estimate(view(prepared(*STRONG, "take, declare H 7D TD"), 0), Random(0), work=100)
    gain, _ = found.gain(parse_action("marriage QH"), over=parse_action("play QH"))
    assert gain == pytest.approx(40, abs=3)


def test_the_stated_error_is_how_much_an_estimate_varies():
    seen = view(prepared(*STRONG, "take, declare H 7D TD, play 7S"), 1)
    one, other = parse_action("play TS"), parse_action("play 8S")
    gains, errors = np.transpose([estimate(seen, Random(n), work=100).gain(one, other) for n in range(40)])
    assert 0.6 < gains.std() / errors.mean() < 1.6


def test_only_the_seat_on_turn_can_be_evaluated():
    with pytest.raises(ValueError, match="on turn"):
        estimate(view(prepared(*STRONG), 1), Random(0))


def test_a_foolish_declaration_is_far_behind_the_likely_ones():
    seen, foolish = view(prepared(*STRONG, "take"), 0), parse_action("declare D KH AH")
    found = estimate(seen, Random(0), 50, also=[foolish])
    assert found.gain(best(found), over=foolish)[0] > 40


def test_on_the_real_deal_the_solved_totals_are_the_solvers_for_every_kind_of_action():
    solver, kinds = Solver(), set()
    for state in (s for seed in range(40) for s in random_states(seed)[:-1] if len(s.tricks) >= SOLVED_FROM):
        legal = view(state, state.turn).legal
        totals = solve_states(true_states(state), legal)
        assert dict(zip(legal, totals[:, 0], strict=True)) == solver.moves(state)
        kinds |= {(type(action).__name__, state.turn == state.declarer) for action in legal}
    assert len(kinds) == 6


def test_an_error_in_the_rollouts_alone_puts_no_blame_on_a_card():
    class Erring(Evaluator):
        def roll_out(self, belief, actions):
            found = super().roll_out(belief, actions)
            found.edges[0] -= 60
            found.totals[0] -= 30
            return found

    queen, jack = parse_action("play QC"), parse_action("play JC")
    erring = Erring(view(lessons()["line"].start, 0))
    erring.dominated = set()  # as earlier in a round
    found = Evaluation(erring, [queen, jack], Random(0), 100)
    assert found.best == jack
    assert found.loss(jack, queen)[0] == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_rollout_tells_who_played_and_took_each_card_as_the_rules_do(game):
    for state in (s for seed in range(30) for s in states_of(game, seed)[:-1:4] if s.phase == Phase.PLAYING):
        seen, seat = view(state, state.turn), state.turn
        found = evaluator(seen).roll_out(Belief(true_states(state), np.ones(1)), seen.legal[:1])
        assert all(found.holders[0, card.number] == who for who in range(3) for card in state.hands[who])
        if game == "rulebook":  # where the cards alone do not tell the marriages and swaps
            continue
        players, takers, tricks, winners = (a[0, 0] for a in found[7:11])
        first = len(state.tricks)
        while state.turn is not None:
            fits = (players == state.turn) & (tricks == len(state.tricks))
            state = apply(state, Play(PACK[fits.argmax()]))
        assert found.points[0, 0] == state.result.points[seat]
        for number, trick in list(enumerate(state.tricks))[first:]:
            assert {takers[card.number] for card in trick.cards} == {trick.winner}
            assert winners[number] == state.contract.best_card(trick.cards).number


@pytest.mark.parametrize("game", ["voleny", "licitovany"])
def test_a_czech_card_and_the_one_that_stands_for_it_are_worth_the_same_with_open_cards(game):
    solver, replaced = Solver(), 0
    for state in (s for seed in range(60) for s in states_of(game, seed)[:-1:2] if s.phase == Phase.PLAYING):
        decision, values = evaluator(view(state, state.turn)), solver.moves(state)
        assert all(values[decision.canonical(action)] == value for action, value in values.items())
        replaced += sum(decision.canonical(action) != action for action in values)
    assert replaced > 100
