from contextlib import suppress
from itertools import combinations

import numpy as np
import pytest

from marias.bots import ImpossibleViewError
from marias.records import read_view, write_view
from marias.rules import SEATS, IllegalActionError, Rank, view
from marias.search.beliefs.rounds import rounds_of
from marias.search.beliefs.sampling import Sampler
from marias.search.cards import card_set
from tests.support.rounds import random_states
from tests.support.sampled import GAMES, knowledge_of, prepared, states_of


@pytest.mark.parametrize("game", GAMES)
def test_every_sampled_deal_gives_the_very_same_view_to_any_seat(game):
    rng = np.random.default_rng(0)
    for seed in range(60):
        for number, state in enumerate(states_of(game, seed)[:-1]):
            seen = view(state, state.turn if number % 2 else (seed + number // 2) % 3)
            for sampled in rounds_of(seen, knowledge_of(seen).uniform(2, rng)):
                assert view(sampled, seen.seat) == seen


def endings_that_fit(state, seat):
    """By brute force: deal the unseen cards in every way, and ask the rules engine."""
    seen, found, forehand = view(state, seat), set(), state.board.forehand
    known, rng, unseen = knowledge_of(seen), np.random.default_rng(0), set(seen.unseen)
    first, second = (other for other in SEATS if other != seat)
    true = [*known.placed]
    for other in (first, second):  # the cards before the first trick
        true[(other - forehand) % 3] |= card_set(state.hands[other])
    for one in combinations(unseen, len(state.hands[first])):
        for other in combinations(unseen - set(one), len(state.hands[second])):
            cards = [*true[:3], card_set(unseen - {*one, *other}) or true[3]]
            for holder, held in ((first, one), (second, other)):
                cards[(holder - forehand) % 3] ^= card_set(state.hands[holder]) ^ card_set(held)
            with suppress(IllegalActionError, ValueError):
                (sampled,) = rounds_of(seen, known.histories(np.array([cards]), rng))
                found |= {sampled.hands} if view(sampled, seat) == seen else set()
    return found


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_every_deal_that_fits_is_drawn_and_about_as_often_as_the_others(game, seed):
    state = next(s for n in range(seed * 9, 999) if len((s := states_of(game, n))[-1].tricks) == 10)[-7]
    for seat in SEATS:
        seen, fitting = view(state, seat), endings_that_fit(state, seat)
        known, rng = knowledge_of(seen), np.random.default_rng(seed)
        assert state.hands in fitting
        assert sorted(sampled.hands for sampled in rounds_of(seen, known.every())) == sorted(fitting)
        _, counts = np.unique(known.sampler().draw(400 * len(fitting), rng), axis=0, return_counts=True)
        assert len(counts) == len(fitting)
        assert 300 < counts.min() <= counts.max() < 500


def test_a_view_without_its_marriages_leaves_open_where_a_played_queens_king_is():
    for state in (state for seed in range(99) for state in states_of("voleny", seed)[:-1] if state.marriages):
        (holder, suit, _), *_ = state.marriages
        if any(card.suit == suit and card.rank == Rank.KING for card in state.hands[holder]):
            break
    fields = write_view(view(state, (holder + 1) % 3))
    seen = read_view({name: value for name, value in fields.items() if name != "marriages"})
    samples = rounds_of(seen, knowledge_of(seen).uniform(100, np.random.default_rng(0)))
    assert {len(sampled.marriages) for sampled in samples} == {0, 1}


def test_a_biased_sampler_draws_each_layout_with_the_chance_that_it_states():
    rng = np.random.default_rng(0)
    state = next(s[-8] for n in range(99) if len(s := random_states(n)) > 30 and s[-8].declarer != 1)
    uniform = knowledge_of(view(state, 1)).sampler()
    sampler = Sampler(uniform.odds * rng.uniform(0.2, 3, uniform.odds.shape), uniform.sizes)
    layouts, counts = np.unique(sampler.draw(100_000, rng), axis=0, return_counts=True)
    assert len(layouts) > 3
    assert counts / 100_000 == pytest.approx(sampler.probabilities(layouts), abs=0.005)


@pytest.mark.parametrize(
    "actions",
    [
        ["take", "declare C", "marriage KS"],
        ["take", "declare C", "play AD", "play 9S", "play 7S", "play 7D", "play JS", "play 8D"],
    ],
    ids=["a pair of which this seat holds half", "following a suit after showing out of it"],
)
def test_a_view_that_no_deal_fits_is_refused(actions):
    state = prepared("7C 8C 9C JC QC KC TC AC 7S 8S", "9S JS QS TS AS 7H 8H 9H JH QH", "KS KH")
    seen = read_view(write_view(view(state, 1)) | {"actions": actions})
    with pytest.raises(ImpossibleViewError):
        knowledge_of(seen).uniform(1, np.random.default_rng(0))


def test_forehand_knows_that_the_partner_cannot_play_a_card_of_the_talon():
    state = prepared("7C 8C 9C JC QC KC TC AC 7S 8S", "9S JS QS TS AS 7H 8H 9H JH QH", "KS KH")
    actions = ["pass", "take", "declare H", "play 9S", "play KS"]
    with pytest.raises(ImpossibleViewError):
        knowledge_of(read_view(write_view(view(state, 0)) | {"actions": actions}))
