"""What the searching levels do in Czech positions with one sensible answer."""

from random import Random

import pytest

from marias import Licitovany, Voleny
from marias.bots import SEARCHING, bot
from marias.rules import apply, view
from tests.support.czech import prepared

each_level = pytest.mark.parametrize("level", SEARCHING)
TOP = "AH TH KH QH JH 7H AC", "8H JC 8C 9C 8S KS JS QD 8D JD", "TC AS TS 9D 7D"
LOW = "7C 8C 9C 7S 8S 9S 7H 8H 7D 8D", "JC QC JS QS 9H JH QH 9D JD QD", "AC KS"


def bidding(level, state):
    """What forehand says and does on the way to a contract, while the others pass."""
    said = []
    while state.turn is not None and state.contract is None:
        seen = view(state, state.turn)
        action = (
            bot(level)(seen, Random(0)) if seen.seat == 0 else next(a for a in seen.legal if str(a) == "pass")
        )
        said += [str(action)] * (seen.seat == 0)
        state = apply(state, action)
    return said


@each_level
def test_the_top_cards_of_a_suit_make_it_trump_for_a_hundred_and_a_seven(level):
    chosen, _, ask, contract = bidding(level, prepared(Voleny(), *TOP))
    assert (chosen, ask, contract) in [
        (f"choose {card}", "ask", "announce hundred seven") for card in ("7H", "JH")
    ]


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize("talon", ["AC TC AS 7D 7C", "AC TC 9S 7D 7C"])
def test_a_safe_hundred_and_seven_goes_before_a_risky_betl(level, talon):
    state = prepared(Voleny(), "AH TH KH QH JH 9H 7H", "8H JC QC 9C 8S KS JS 9D 8D JD", talon)
    assert bidding(level, state)[-1] == "announce hundred seven"


@each_level
def test_a_hand_of_low_cards_is_bid_to_a_betl(level):
    assert bidding(level, prepared(Licitovany(), *LOW))[-1] == "announce betl"


@each_level
def test_a_hundred_is_doubled_by_the_seat_with_the_trump_marriage_and_the_aces(level):
    hands = "9H 8H 7H JC 9C 8C 7C", "AH TH KH QH AC AS AD 9D 8D JD", "8S 9S JS 7D 7S"
    state = prepared(Voleny(), *hands, "choose 9H,discard 7D 7S,ask,pass,pass,announce hundred")
    assert str(bot(level)(view(state, 1), Random(0))).startswith("call hundred")


@pytest.mark.parametrize("level", ["club", "expert"])
def test_of_two_equal_cards_the_lower_is_played_also_when_the_betl_is_decided(level):
    state = prepared(Licitovany(), *LOW, "pass,pass,bid 1,discard AC KS,announce betl,pass,pass,play 7S")
    assert str(bot(level)(view(state, 1), Random(0))) == "play JS"
