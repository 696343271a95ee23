from collections import Counter
from functools import cache
from itertools import count
from random import Random

import pytest

from marias.records import read_record
from marias.rules import Phase, apply, legal_actions
from marias.rules.games.czech import Part
from marias.search.solver import Solver
from tests.support.czech import CZECH, prepared, random_states
from tests.support.rounds import cases


@cache
def openings():
    """Eight of each contract that random bidding reaches, with random doublings and options."""
    found, kinds = [], Counter()
    for seed in range(1200):
        for state in random_states(seed, CZECH[seed % 2]):
            if state.phase == Phase.PLAYING:
                kind = tuple(part for part, _ in state.board.bidding.doublings)
                kinds[kind] += 1
                found += [state] * (kinds[kind] <= 8)
                break
    return found


def played_on(state, rng, cards_left):
    """At random, but without ending the round, and holding back sevens. None if it had to end."""
    while sum(map(len, state.hands)) > cards_left:
        options = sorted(
            legal_actions(state), key=lambda action: rng.random() + 0.7 * (action.card.rank == 0)
        )
        state = next((after for a in options if (after := apply(state, a)).turn is not None), None)
        if state is None:
            return None
    return state


def paid(state):
    if state.result:
        return -state.result.dealer_points
    return (max if state.turn == state.declarer else min)(minimax(state).values())


def minimax(state):
    return {action: paid(apply(state, action)) for action in legal_actions(state)}


def test_every_solved_case_has_its_value_for_every_card():
    solver = Solver()
    for case in cases("czech-solved"):
        state, expect = read_record(case["record"]), case["expect"]
        assert solver.value(state) == expect["value"]
        assert {str(action): value for action, value in solver.moves(state).items()} == expect["moves"]
        assert solver.won(state) == (expect["value"] > 0)


def test_endings_of_every_contract_have_the_values_of_a_plain_minimax():
    solver, rng, parts, values = Solver(), Random(1), set(), set()
    for opening in openings():
        for cards_left in (rng.randrange(1, 7), rng.randrange(7, 10), rng.randrange(9, 12)):
            if state := played_on(opening, rng, cards_left):
                expected = minimax(state)
                assert solver.moves(state) == expected
                parts.update(dict(state.board.bidding.doublings))
                values.update(expected.values())
    assert parts >= set(Part) - {Part.DURCH}
    assert {-500, 0} < values


@pytest.mark.parametrize(
    ("hand", "contract"),
    [
        ("7C 9C JC QC KC TC AC 7S TS AS", "two-sevens C S"),
        ("7H 9H QH KH TH AH 7S TS AS 9C", "hundred two-sevens H S"),
        ("7C 8C 9C TC 7S 9S 7H 8H JH 7D", "betl"),
        ("JC QC KC AC TS KS AS KH AH AD", "durch"),
    ],
)
def test_contracts_that_random_cards_seldom_make_are_both_won_and_lost_as_in_a_minimax(hand, contract):
    solver, rng, signs = Solver(), Random(2), set()
    rest = [rank + suit for suit in "CSHD" for rank in "789JQKTA" if rank + suit not in f"{hand} 8D 9D"]
    for number in range(40):
        actions = f"pass,pass,bid 1,discard 8D 9D,announce {contract},pass,pass"
        opening = prepared(CZECH[1], hand, " ".join(rng.sample(rest, 10)), "8D 9D", actions)
        if state := played_on(opening, rng, 2 + number % 10):
            expected = minimax(state)
            assert solver.moves(state) == expected
            signs.update(value > 0 for value in expected.values())
    assert signs == {False, True}


def test_what_other_contracts_left_in_the_table_changes_no_value():
    """Too deep for the minimax. Each card's value must also be that of the position after it."""
    used, fresh, rng = Solver(), Solver(), Random(3)
    for opening in openings():
        state = played_on(opening, rng, rng.randrange(15, 31)) or opening
        for action, value in used.moves(state).items():
            fresh.forget()
            assert fresh.value(apply(state, action)) == value


def test_the_best_line_from_an_opening_ends_on_its_value():
    solver = Solver()
    for state in openings():
        value = solver.value(state)
        for action in solver.best_line(state):
            state = apply(state, action)
        assert state.result.points[state.declarer] == 2 * value
        assert (solver.value(state), solver.moves(state)) == (value, {})


@pytest.mark.parametrize("rules", CZECH, ids=lambda rules: rules.game)
def test_a_round_is_refused_until_the_doubling_is_over(rules):
    states = next(states for seed in count() if (states := random_states(seed, rules))[-1].tricks)
    for state in states:
        if state.phase not in (Phase.PLAYING, Phase.FINISHED):
            with pytest.raises(ValueError, match="doubling is over"):
                Solver().value(state)
