"""Each contrast is checked on the cards of its rollouts, played again by the rules engine."""

from collections import Counter, defaultdict
from copy import copy
from functools import cache, partial
from itertools import chain, permutations
from random import Random
from statistics import fmean
from string import Formatter
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pytest

from marias import Voleny
from marias.analysis import comparison
from marias.analysis.comparison import Comparison, Event
from marias.analysis.contrast import explain
from marias.analysis.reasons import rule_of_thumb
from marias.i18n import LANGUAGES, Catalogue, entries
from marias.rules import GAMES, SEATS, Card, Rank, apply, married, new_round, text, view
from marias.search.evaluator import Evaluation, evaluate, evaluator
from marias.search.games import game_module
from tests.support import czech
from tests.support.rollouts import EVENTS, Ended, happened, read, replayed
from tests.support.rounds import random_states

WORK, ROUNDS = 8, 500
CHECKED = 8
"""Cases of each kind."""


class Case(NamedTuple):
    pair: Comparison

    def ended(self, row):
        return [Ended(self.pair.seen, replayed(self.pair, row, n)) for n in range(len(self.pair.weights))]

    def mean(self, row, measure, among=lambda e: True):
        kept = [(measure(e), w) for e, w in zip(self.ended(row), self.pair.weights, strict=True) if among(e)]
        return fmean(*zip(*kept, strict=True))

    def states(self, percent, row, happens, among=lambda e: True):
        return abs(100 * self.mean(row, happens, among) - percent) < 0.501

    def kept(self, row, suit):
        away = (self.pair.best, self.pair.other)[row].cards
        return [card for card in self.pair.seen.hand if card.suit == suit and card not in away]

    def declaring(self, row, declares, contract, share):
        weights = Counter()
        for ended, weight in zip(self.ended(row), self.pair.weights, strict=True):
            weights[ended.declares and contract_of(ended)] += weight * ended.declares
        return (
            self.states(declares, row, lambda e: e.declares)
            and weights[contract] == pytest.approx(max(weights.values()))
            and self.states(share, row, lambda e: e.sign == (-1 if row else 1), lambda e: e.declares)
        )

    def taking(self, row, total, share):
        mean = self.mean(row, lambda e: e.result.declarer_total)
        return abs(mean - total) < 0.501 and self.states(share, row, lambda e: e.declares and e.sign > 0)


def contract_of(ended):
    parts = [
        part for part in ended.result.parts if part != "game" and not part.endswith(("against", "-seven"))
    ]
    return ".".join(parts) or "game"


def settling(case, row, share, unplayed):
    """Of the deals that the other action settles without play, `share` are won or lost after this one."""
    deals = zip(case.ended(row), case.ended(1 - row), case.pair.weights, strict=True)
    found = [
        (one.sign == (-1 if row else 1), weight) for one, other, weight in deals if not other.board.tricks
    ]
    stated = case.states(unplayed, 1 - row, lambda e: not e.board.tricks)
    return stated and abs(100 * fmean(*zip(*found, strict=True)) - share) < 0.501


def doubled_back(case, part):
    before = dict(case.pair.seen.board.bidding.doublings).get(part, -1) if case.pair.seen.contract else -1
    return lambda e: e.board.contract and dict(e.board.bidding.doublings).get(part, -1) > before + 1


STATEMENTS = {
    "take": lambda c, **details: c.taking(0, **details),
    "pass": lambda c, **details: c.taking(1, **details),
    "declares": lambda c, **details: c.declaring(0, **details),
    "would_declare": lambda c, **details: c.declaring(1, **details),
    "played": lambda c, **details: settling(c, 0, **details),
    "unplayed": lambda c, **details: settling(c, 1, **details),
    "part_holds": lambda c, part, share: c.states(
        share, 0, lambda e: e.gain(part) > 0, lambda e: e.gain(part)
    ),
    "part_fails": lambda c, part, share: c.states(
        share, 1, lambda e: e.gain(part) > 0, lambda e: e.gain(part)
    ),
    "doubled": lambda c, part, share, won: (
        c.states(share, 1, doubled_back(c, part))
        and c.states(won, 1, lambda e: e.gain(part) > 0, doubled_back(c, part))
    ),
    "discard.sharp": lambda c: any(card.rank >= Rank.TEN for card in c.pair.other.cards),
    "discard.marriage": lambda c, suit: married(c.kept(0, suit)) and not married(c.kept(1, suit)),
    "discard.trump": lambda c, trump: (
        len(c.kept(0, trump)) > len(c.kept(1, trump)) and c.mean(0, lambda e: e.board.trump == trump) > 0.5
    ),
    "discard.ten": lambda c, card: (
        c.kept(1, card.suit) == [Card(card.suit, Rank.TEN)] != c.kept(0, card.suit)
    ),
    "discard.void": lambda c, suit: c.kept(1, suit) and not c.kept(0, suit),
}
TIES = ("equal", "same", "close")
PHRASES = ("card", "action", "odds")


def by_policy(state):
    """Every state from here, with each seat taking the network's choice."""
    states = [state]
    while (state := states[-1]).turn is not None:
        seen = view(state, state.turn)
        states.append(apply(state, next(iter(evaluator(seen).policy())) if seen.legal[1:] else seen.legal[0]))
    return states


@cache
def decisions():
    """Of the network's own rounds: each evaluated, with the action that followed and the round's end."""
    found = []
    for states in (by_policy(new_round(Random(n), rules, n)) for rules in GAMES.values() for n in SEATS):
        for state, action in zip(states, states[-1].actions, strict=False):
            if (seen := view(state, state.turn)).legal[1:] and len(seen.tricks) < 8:
                found.append((evaluate(seen, Random(0), 48), action, Ended(seen, states[-1].board)))
    return found


def last_chance_against_a_durch():
    """A defender must throw away one of two aces."""
    tricks = "AH 8S QS,KH 9S KS,QH TS QD,JH JS KD,TH 8D 7C,9H 9D 8C,8H TD 9C,7H JD TC,AC"
    plays = ",".join(f"play {card}" for card in tricks.replace(",", " ").split())
    hands = "AH KH QH JH TH 9H 8H", "AS AD 8S 9S TS JS 8D 9D TD JD", "7H AC KC 7S 7D"
    return czech.prepared(Voleny(), *hands, f"choose 8H,discard KC 7D,announce durch,pass,pass,{plays}")


def any_two_actions():
    """Either way round. Random play reaches the rare contracts, and tries the bad actions too."""
    rng, games = (
        Random(0),
        (partial(random_states, sedma=False), *(partial(czech.random_states, rules=r) for r in czech.CZECH)),
    )
    rounds = (games[(0, 1, 1, 2)[n % 4]](n) for n in range(ROUNDS))
    states = (state for states in rounds for state in states[:-1] if rng.random() < interest(state))
    for state in chain([last_chance_against_a_durch()] * 8, states):
        if len(legal := (seen := view(state, state.turn)).legal) > 1:
            decision = evaluator(seen)
            actions = [next(iter(decision.policy())), *rng.sample(legal, 2 + len(legal) // 20)]
            found = Evaluation(decision, actions, rng, WORK)
            for other in found.actions[1:]:
                yield from (Comparison(found, *two) for two in permutations((found.actions[0], other)))


def interest(state):
    """The share of such positions that is looked at."""
    if state.phase == "playing" and getattr(state.board.bidding, "promised", ()):
        return 1 if 3 < len(state.tricks) < 9 else 0
    return 0 if len(state.tricks) > 2 else 0.7 if state.phase == "doubling" or state.trick else 0.3


@cache
def given():
    """Two or more cases of each kind. Small samples will do, as nothing need be significant here."""
    cases = defaultdict(list)
    with (
        patch.object(comparison, "NOISE", 0),
        patch.object(Comparison, "accounts_for_gain", return_value=True),
    ):
        for pair in any_two_actions():
            for reason in game_module("analysis", pair.seen.rules, "contrasts").contrasts(pair):
                cases[reason.key.removeprefix("why.vs.")].append((Case(pair), reason))
            if all(len(cases[kind]) > 1 for kind in (*EVENTS, *STATEMENTS)):
                break
    return cases


def some(kind):
    cases = given()[kind]
    assert cases
    return Random(kind).sample(cases, min(CHECKED, len(cases)))


@pytest.mark.parametrize("kind", EVENTS)
def test_the_odds_of_a_reason_are_those_of_the_rollouts_under_the_rules(kind):
    for case, reason in some(kind):
        odds = reason.details["odds"].details
        assert odds["share"] != odds["against"]
        for row, name in enumerate(("share", "against")):
            assert case.states(odds[name], row, partial(happened, reason)), (reason, case.pair.seen)


@pytest.mark.parametrize("kind", STATEMENTS)
def test_a_statement_on_a_bid_a_discard_or_a_doubling_is_true_of_the_rollouts_under_the_rules(kind):
    for case, reason in some(kind):
        assert STATEMENTS[kind](case, **read(reason.details)), (reason, case.pair.seen)


def test_what_a_reason_calls_likely_happens_with_the_real_cards_and_what_it_calls_unlikely_does_not():
    bands = defaultdict(list)
    for found, made, ended in decisions():
        why, contrast = explain(found, made)
        if (reason := contrast or why) and "odds" in reason.details:
            share = reason.details["odds"].details["share"]
            bands[min(2, share // 34)].append((share / 100, happened(reason, ended)))
    for band in (bands[0], bands[2]):
        stated, real = map(fmean, zip(*band, strict=True))
        assert len(band) > 8
        assert abs(stated - real) < 0.25


def test_a_choice_is_said_not_to_matter_only_where_it_hardly_does():
    said = Counter()
    for found, *_ in decisions():
        why, contrast = explain(found, found.best)
        said[kind := why and (contrast or why).key.removeprefix("why.vs.")] += 1
        if kind in ("equal", "same"):
            assert (found.rolled.edges == found.rolled.edges[0]).all()
        if contrast and kind in TIES and not why.key.startswith("why.vs."):
            assert why == rule_of_thumb(found.evaluator.seen, found.best)
        if kind == "close":
            scale = found.evaluator.scale
            gaps = [found.loss(found.best, other) for other in found.actions if other != found.best]
            assert any(loss <= noise or loss * scale < 1 for loss, noise in gaps)
    assert all(said[kind] for kind in TIES)
    assert said[None] < 0.1 * said.total()


def test_an_event_is_a_reason_only_if_it_favours_the_better_action_and_comes_with_its_gain():
    pair = copy(given()["own.taken"][0][0].pair)
    pair.weights, pair.gaps = np.full(100, 0.01), np.arange(100) < 40
    with_gain, apart = (np.stack([deals, np.zeros(100, bool)]) for deals in (pair.gaps, ~pair.gaps))

    def told(*fields):
        return [
            reason.details["odds"].details["share"] for reason in pair.told([Event(text("why"), *fields)])
        ]

    assert told(with_gain, 10) == told(with_gain, 10, 10 * with_gain) == [40]
    assert told(with_gain, -10) == told(apart, 10) == told(with_gain, 10, 2 * with_gain) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_contrast_has_its_check_and_its_words(language):
    kinds = {key.removeprefix("why.vs.") for key in entries(language) if key.startswith("why.vs.")}
    assert kinds == {*EVENTS, *STATEMENTS, *TIES, *PHRASES}
    assert set(given()) == {*EVENTS, *STATEMENTS}
    for [(_, reason), *_] in given().values():
        places = {name for _, name, _, _ in Formatter().parse(entries(language)[reason.key]) if name}
        assert places == set(reason.details)
        assert "{" not in Catalogue(language).told(reason)
