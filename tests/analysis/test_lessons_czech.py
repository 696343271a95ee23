"""What the Czech lessons say of their cards, held to the rules and to the solver."""

from itertools import islice
from random import Random

import pytest

from marias.analysis.lessons import LEARNER, course, lessons
from marias.records import parse_action, parse_card
from marias.rules import Pass, Phase, Rank, Suit, apply, claim, legal_actions, married, view
from marias.rules.games.czech import CzechPhase, Discard, is_sharp
from marias.search.games.czech.solver import Solver as CzechSolver
from marias.search.solver import Solver
from tests.analysis.learner import after, endings, everywhere, winners
from tests.support.czech import redraw

SOLVER = Solver()
CZECH = course("voleny") + course("licitovany")


def then(state, *actions):
    for action in actions:
        state = apply(state, parse_action(action))
    return state


def undoubled(state):
    """With no more doubling."""
    while state.phase in (CzechPhase.ANSWERING, CzechPhase.DOUBLING):
        state = apply(state, Pass())
    return state


def worth(state):
    """To the learner's side, with open cards."""
    return SOLVER.value(undoubled(state)) * (1 if state.declarer == LEARNER else -1)


def played_out(state):
    state = undoubled(state)
    return then(state, *map(str, SOLVER.best_line(state)))


def of_suit(cards, suit):
    return " ".join(str(card.rank) for card in cards if card.suit == suit)


def hand(name, *actions):
    return after(name, *actions).hands[LEARNER]


def aces(cards):
    return sum(card.rank == Rank.ACE for card in cards)


def unseen(state, suit):
    return of_suit(view(state, LEARNER).unseen, suit)


@pytest.mark.parametrize("name", CZECH)
def test_no_action_that_a_lesson_turns_down_is_worth_more_than_one_that_it_accepts(name):
    solvable = (CzechPhase.ANNOUNCING, CzechPhase.DOUBLING, Phase.PLAYING)
    for standing in everywhere(name):
        assert standing.done or standing.state.turn == LEARNER
        if not standing.done and standing.state.phase in solvable:
            values = {action: worth(apply(standing.state, action)) for action in standing.seen.legal}
            right = [value for action, value in values.items() if not standing.mistake(action)]
            wrong = [value for action, value in values.items() if standing.mistake(action)]
            assert right
            assert min(right) >= max(wrong, default=min(right)), values


@pytest.mark.parametrize(
    ("name", "actions", "value"),
    [
        ("voleny-points", "play TS", -2),
        ("voleny-points", "play KS,play TS,play JC", -2),
        ("voleny-hearts", "call game", -4),
        ("voleny-hundred", "announce game", 1),
        ("voleny-marriages", "announce hundred", -8),
        ("voleny-count", "play TS", -4),
        ("voleny-count", "play 9C", -8),
        ("voleny-betl", "take,discard KD AD,announce betl,play 7H", -15),
        ("voleny-betl", "take,discard KD AD,announce durch", -30),
        ("voleny-duck", "play 8S", -15),
        ("voleny-durch", "discard TH 8D,announce durch,play 9C", -30),
        ("voleny-durch", "discard TH 8D,announce betl", -15),
        ("voleny-silent", "play 7S", 4),
        ("licitovany-helper", "play 9C", -40),
    ],
)
def test_a_mistake_costs_what_its_text_says(name, actions, value):
    *accepted, mistake = actions.split(",")
    assert worth(then(after(name, *accepted), mistake)) == value


@pytest.mark.parametrize(
    ("name", "actions", "won", "lost"),
    [
        ("voleny-flek", "pass,call game", "", "game"),
        ("voleny-seven", "announce seven,play AC", "game seven", ""),
        ("voleny-guard", "play 8D", "game", "seven"),
        ("voleny-kill", "play 8C", "game seven", ""),
        ("voleny-kill", "play 9D", "game seven", ""),
        ("voleny-re", "call game", "game", "seven"),
        ("voleny-hundred", "announce hundred", "hundred", ""),
        ("voleny-betl", "take,discard KD AD,announce betl,play 8D", "betl", ""),
        ("voleny-against", "call game seven-against", "", "game seven-against"),
        ("licitovany-ladder", "bid 1,discard 8D JD,announce seven C", "game seven", ""),
        ("licitovany-higher", "announce hundred seven H", "hundred seven", ""),
        ("licitovany-sevens", "bid 9,discard 8H 9D,announce two-sevens C S", "two-sevens", ""),
        ("licitovany-sevens", "bid 9,discard 8H 9D,announce hundred two-sevens C S", "two-sevens", "hundred"),
    ],
)
def test_with_best_play_the_declarer_wins_and_loses_the_parts_that_the_texts_say(name, actions, won, lost):
    *accepted, last = actions.split(",")
    parts = played_out(then(after(name, *accepted), last)).result.parts
    assert [part for part, amount in parts.items() if amount > 0] == won.split()
    assert [part for part, amount in parts.items() if amount < 0] == lost.split()


@pytest.mark.parametrize(
    ("name", "actions", "right", "wrong"),
    [
        ("voleny-flek", ["pass"], "call game", "pass"),
        ("voleny-hearts", [], "pass", "call game"),
        ("voleny-seven", [], "announce seven", "announce game"),
        ("voleny-re", [], "call game", "pass"),
        ("voleny-hundred", [], "announce hundred", "announce game"),
        ("voleny-marriages", [], "announce game", "announce hundred"),
        ("voleny-against", [], "call game seven-against", "pass"),
        ("licitovany-higher", [], "announce hundred seven H", "announce hundred H"),
        ("licitovany-flek", [], "call hundred", "pass"),
    ],
)
def test_advice_before_the_play_also_pays_when_the_unseen_cards_lie_otherwise(name, actions, right, wrong):
    def trumps(state):
        return of_suit(state.hands[state.declarer], state.trump).split()

    rng, taught = Random(1), after(name, *actions)
    redrawn = (redraw(taught, LEARNER, rng) for _ in range(500))
    # Nobody chooses a trump at random, so the declarer's suit stays as long as it is.
    deals = list(islice((state for state in redrawn if len(trumps(state)) == len(trumps(taught))), 10))
    assert sum(worth(then(state, right)) - worth(then(state, wrong)) for state in deals) > 0


def test_the_rounds_that_end_are_paid_as_the_texts_say():
    paid = {
        "voleny-points": {"game": 2},
        "voleny-choose": {"game": 1},
        "voleny-hearts": {"game": 2},
        "voleny-guard": {"game": 2, "seven": 4},
        "voleny-kill": {"game": 1, "seven": -4},
        "voleny-marriages": {"game": 1},
        "voleny-count": {"hundred": 4},
        "voleny-duck": {"betl": 15},
        "voleny-break": {"betl": -15},
        "voleny-silent": {"game": 4, "silent-seven": 1},
        "licitovany-fold": {"fold": -6},
        "licitovany-helper": {"two-sevens": 40},
    }
    for name in CZECH:
        assert all((state.result and state.result.parts) == paid.get(name) for state in endings(name)), name


def test_the_tricks_go_to_whom_the_texts_say_with_their_points():
    promised = {
        "voleny-points": [(1, 10), (0, 10), (1, 0), (0, 10)],
        "voleny-beat": [(1, 20), (2, 0)],
        "voleny-force": [(2, 20)],
        "voleny-marriage": [(2, 10), (0, 20)],
        "voleny-kill": [(1, 10), (1, 10), (0, 10)],
        "voleny-count": [(1, 10), (0, 0), (0, 20)],
        "voleny-betl": [(1, 0)],
        "voleny-break": [(0, 0), (1, 0)],
        "voleny-durch": [(0, 0)],
        "licitovany-flek": [(0, 20)],
    }
    for name, tricks in promised.items():
        for state in endings(name):
            played = state.tricks[len(lessons()[name].start.tricks) :]
            assert [(trick.winner, trick.points) for trick in played] == tricks, name


def test_the_points_so_far_are_as_the_texts_say():
    own, *others = after("voleny-points", "play KS", "play TS").board.trick_points()
    assert (own, sum(others)) == (40, 40)
    assert after("voleny-marriage", "play QS").board.marriage_points() == [20, 0, 0]
    assert after("voleny-marriage", "play QS", "play QC").board.marriage_points() == [60, 0, 0]
    for name in ("voleny-count", "voleny-silent"):
        for state, points in ((after(name), 80), (*endings(name), 100)):
            assert state.board.trick_points()[LEARNER] + state.board.marriage_points()[LEARNER] == points
    two_marriages = played_out(then(after("voleny-marriages"), "announce hundred")).board
    assert (two_marriages.trick_points()[LEARNER], two_marriages.marriage_points()[LEARNER]) == (60, 40)


@pytest.mark.parametrize(
    ("name", "suit", "cards", "ace_count", "marriages"),
    [
        ("voleny-choose", Suit.CLUBS, "8 9 J A", 1, 0),
        ("voleny-flek", Suit.CLUBS, "9 Q K", 2, 1),
        ("voleny-hearts", Suit.HEARTS, "8", 0, 0),
        ("voleny-seven", Suit.CLUBS, "7 9 J T A", 3, 0),
        ("voleny-re", Suit.CLUBS, "7 Q K A", 3, 1),
        ("voleny-hundred", Suit.SPADES, "9 Q K T A", 3, 1),
        ("voleny-marriages", Suit.DIAMONDS, "8 9 J T A", 2, 2),
        ("voleny-durch", Suit.HEARTS, "T A", 3, 2),
        ("voleny-against", Suit.CLUBS, "7 8 9 K T", 2, 0),
        ("licitovany-ladder", Suit.CLUBS, "7 9 J T A", 2, 0),
        ("licitovany-hold", Suit.HEARTS, "7 9 J T A", 2, 0),
        ("licitovany-higher", Suit.HEARTS, "7 9 Q K T A", 3, 1),
        ("licitovany-flek", Suit.CLUBS, "8 K", 2, 0),
        ("licitovany-sevens", Suit.CLUBS, "7 8 9 K T A", 2, 0),
    ],
)
def test_the_trumps_aces_and_marriages_are_as_the_texts_say(name, suit, cards, ace_count, marriages):
    held = hand(name)
    assert (of_suit(held, suit), aces(held), len(married(held)) // 2) == (cards, ace_count, marriages)


def test_the_other_hands_are_as_the_texts_say():
    assert not any(map(is_sharp, hand("voleny-hearts")))
    assert sum(map(is_sharp, hand("voleny-hundred"))) == 5
    assert max(len(of_suit(hand("voleny-blind"), suit).split()) for suit in Suit) == 2
    assert of_suit(hand("voleny-blind", "choose blind"), Suit.SPADES) == "7 9 J A"
    assert everywhere("voleny-blind")[-1].task.details.items() >= {"card": "AS", "trump": "S"}.items()
    assert of_suit(hand("voleny-choose", "choose 8C", "discard 7H 9H"), Suit.HEARTS) == ""
    assert of_suit(hand("licitovany-ladder", "bid 1", "discard 8D JD"), Suit.DIAMONDS) == ""
    for held in (hand("licitovany-pass"), hand("licitovany-fold")):
        assert not married(held)
        assert all(card.rank != Rank.SEVEN for card in held)
    force, kill = after("voleny-force"), after("voleny-kill")
    assert (force.declarer, of_suit(force.hands[1], Suit.SPADES)) == (1, "J T")
    assert parse_card("AS") in force.hands[2]
    assert of_suit(kill.hands[kill.declarer], kill.trump) == "7 T"
    assert Suit.SPADES in kill.board.voids()[kill.declarer]


def test_the_cards_that_are_still_out_are_as_the_texts_say():
    for name in ("voleny-points", "voleny-count", "voleny-silent", "licitovany-helper"):
        assert unseen(after(name), after(name).trump) == "", name
    assert unseen(after("licitovany-helper"), Suit.SPADES) == ""
    assert unseen(after("voleny-seven", "announce seven"), Suit.CLUBS) == "8 Q K"
    assert {unseen(state, Suit.CLUBS) for state in endings("voleny-seven")} == {"K"}
    assert unseen(after("voleny-guard"), Suit.SPADES) == "K"
    assert "A" in unseen(after("voleny-count"), Suit.SPADES)
    assert unseen(after("voleny-duck"), Suit.SPADES) == "9"
    assert unseen(after("voleny-break", "play AD"), Suit.DIAMONDS) == "9 J T"
    assert "T" in unseen(after("voleny-durch"), Suit.CLUBS)


def test_a_low_lead_lets_the_jack_do_and_other_leads_let_the_betl_stay_under():
    assert parse_action("play JS") in legal_actions(then(after("voleny-force"), "play 8S"))
    leading = after("voleny-break", "play AD")
    for lead in set(legal_actions(leading)) - {parse_action("play 7D")}:
        state = apply(leading, lead)
        assert not any(state.contract.beats(action.card, lead.card) for action in legal_actions(state))


def test_the_betl_and_the_durch_can_be_claimed_as_the_texts_say():
    (betl,) = endings("voleny-betl")
    assert claim(view(then(betl, "play 7D", "play AS"), LEARNER)).key == "claim.none"
    assert {claim(view(state, LEARNER)).key for state in endings("voleny-durch")} == {"claim.rest"}


def test_the_auctions_end_as_the_texts_say():
    assert after("licitovany-pass", "pass").phase == Phase.PASSED_OUT
    (held,) = endings("licitovany-hold")
    assert (held.declarer, held.board.bidding.step) == (held.dealer, 3)
    assert (
        worth(
            then(
                after("licitovany-hold", "hold"), "hold", "pass", "pass", "discard 9C 8D", "announce seven H"
            )
        )
        > 0
    )
    assert worth(then(after("licitovany-third", "bid 7"), "discard 8H QH", "announce betl")) == 15
    (ladder,) = endings("licitovany-ladder")
    assert (ladder.declarer, winners(ladder), ladder.board.leader) == (LEARNER, [], ladder.board.forehand)


def test_after_any_discard_every_contract_costs_more_than_folding():
    holding, solver = after("licitovany-fold"), CzechSolver()
    for discard in legal_actions(holding):
        if isinstance(discard, Discard):
            laid = apply(holding, discard)
            for contract in legal_actions(laid):
                state = undoubled(apply(laid, contract))
                assert not solver.reaches(state, -6), (discard, contract)
