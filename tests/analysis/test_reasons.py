"""Each reason is checked against the real cards and every way in which the trick can go on."""

from collections import defaultdict
from functools import cache
from string import Formatter
from typing import NamedTuple

import pytest

from marias.analysis.reasons import reason
from marias.i18n import LANGUAGES, entries
from marias.records import parse_card, parse_suit
from marias.rules import (
    SEATS,
    Action,
    Card,
    Pass,
    Play,
    Rank,
    Round,
    Suit,
    Take,
    apply,
    card_points,
    legal_actions,
    view,
)
from marias.rules.games.czech import Part
from marias.rules.games.rulebook import Declare, Marriage
from marias.search.games import game_module
from tests.support import czech
from tests.support.rounds import random_states


class Case(NamedTuple):
    state: Round
    action: Action

    @property
    def seat(self):
        return self.state.turn

    @property
    def after(self):
        return apply(self.state, self.action)

    @property
    def kept(self):
        return self.after.hands[self.seat]

    @property
    def known(self):
        talon = self.state.deal.talon if self.seat == self.state.board.forehand else ()
        return self.state.hands[self.seat] + talon

    @property
    def plays(self):
        return [action for action in legal_actions(self.state) if isinstance(action, Play)]

    @property
    def partner(self):
        (seat,) = set(SEATS) - {self.seat, self.state.declarer}
        return seat

    def ours(self, seat):
        return (seat == self.state.declarer) == (self.seat == self.state.declarer)

    def tricks(self, action=None):
        def finish(state):
            if len(state.tricks) > len(self.state.tricks):
                return [state.tricks[-1]]
            return [trick for action in legal_actions(state) for trick in finish(apply(state, action))]

        return finish(apply(self.state, action or self.action))

    @property
    def safe(self):
        return all(self.ours(trick.winner) for trick in self.tricks())

    @property
    def cheapest(self):
        return self.worth(self.action) == min(map(self.worth, self.plays))

    def worth(self, play):
        return self.state.contract.points[play.card.rank]

    @property
    def trump(self):
        """That this action sets, though it may still be secret."""
        chosen = self.after.secrets[self.seat].chosen
        return chosen.suit if chosen else self.after.trump

    @property
    def held(self):
        return self.state.hands[self.seat]

    @property
    def declarers_trumps(self):
        return of(self.state.hands[self.state.declarer], self.state.trump)

    def must_trump(self, seat, suit):
        hand = self.state.hands[seat]
        played = {trick.cards[(seat - trick.leader) % 3].suit for trick in self.tricks()}
        trumps = of(hand, self.state.trump)
        return (
            self.action.card.suit == suit
            and not of(hand, suit)
            and (not trumps or played == {self.state.trump})
        )


def of(cards, suit):
    return [card for card in cards if card.suit == suit]


def pair(cards, suit):
    return {Card(suit, Rank.KING), Card(suit, Rank.QUEEN)} <= set(cards)


def aces_and_tens(cards):
    return sum(card.points >= 10 for card in cards)


def longest(cards):
    return max((len(of(cards, suit)), suit) for suit in Suit)


def higher(case, seats):
    card = case.action.card
    return [
        other
        for seat in seats
        for other in of(case.state.hands[seat], card.suit)
        if case.state.contract.beats(other, card)
    ]


TRUTHS = {
    "forced": lambda c: legal_actions(c.state) == (c.action,),
    "take_marriage": lambda c, suit: c.action == Take() and pair(c.kept, suit),
    "take_long": lambda c, suit, length: c.action == Take() and len(of(c.kept, suit)) >= length >= 5,
    "take_tops": lambda c, tops: c.action == Take() and aces_and_tens(c.kept) >= tops >= 4,
    "pass_weak": lambda c, tops, length: (
        c.action == Pass()
        and aces_and_tens(c.known) == tops
        and max(len(of(c.known, suit)) for suit in Suit) == length
        and not any(pair(c.known, suit) for suit in Suit)
    ),
    "declare_marriage": lambda c, trump: c.after.trump == trump and pair(c.kept, trump),
    "declare_long": lambda c, trump, length: (
        c.trump == trump and longest(c.kept if isinstance(c.action, Declare) else c.held) == (length, trump)
    ),
    "declare_bank": lambda c, points: card_points(c.after.discard) == points,
    "declare_void": lambda c, suit: (
        of(c.after.discard, suit) and not of(c.kept, suit) and of(c.kept, c.after.trump)
    ),
    "marriage": lambda c, points: (
        c.after.board.marriage_points()[c.seat] - c.state.board.marriage_points()[c.seat] == points
    ),
    "swap": lambda c, card: card in c.kept and card.suit == c.state.trump and card.rank > Rank.SEVEN,
    "draw_trumps": lambda c: (
        not c.state.trick
        and c.action.card.suit == c.state.trump
        and not higher(c, [seat for seat in SEATS if not c.ours(seat)])
        and c.safe
    ),
    "sure_lead": lambda c: not c.state.trick and c.safe,
    "top_card": lambda c, suit: (
        not higher(c, set(SEATS) - {c.seat})
        and c.action.card.suit == suit
        and all(t.winner == c.seat or of(t.cards, c.state.trump) for t in c.tricks())
    ),
    "force_declarer": lambda c, suit: not c.ours(c.state.declarer) and c.must_trump(c.state.declarer, suit),
    "partner_trumps": lambda c, suit: c.must_trump(c.partner, suit),
    "cheap_win": lambda c: (
        len(c.state.trick) == 2
        and c.action.card == min(play.card for play in c.plays if c.tricks(play)[0].winner == c.seat)
    ),
    "bring_home": lambda c, card: c.safe and card == c.action.card,
    "win_trick": lambda c: c.safe,
    "feed_partner": lambda c, card: (
        all(trick.winner == c.partner for trick in c.tricks())
        and card == c.action.card
        and c.worth(c.action) == max(map(c.worth, c.plays))
    ),
    "trick_lost": lambda c: (
        c.cheapest
        and not any(c.ours(t.winner) for action in legal_actions(c.state) for t in c.tricks(action))
    ),
    "cannot_beat": lambda c, card: (
        c.cheapest
        and all(c.state.contract.best_card((*c.state.trick, play.card)) == card for play in c.plays)
    ),
    "keep_marriage": lambda c, suit: (
        pair(c.kept, suit) and not all(pair(apply(c.state, play).hands[c.seat], suit) for play in c.plays)
    ),
    "no_choice": lambda c: legal_actions(c.state) == (c.action,),
    "choose_marriage": lambda c, trump: c.trump == trump and pair(c.kept, trump),
    "choose_blind": lambda c: (
        c.action.blind and longest(c.held)[0] == 2 and not any(pair(c.held, s) for s in Suit)
    ),
    "hundred_needs": lambda c, points, spare: (
        Part.HUNDRED in c.action.parts
        and points == max(40 if suit == c.trump else 20 for suit in Suit if pair(c.kept, suit))
        and 90 - spare + points == 100
    ),
    "seven_long": lambda c, length: (
        len(of(c.kept, c.trump)) == length > len(of(sum(c.state.hands, ()), c.trump)) - length
    ),
    "call_hundred": lambda c, card: card in c.held and not pair(c.declarers_trumps, c.state.trump),
    "call_seven": lambda c, length: len(of(c.held, c.state.trump)) == length >= len(c.declarers_trumps),
    "call_marriage": lambda c: not c.ours(c.state.declarer) and pair(c.held, c.state.trump),
    "force_seven": lambda c, suit: (
        c.must_trump(c.state.declarer, suit) and Card(c.state.trump, Rank.SEVEN) in c.declarers_trumps
    ),
    "draw_ace": lambda c, suit: (
        Card(suit, Rank.TEN) in c.kept
        and higher(c, set(SEATS) - {c.seat}) == [Card(suit, Rank.ACE)]
        and all(
            Card(suit, Rank.ACE) in t.cards or t.cards[1].suit == c.state.trump != suit for t in c.tricks()
        )
    ),
    "betl_shed": lambda c, suit: (
        c.action.card.suit == suit and not higher(c, [c.seat]) and all(t.winner != c.seat for t in c.tricks())
    ),
    "last_of_suit": lambda c, suit: (
        c.action.card.suit == suit != c.state.trump and not of(c.kept, suit) and of(c.kept, c.state.trump)
    ),
    "risks_nothing": lambda c: c.worth(c.action) == 0 and max(map(c.worth, c.plays)) >= 10,
    "keep_higher": lambda c, card: card in c.kept and card in higher(c, [c.seat]) and Play(card) in c.plays,
    "keep_trumps": lambda c: (
        of(c.kept, c.state.trump) == of(c.held, c.state.trump)
        and of([play.card for play in c.plays], c.state.trump)
    ),
    "stops_nothing": lambda c: (
        higher(c, [c.state.declarer]) == of(c.state.hands[c.state.declarer], c.action.card.suit)
        and all(t.winner != c.seat for t in c.tricks())
    ),
    "lowest_out": lambda c, suit: all(
        card.suit != suit or c.state.contract.beats(card, c.action.card)
        for trick in c.tricks()
        for card in trick.cards[1:]
    ),
    "keep_lower": lambda c, card: (
        Part.BETL in dict(c.state.board.bidding.doublings)
        and card in of(c.kept, c.action.card.suit)
        and c.state.contract.beats(c.action.card, card)
    ),
    "throw_later": lambda c, suit: of(c.held, suit) and not of(c.kept, suit),
}


@cache
def given():
    """By key, each place where it was given for a legal action in random rounds."""
    found = defaultdict(list)
    rounds = [
        *map(random_states, range(300)),
        *(czech.random_states(n, czech.CZECH[n % 3 // 2]) for n in range(600)),
    ]
    for seed, states in enumerate(rounds):
        game = game_module("analysis", states[0].rules, "reasons")
        for state in states[: -1 if seed < 500 else 12]:
            legal, seen = legal_actions(state), view(state, state.turn)
            for action in legal[seed % 29 :: 29] if len(legal) > 50 else legal:
                for text in (
                    *game.reasons(seen, action),
                    *(game.rules_of_thumb(seen, action) if seed % 3 == 0 or seen.trump is None else ()),
                ):
                    found[text.key].append((Case(state, action), text.details))
    return found


@pytest.mark.parametrize("name", TRUTHS)
def test_a_reason_is_true_wherever_it_is_given(name):
    read = {"card": parse_card, "suit": parse_suit, "trump": parse_suit}
    assert len(given()[f"why.{name}"]) >= 15
    for case, details in given()[f"why.{name}"]:
        assert TRUTHS[name](case, **{key: read.get(key, int)(value) for key, value in details.items()}), case


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_its_check_and_its_words(language):
    keys = {key for key in entries(language) if key.startswith("why.") and not key.startswith("why.vs.")}
    assert set(given()) == {f"why.{name}" for name in TRUTHS} == keys
    for key, [(_, details), *_] in given().items():
        assert {name for _, name, _, _ in Formatter().parse(entries(language)[key]) if name} == set(details)


def test_what_holds_for_both_actions_is_no_reason_for_the_better_one():
    case, _ = given()["why.marriage"][0]
    seen = view(case.state, case.seat)
    king, queen = (Marriage(Card(case.action.card.suit, rank)) for rank in (Rank.KING, Rank.QUEEN))
    assert reason(seen, king, over=queen) is None
    assert reason(seen, king, over=Play(king.card)).key == "why.marriage"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reason_for_a_bid_proposes_no_trump_since_the_next_hint_may_choose_another(language):
    named = [
        key for key, [(case, details), *_] in given().items() if case.action == Take() and "suit" in details
    ]
    assert len(named) == 2
    for key in named:
        assert "trum" not in entries(language)[key].lower()
