"""No late card that is worse than another on some deal that fits the view, and better on none."""

from random import Random

import numpy as np
import pytest

from marias.analysis.judgement import hint
from marias.bots import bot, expert
from marias.records import read_view
from marias.rules import view
from marias.rules.games.rulebook import Marriage, Scoring
from marias.search.beliefs.likelihood import replayed
from marias.search.beliefs.rounds import rounds_of
from marias.search.cards import married
from marias.search.evaluator import evaluator
from marias.search.games.rulebook.solver import solve_states
from marias.search.solver import Solver
from tests.search.positions import ending
from tests.support.rounds import cases, random_states
from tests.support.sampled import knowledge_of, states_of

CHOOSERS = {
    "club": lambda seen: bot("club")(seen, Random(0)),
    "expert": lambda seen: expert.choose(seen, Random(0), work=20),
    "hint": lambda seen: hint(seen, work=8).action,
}


def late_views():
    states = [state for seed in range(60) for state in random_states(seed)[-10:-4] if len(state.tricks) >= 7]
    states += [ending(seed, sedma=True, tricks_left=3) for seed in range(100)]
    return [seen for state in states if len((seen := view(state, state.turn)).legal) > 1]


def every_state(seen):
    return replayed(known := knowledge_of(seen), known.every())


def slips(values, actions):
    rows = dict(zip(actions, values, strict=True))
    return {a for a in actions if any((row >= rows[a]).all() and (row > rows[a]).any() for row in values)}


@pytest.mark.parametrize("name", CHOOSERS)
def test_the_known_slips_are_not_made(name):
    for case in cases("slips"):
        seen = read_view(case["view"])
        assert case["never"] in map(str, evaluator(seen).dominated)
        assert CHOOSERS[name](seen) not in evaluator(seen).dominated


@pytest.mark.parametrize("game", ["voleny", "licitovany"])
def test_no_level_plays_a_czech_card_that_the_solver_finds_worse_on_some_deals_and_better_on_none(game):
    solver, found = Solver(), 0
    for state in (s for seed in range(40) for s in states_of(game, seed)[:-1] if len(s.tricks) >= 7):
        seen, sign = view(state, state.turn), 1 if state.turn == state.declarer else -1
        if len(seen.legal) > 1 and len((histories := knowledge_of(seen).every()).deals) < 100:
            values = [list(solver.moves(one).values()) for one in rounds_of(seen, histories)]
            expected = slips(sign * np.transpose(values), seen.legal)
            assert evaluator(seen).dominated == expected
            assert not expected & {choose(seen) for choose in CHOOSERS.values()}
            found += len(expected)
    assert found > 10


def test_the_solver_finds_the_same_slips_and_no_level_makes_one():
    kinds = set()
    for seen in late_views():
        states, declares = every_state(seen), seen.seat == seen.declarer
        totals, sign = solve_states(states, seen.legal), 1 if declares else -1
        expected, found = slips(sign * totals, seen.legal), evaluator(seen).dominated
        if seen.rules.scoring == Scoring.WINS:
            assert found == expected | slips(sign * (totals > 60), seen.legal)
        elif declares or not (seen.rules.sedma or married(states[0].hands[knowledge_of(seen).seat])):
            assert found == expected
        assert not found & {choose(seen) for choose in CHOOSERS.values()}
        kinds |= {(type(action).__name__, declares) for action in found}
    assert kinds >= {("Play", True), ("Play", False), ("Marriage", True)}


def test_a_defender_does_not_give_up_a_marriage_to_save_a_few_points():
    spared = 0
    for state in (ending(seed, sedma=False, tricks_left=3) for seed in range(400)):
        seen = view(state, state.turn)
        marriages = {action for action in seen.legal if isinstance(action, Marriage)}
        if marriages and seen.seat != seen.declarer:
            by_total = slips(-solve_states(every_state(seen), seen.legal), seen.legal)
            spared += marriages <= by_total and not marriages <= evaluator(seen).dominated
    assert spared
