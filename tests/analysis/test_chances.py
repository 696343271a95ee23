from random import Random

from marias.analysis.judgement import hint, judge
from marias.analysis.puzzles import puzzles
from marias.records import read_record
from marias.rules import SEATS, apply, follow, legal_actions, view
from marias.search.games.rulebook.certainty import decided
from tests.support.rounds import random_states, redraw


def winners(state, rng):
    """Whether the declarer won, over some random ways to finish the round."""
    found = set()
    for _ in range(8):
        ending = state
        while ending.turn is not None:
            ending = apply(ending, rng.choice(legal_actions(ending)))
        found.add(ending.result.declarer_won)
    return found


def test_a_decided_round_has_one_winner_however_the_cards_lie_and_are_played():
    outcomes = []
    for seed in range(60):
        rng, states = Random(seed), random_states(seed)
        for seat in SEATS:
            if state := next((state for state in states if decided(view(state, seat))), None):
                (won,) = winners(state, rng) | winners(redraw(state, seat, rng), rng)
                outcomes += [won] * (state.turn is not None)
    assert min(outcomes.count(True), outcomes.count(False)) > 20


def test_hints_and_grades_state_0_or_1_exactly_when_the_round_is_decided():
    stated = set()
    for state in (state for seed in range(10) for state in random_states(seed)[seed % 3 : -1 : 3]):
        seen = view(state, state.turn)
        advice, last = hint(seen, 20), seen.legal[-1]
        for action, chance in [(advice.action, advice.chance), (last, judge(seen, last, 20).chance)]:
            assert (chance in (0, 1)) == decided(follow(seen, [action]))
            stated.add(chance)
    assert {0, 0.001, 0.999, 1} <= stated


def test_a_puzzle_states_0_or_1_only_when_the_round_is_decided():
    for puzzle in (one for one in puzzles().values() if one.label["game"] == "rulebook"):
        after = view(read_record(puzzle.data["record"]), puzzle.state().turn)
        assert (puzzle.moves[-1]["chance"] in (0, 1)) == decided(after)
