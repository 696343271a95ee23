from random import Random

import pytest

from marias.records import read_view, write_view
from marias.rules import SEATS, Pass, Suit, Take, apply, legal_actions, new_round, view
from tests.support.rounds import random_states, redraw


@pytest.mark.parametrize("seat", [*SEATS, None])
def test_a_view_is_the_same_wherever_the_unseen_cards_lie(seat):
    redrawn = 0
    for seed in range(30):
        for state in random_states(seed)[seed % 3 :: 3]:
            other = redraw(state, seat, Random(seed), tries=8)
            redrawn += other.deal != state.deal
            assert view(other, seat) == view(state, seat)
            assert write_view(view(other, seat)) == write_view(view(state, seat))
    assert redrawn > 150


def test_only_forehand_and_the_declarer_know_the_talon():
    state = apply(new_round(Random(1), dealer=2), Pass())
    assert [view(state, seat).talon for seat in SEATS] == [state.deal.talon, None, None]
    state = apply(state, Take())
    assert [view(state, seat).talon for seat in SEATS] == [state.deal.talon, state.deal.talon, None]


def test_the_defenders_learn_the_trump_but_not_the_discard():
    state = apply(new_round(Random(1)), Take())
    declaration = next(action for action in legal_actions(state) if action.trump == Suit.HEARTS)
    shown = [write_view(view(apply(state, declaration), seat))["actions"][1] for seat in SEATS]
    assert shown == [str(declaration), "declare H", "declare H"]


def test_a_view_follows_from_its_fixed_fields():
    fixed = ("format", "rules", "dealer", "seat", "hand", "talon", "actions")
    for seed in range(30):
        for state in random_states(seed):
            for seat in SEATS:
                seen = view(state, seat)
                written = write_view(seen)
                assert read_view({field: written[field] for field in fixed}) == seen
                assert seen.legal == (legal_actions(state) if seat == state.turn else ())
