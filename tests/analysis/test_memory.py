from random import Random

import pytest

from marias.analysis.memory import memory_of
from marias.records import texts, write
from marias.rules import PACK, SEATS, Phase, view
from tests.support import czech
from tests.support.rounds import random_states, redraw


def test_what_the_aid_says_is_true_of_the_real_cards():
    shown = 0
    for state in (
        state for seed in range(60) for state in random_states(seed)[2:] if state.trump is not None
    ):
        for seat, lacks in enumerate(state.board.voids()):
            shown += len(lacks)
            assert not any(card.suit in lacks for card in state.hands[seat])
        aid = write(memory_of(view(state, state.declarer)))
        assert aid["gone"] == texts(sorted(set(PACK).difference(state.discard, *state.hands)))
        defenders = [state.hands[seat] for seat in SEATS if seat != state.declarer]
        assert aid["unseen"] == texts(sorted(sum(defenders, ())))
    assert shown > 1000


def test_a_seat_that_trumps_lacks_the_suit_and_one_that_throws_away_lacks_trumps_too():
    for seed in range(20):
        state = random_states(seed, sedma=False)[-1]
        for trick in state.tricks:
            for place, card in enumerate(trick.cards):
                lacks, led = state.board.voids()[(trick.leader + place) % 3], trick.cards[0].suit
                assert card.suit == led or led in lacks
                assert card.suit in (led, state.trump) or state.trump in lacks


def test_the_aid_does_not_change_when_the_unseen_cards_are_redrawn():
    for seed in range(10):
        for state in random_states(seed)[::5]:
            seat = seed % 3
            assert memory_of(view(redraw(state, seat, Random(seed), 10), seat)) == memory_of(
                view(state, seat)
            )


@pytest.mark.parametrize("rules", [None, *czech.CZECH], ids=["rulebook", "voleny", "licitovany"])
def test_what_the_aid_infers_from_the_duties_and_the_promises_is_true_of_the_real_cards(rules):
    ceilings = known = 0
    for seed in range(80):
        states = czech.random_states(seed, rules) if rules else random_states(seed, sedma=True)
        for state in states[seed % 2 :: 2]:
            aid = memory_of(view(state, seed % 3))
            for hand, voids, highest, held in zip(state.hands, aid.voids, aid.highest, aid.held, strict=True):
                assert not any(card.suit in voids for card in hand)
                assert not any(
                    c.suit == top.suit and state.contract.beats(c, top) for c in hand for top in highest
                )
                assert set(held) <= set(hand)
                ceilings, known = ceilings + len(highest), known + len(held)
    assert min(ceilings, known) > 20


@pytest.mark.parametrize("rules", czech.CZECH, ids=["voleny", "licitovany"])
def test_a_czech_aid_does_not_change_when_the_unseen_cards_are_redrawn(rules):
    phases = set()
    for seed in range(8):
        for state in czech.random_states(seed, rules)[seed % 3 :: 3]:
            other = czech.redraw(state, seed % 3, Random(seed), 4)
            assert memory_of(view(other, seed % 3)) == memory_of(view(state, seed % 3))
            phases.add(state.phase)
    assert {"discarding", "doubling", Phase.PLAYING} <= phases
