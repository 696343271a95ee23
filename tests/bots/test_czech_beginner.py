from random import Random

import pytest

from marias import Licitovany, Voleny
from marias.arena import Match, play_deal, standing
from marias.bots import bot
from marias.rules import view
from tests.support.czech import CZECH, prepared, random_states

both_games = pytest.mark.parametrize("rules", CZECH, ids=lambda rules: rules.game)
STRONG = "7H QH KH TH AH AC AS", "7C 8C 9C JC QC KC 7S 8S 9S 8H", "JH TC 7D 8D TS"
LOW = "9H JH AH QS KS TS AC", "7C 8C 9C 7S 8S 9S 7H 8H 7D 8D", "JC QC 9D JD QD"
BAD_TEN = "8C JC KC 9S QS 8H JH 9D QD TD"


def choice(state):
    return str(bot("beginner")(view(state, state.turn), Random(0)))


@both_games
def test_it_answers_every_position_with_a_legal_action(rules):
    for state in (state for seed in range(40) for state in random_states(seed, rules)[:-1]):
        seen = view(state, state.turn)
        assert bot("beginner")(seen, Random(0)) in seen.legal


@both_games
def test_it_wins_stakes_from_random_players(rules):
    result = standing(play_deal(Match("beginner", "random", rules=rules), number) for number in range(30))
    assert result.edge > result.interval


@pytest.mark.parametrize(
    ("hands", "actions", "expected"),
    [
        (STRONG, "", "choose 7H"),
        (STRONG, "choose 7H", "discard 7D 8D"),
        (STRONG, "choose 7H,discard JH 8D,ask,pass,pass", "announce hundred seven"),
        (LOW, "choose 9H,discard JC QC,ask", "take"),
        (LOW, "choose 9H,discard JC QC,ask,take,discard JC QC", "announce betl"),
        (LOW, "choose 9H,discard JC QC,ask,pass,pass,announce game", "pass"),
        (LOW, "choose 9H,discard JC QC,ask,pass,pass,announce game,pass", "call game"),
    ],
)
def test_in_voleny_it_does_what_a_person_would(hands, actions, expected):
    assert choice(prepared(Voleny(), *hands, actions)) == expected


def test_in_the_auction_it_bids_a_step_at_a_time_passes_a_bad_hand_and_folds_one():
    hands = BAD_TEN, "7C 9C QC 7S 8S JS 7D 8D JD KD", "TS KS"
    assert choice(prepared(Licitovany(), *hands)) == "bid 1"
    assert choice(prepared(Licitovany(), *hands, "bid 1")) == "pass"
    assert choice(prepared(Licitovany(), *hands, "bid 1,hold")) == "bid 2"
    assert choice(prepared(Licitovany(), *hands, "pass,pass,bid 1")) == "fold"
